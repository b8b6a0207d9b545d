// Steps through one run at a time: the controls, the keys, and the panes that follow the position.

const STEPS_IN_A_PAGE = 10;

class RunViewer {
  /** @type {?Run} */
  run = null;
  position = 0;
  /** Called after every move. */
  onMove = () => {};
  source = new SourcePane();

  #lap = 1;
  #prefersMessages = false;
  /** @type {?(StepList | SequenceDiagram)} */
  #list = null;
  #state = new StatePane();
  #title = html('h2', 'run-title');
  #ending = html('pre', 'ending');
  #counter = html('span', 'counter');
  #slider = html('input', {type: 'range', min: 0, 'aria-label': 'Position in the run'});
  #now = html('div', {class: 'now', 'aria-live': 'polite'});
  #views = html('div', 'pane-head');
  #course = html('div', 'pane course');
  #loopKey = html('span', '', html('kbd', '', 'L'), ' loop');

  /** For a page to add its own. */
  tabs = html('div', {class: 'tabs', role: 'group', 'aria-label': 'Runs'});
  actions = html('div', 'actions');
  keys = html('p', 'keys',
    html('span', '', html('kbd', '', '←'), html('kbd', '', '→'), ' step'),
    html('span', '', html('kbd', '', 'Home'), html('kbd', '', 'End'), ' ends'),
    this.#loopKey);
  panes = html('div', 'panes', this.#course, this.#state.element, this.source.element);

  element = html('section', {class: 'card viewer', 'aria-label': 'Run'},
    this.tabs,
    html('div', 'run-head', this.#title, this.actions),
    this.#ending,
    html('div', 'controls',
      button({'aria-label': 'First step'}, () => this.go(0), '«'),
      button({'aria-label': 'Previous step'}, () => this.#back(), '‹'),
      button({'aria-label': 'Next step'}, () => this.#forward(), '›'),
      button({'aria-label': 'Last step'}, () => this.go(Infinity), '»'),
      this.#counter, this.#slider, this.keys),
    this.#now,
    this.panes);

  constructor() {
    this.#slider.addEventListener('input', () => this.go(this.#slider.valueAsNumber));
    document.addEventListener('keydown', event => this.#press(event));
  }

  /** @param {Run} run @param {number} position */
  open(run, position = 0) {
    const {title, tone, ending, loopStart} = run.data;
    this.run = run;
    this.element.dataset.tone = tone;
    this.#title.textContent = title;
    this.#ending.textContent = ending.join('\n');
    this.#loopKey.hidden = loopStart === null;
    this.#slider.max = String(run.last);
    this.#layOut(run);
    this.go(position);
  }

  /** @param {{name: string, tone: Tone, isOpen: boolean, open: () => void}[]} runs those to choose among */
  offer(runs) {
    const hadFocus = this.tabs.contains(document.activeElement);
    const tabs = runs.map(({name, tone, isOpen, open}) => button({class: tone, 'aria-pressed': isOpen}, open, name));
    fill(this.tabs, runs.length > 1 ? tabs : []);
    if (hadFocus) tabs[runs.findIndex(run => run.isOpen)]?.focus();
  }

  /** @param {number} position @param {number} lap how often the loop has been entered */
  go(position, lap = 1) {
    const run = this.run;
    if (!run) return;
    this.position = Math.max(0, Math.min(run.last, position));
    this.#lap = lap;
    this.#slider.value = String(this.position);
    this.#list?.show(this.position);
    this.#state.show(run.stateAt(this.position), run.stateAt(Math.max(0, this.position - 1)));
    this.#describe(run);
    this.showSource();
    this.onMove();
  }

  /** Only ever scrolls down, as the reader may be watching something below. */
  reveal() {
    if (this.element.getBoundingClientRect().top > 0) this.element.scrollIntoView({block: 'nearest'});
  }

  showSource() {
    const {run, position} = this;
    if (!run) return;
    const place = run.label(position)?.place ?? null;
    if (position === run.last && run.data.fault) this.source.show(run.data.fault, run.sources, 'fault');
    else if (position === 0 && !place) this.source.show(run.label(1)?.place ?? null, run.sources, 'next');
    else this.source.show(place, run.sources, 'taken');
  }

  #forward() {
    const loopStart = this.run?.data.loopStart ?? null;
    if (loopStart !== null && this.position === this.run?.last) this.go(loopStart + 1, this.#lap + 1);
    else this.go(this.position + 1, this.#lap);
  }

  #back() {
    if (this.#lap > 1 && this.position - 1 === this.run?.data.loopStart) this.go(Infinity, this.#lap - 1);
    else this.go(this.position - 1, this.#lap);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = this.run && isPageKey(event) && this.#moveFor(event);
    if (move) {
      event.preventDefault();
      move();
      this.reveal();
    }
  }

  /** The keys that scroll a page are taken only in the list. @param {KeyboardEvent} event */
  #moveFor({key, target}) {
    const loopStart = this.run?.data.loopStart ?? null;
    /** @type {Record<string, () => void>} */
    const anywhere = {
      ArrowRight: () => this.#forward(),
      ArrowLeft: () => this.#back(),
      j: () => this.#forward(),
      k: () => this.#back(),
      Home: () => this.go(0),
      End: () => this.go(Infinity),
      ...(loopStart === null ? {} : {l: () => this.go(loopStart + 1)}),
    };
    /** @type {Record<string, () => void>} */
    const inList = {
      ArrowDown: () => this.#forward(),
      ArrowUp: () => this.#back(),
      PageDown: () => this.go(this.position + STEPS_IN_A_PAGE),
      PageUp: () => this.go(this.position - STEPS_IN_A_PAGE),
    };
    return anywhere[key.length === 1 ? key.toLowerCase() : key] ?? (target === this.#list?.element && inList[key]);
  }

  /** @param {Run} run */
  #layOut(run) {
    const talk = run.data.conversation;
    const hadFocus = this.#course.contains(document.activeElement);
    /** @param {number} position */
    const pick = position => this.go(position);
    /** @param {string} name @param {boolean} isMessages */
    const view = (name, isMessages) => button({'aria-pressed': isMessages === this.#prefersMessages}, () => {
      this.#prefersMessages = isMessages;
      this.#layOut(run);
      this.#list?.show(this.position);
    }, name);
    fill(this.#views, talk ? [view('Steps', false), view('Messages', true)] : [html('h3', '', 'Steps')]);
    this.#list = talk && this.#prefersMessages ? new SequenceDiagram(run, talk, pick) : new StepList(run, pick);
    fill(this.#course, [this.#views, this.#list.element]);
    if (hadFocus) this.#list.element.focus({preventScroll: true});
  }

  /** @param {Run} run */
  #describe(run) {
    const position = this.position;
    const label = run.label(position);
    const loopStart = run.data.loopStart;
    const step = position === 0 ? 'Start' : `Step ${figure(run.number(position))}`;
    this.#counter.textContent = position === 0 ? step : `${step} of ${figure(run.number(run.last))}`;
    const closesLoop = loopStart !== null && position === run.last;
    fill(this.#now, [
      html('span', 'unseen', `${step}: `),
      html('strong', 'command', label ? labelParts(label) : 'The initial state'),
      run.isInLoop(position) && html('span', 'tag', `loop, round ${figure(this.#lap)}`),
      closesLoop && html('span', 'tag', `back to step ${figure(run.number(loopStart + 1))}`),
      ...run.changes(position).map(change => html('span', 'change', change)),
      ...(label?.output ?? []).map(line => html('samp', '', `prints: ${line}`)),
      ...run.data.remarks.filter(remark => remark.position === position).map(({text}) => html('span', 'remark', text)),
    ]);
  }
}
