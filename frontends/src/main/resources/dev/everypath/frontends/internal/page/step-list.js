// The steps of a run, one to a row.

const STEP_HEIGHT = 28;

class StepList {
  #position = 0;
  #run;
  #pick;
  #scroller;

  /** @param {Run} run @param {(position: number) => void} pick */
  constructor(run, pick) {
    this.#run = run;
    this.#pick = pick;
    this.#scroller = new Scroller({class: 'steps', role: 'listbox', 'aria-label': 'Steps'}, STEP_HEIGHT, (first, end) =>
      Array.from({length: end - first}, (_, i) => this.#row(first + i)));
    this.element = this.#scroller.element;
    this.element.style.setProperty('--digits', String(figure(run.number(run.last)).length));
    this.element.style.setProperty('--command', String(longestLabel(run.data.steps.labels) + 'start '.length));
  }

  /** @param {number} position */
  show(position) {
    this.#position = position;
    this.#scroller.show(position, this.#run.last + 1);
    this.element.setAttribute('aria-activedescendant', `step-${position}`);
  }

  /** @param {number} position */
  #row(position) {
    const run = this.#run;
    const label = run.label(position);
    const changes = run.changes(position).join(', ');
    const startsLoop = position - 1 === run.data.loopStart;
    const isLast = position === run.last;
    const row = html('div', {
        id: `step-${position}`,
        class: 'step',
        role: 'option',
        title: [label && labelText(label), changes].filter(Boolean).join('\n'),
        'aria-selected': position === this.#position,
        'aria-posinset': position + 1,
        'aria-setsize': run.last + 1,
      },
      html('span', 'number', position > 0 && figure(run.number(position))),
      html('span', 'command', position === 0 && html('span', 'process', 'start '), label ? labelParts(label) : []),
      html('span', 'changes', changes),
      startsLoop && html('span', 'tag', 'loop'),
      isLast && run.data.loopStart === null && run.data.tone === 'bad' && html('span', 'tag bad', 'fails'));
    row.classList.toggle('in-loop', run.isInLoop(position));
    row.classList.toggle('loop-first', startsLoop);
    row.classList.toggle('loop-last', isLast && run.isInLoop(position));
    row.addEventListener('click', () => this.#pick(position));
    return row;
  }
}
