// The variables at one position, with those marked that the last step changed.

const MOST_VARIABLES_SHOWN = 400;
const MANY_VARIABLES = 40;
const WIDE_ENTRY = 26;
const BLANK_VALUES = new Set(['0', 'false', '[]', '{}']);

class StatePane {
  #filter = html('input', {type: 'search', placeholder: 'Filter by name', 'aria-label': 'Filter variables by name'});
  #list = html('dl', 'variables');
  #note = html('p', 'aside');
  #box = html('div', {class: 'pane-body', tabindex: 0, role: 'group', 'aria-label': 'Variables'}, this.#list, this.#note);
  /** @type {Map<string, string>} */
  #state = new Map();
  #before = this.#state;

  element = html('div', 'pane state', html('div', 'pane-head', html('h3', '', 'State'), this.#filter), this.#box);

  constructor() {
    this.#filter.addEventListener('input', () => this.#draw());
  }

  /** @param {Map<string, string>} state @param {Map<string, string>} before */
  show(state, before) {
    this.#state = state;
    this.#before = before;
    this.#draw();
    const changed = this.#list.querySelector('.changed');
    if (changed instanceof HTMLElement) {
      const least = changed.offsetTop + changed.offsetHeight + 8 - this.#box.clientHeight;
      this.#box.scrollTop = Math.min(Math.max(this.#box.scrollTop, least), changed.offsetTop - 8);
    }
  }

  /** Among many variables, such as the places of a net, those that are zero would hide the rest. */
  #draw() {
    const wanted = this.#filter.value.trim().toLowerCase();
    const hidesBlanks = !wanted && this.#state.size > MANY_VARIABLES;
    const entries = [];
    let blanks = 0;
    let surplus = 0;
    for (const [name, value] of this.#state) {
      if (!name.toLowerCase().includes(wanted)) continue;
      const isChanged = this.#before.get(name) !== value;
      if (!isChanged && hidesBlanks && BLANK_VALUES.has(value)) blanks++;
      else if (entries.length >= MOST_VARIABLES_SHOWN * (isChanged ? 2 : 1)) surplus++;
      else entries.push(this.#entry(name, value, isChanged));
    }
    fill(this.#list, entries);
    fill(this.#note, [
      blanks > 0 && `${figure(blanks)} more are 0, false or empty. `,
      surplus > 0 && `${figure(surplus)} more do not fit; filter to see them.`,
      entries.length + blanks === 0 && (wanted ? 'No variable has such a name.' : 'There are no variables here.'),
    ]);
  }

  /** @param {string} name @param {string} value @param {boolean} isChanged */
  #entry(name, value, isChanged) {
    const old = isChanged ? this.#before.get(name) : undefined;
    const showsOld = old !== undefined && old.length <= WIDE_ENTRY;
    const entry = html('div', isChanged ? 'changed' : '',
      html('dt', '', name),
      html('dd', '', showsOld ? [html('del', '', old), ' '] : [], html(isChanged ? 'ins' : 'span', '', value)));
    entry.classList.toggle('wide', name.length + Math.max(value.length, showsOld ? old.length : 0) > WIDE_ENTRY);
    return entry;
  }
}
