// The source around one line.

const KEYWORDS = 'active|assert|atomic|boolean|bool|break|byte|case|chan|class|d_step|do|else|enum|false|final|fi|for|goto|'
  + 'if|import|init|inline|int|ltl|mtype|new|null|od|package|private|proctype|public|record|return|run|skip|static|'
  + 'switch|throw|true|var|void|while';

/** Good enough for Java and Promela, a line at a time. The groups are those of TOKEN_CLASSES. */
const TOKENS = new RegExp(String.raw`(//.*|/\*.*?(?:\*/|$)|^\s*\*.*)|("(?:\\.|[^"\\])*")|([@#]\w+|\b(?:${KEYWORDS})\b)`, 'g');
const TOKEN_CLASSES = ['comment', 'string', 'keyword'];

class SourcePane {
  #where = html('span', 'where');
  #box = html('div', {class: 'pane-body code', tabindex: 0, role: 'group', 'aria-label': 'Source'});
  /** @type {?Excerpt} */
  #excerpt = null;

  element = html('div', 'pane source', html('div', 'pane-head', html('h3', '', 'Source'), this.#where), this.#box);

  /**
   * @param {?Place} place
   * @param {Excerpt[][]} sources
   * @param {'taken' | 'next' | 'fault'} role what the line is to the reader
   */
  show(place, sources, role) {
    const lead = {taken: '', next: 'next step: ', fault: 'fails at '}[role];
    this.#where.textContent = place ? `${lead}${place.file}${place.line > 0 ? `:${place.line}` : ''}` : '';
    const excerpt = place && sources[place.source]?.findLast(part => part.firstLine <= place.line);
    if (!place || !excerpt) {
      this.#excerpt = null;
      const reason = place?.line ? `The text of ${place.file} was not found.` : 'There is no line to show here.';
      fill(this.#box, [html('p', 'aside', reason)]);
      return;
    }
    if (excerpt !== this.#excerpt) {
      this.#excerpt = excerpt;
      fill(this.#box, excerpt.lines.map((text, i) => sourceLine(excerpt.firstLine + i, text)));
    }
    this.#box.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const line = /** @type {HTMLElement} */ (this.#box.children[place.line - excerpt.firstLine]);
    line.setAttribute('aria-current', 'true');
    this.#box.dataset.role = role;
    const fromTop = line.offsetTop - this.#box.scrollTop;
    if (fromTop < line.offsetHeight || fromTop > this.#box.clientHeight * 0.7) {
      this.#box.scrollTop = line.offsetTop - Math.floor(this.#box.clientHeight / 3 / line.offsetHeight) * line.offsetHeight;
    }
  }
}

/** @param {number} number @param {string} text */
function sourceLine(number, text) {
  const line = html('div', 'line', html('span', 'number', String(number)));
  let end = 0;
  for (const token of text.matchAll(TOKENS)) {
    line.append(text.slice(end, token.index), html('span', TOKEN_CLASSES[token.slice(1).findIndex(Boolean)], token[0]));
    end = token.index + token[0].length;
  }
  line.append(text.slice(end));
  return line;
}
