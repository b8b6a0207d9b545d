// A run and its states. Position 0 is the start, and each step leads to the next position.

const FEWEST_STEPS_BETWEEN_CHECKPOINTS = 256;

class Run {
  /** @type {Map<string, string>[]} the state at every so many positions, as far as the reader has come */
  #checkpoints = [];
  #stride;

  /** @param {RunData} data @param {Excerpt[][]} sources */
  constructor(data, sources) {
    this.data = data;
    this.sources = sources;
    this.last = data.steps.labelOf.length - 1;
    this.#stride = Math.max(FEWEST_STEPS_BETWEEN_CHECKPOINTS, data.steps.writesOf[0].length);
    this.#checkpoints.push(this.#advance(new Map(), -1, 0));
  }

  /** The step that leads here, or how the start was chosen. @param {number} position @returns {?LabelData} */
  label(position) {
    return this.data.steps.labels[this.data.steps.labelOf[position]] ?? null;
  }

  /** @param {number} position */
  changes(position) {
    return this.data.steps.changesOf[position].map(text => this.data.steps.texts[text]);
  }

  /** The step's number in the whole run, of which the page may lack the middle. @param {number} position */
  number(position) {
    const gap = this.data.gap;
    return gap && position >= gap.position ? position + gap.steps - 1 : position;
  }

  /** @param {number} position */
  isInLoop(position) {
    return this.data.loopStart !== null && position > this.data.loopStart;
  }

  /** @param {number} position */
  stateAt(position) {
    const checkpoint = Math.floor(position / this.#stride);
    for (let known = this.#checkpoints.length - 1; known < checkpoint; known++) {
      this.#checkpoints.push(this.#advance(this.#checkpoints[known], known * this.#stride, (known + 1) * this.#stride));
    }
    return this.#advance(this.#checkpoints[checkpoint], checkpoint * this.#stride, position);
  }

  /** @param {Map<string, string>} known the state at `from` @param {number} from @param {number} to */
  #advance(known, from, to) {
    const {texts, writesOf} = this.data.steps;
    const state = new Map(known);
    for (let position = from + 1; position <= to; position++) {
      const writes = writesOf[position];
      for (let i = 0; i < writes.length; i += 2) {
        if (writes[i + 1] < 0) state.delete(texts[writes[i]]);
        else state.set(texts[writes[i]], texts[writes[i + 1]]);
      }
    }
    return state;
  }
}

/** @param {LabelData} label @returns {string} */
function labelText(label) {
  const own = label.process ? `${label.process} ${label.command}` : label.command;
  return label.partner ? `${own} ⇒ ${labelText(label.partner)}` : own;
}

/** In characters. @param {LabelData[]} labels */
function longestLabel(labels) {
  return labels.reduce((most, label) => Math.max(most, labelText(label).length), 0);
}

/** @param {LabelData} label @returns {Child[]} */
function labelParts(label) {
  const own = [label.process && html('span', 'process', label.process, ' '), label.command];
  return label.partner ? [...own, ' ⇒ ', ...labelParts(label.partner)] : own;
}
