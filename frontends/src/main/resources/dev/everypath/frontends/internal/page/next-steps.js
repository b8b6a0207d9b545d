// What holds at the current position, and the steps to choose from.

const NUMBERED_CHOICES = 9;

class NextSteps {
  #count = html('span', 'where');
  #box = html('div', {class: 'pane-body', tabindex: -1});
  #take;
  #preview;

  element = html('div', 'pane next', html('div', 'pane-head', html('h3', '', 'Next'), this.#count), this.#box);

  /**
   * @param {(choice: number) => void} take
   * @param {(option: ?StepOption) => void} preview the step under the pointer, if any
   */
  constructor(take, preview) {
    this.#take = take;
    this.#preview = preview;
  }

  /** @param {Outlook} outlook */
  show({notes, sameAs, isInsideMove, options, unlisted}) {
    const hadFocus = this.#box.contains(document.activeElement);
    const earlier = sameAs === 0 ? 'at the start' : `after step ${figure(sameAs ?? 0)}`;
    this.#count.textContent = `${counted(options.length + unlisted, 'step')} enabled`;
    this.#box.style.setProperty('--command', String(longestLabel(options.map(option => option.label)) + 1));
    fill(this.#box, [
      ...notes.map(({tone, text}) => html('p', `note ${tone}`, text)),
      sameAs !== null && html('p', 'note plain', `The same state as ${earlier}.`),
      isInsideMove && html('p', 'note plain', 'Inside an atomic sequence: nobody else can move.'),
      ...options.map((option, choice) => this.#option(option, choice)),
      unlisted > 0 && html('p', 'aside', `${figure(unlisted)} more are not listed.`),
    ]);
    if (hadFocus) this.#box.focus({preventScroll: true});
  }

  /** @param {StepOption} option @param {number} choice */
  #option(option, choice) {
    const changes = option.changes.join(', ');
    const row = button({class: 'step option', title: `${labelText(option.label)}\n${changes}`}, () => this.#take(choice),
      html('span', 'number', choice < NUMBERED_CHOICES && html('kbd', '', String(choice + 1))),
      html('span', 'command', labelParts(option.label)),
      html('span', 'changes', changes),
      option.isNext && html('span', 'tag', 'taken'));
    for (const event of ['pointermove', 'focus']) row.addEventListener(event, () => this.#preview(option));
    for (const event of ['pointerleave', 'blur']) row.addEventListener(event, () => this.#preview(null));
    return row;
  }
}
