// Puts together the page that the explorer serves: the person's own run, beside those that the check finds.

class Explorer {
  #complaint = new Complaint();
  #viewer = new RunViewer();
  #check = new LiveCheck(this.#complaint, () => this.#takeFindings(), run => this.#openFound(run));
  #next = new NextSteps(choice => this.#then(() => this.#go([choice])), option => this.#preview(option));
  #picture = html('div', 'picture');
  #graph = card('graph', 'Around this state', this.#picture);
  #ownKeys = html('span', '', html('kbd', '', '1'), '–', html('kbd', '', '9'), ' take ', html('kbd', '', 'R'), ' random');

  /** @type {?{view: TourView, run: Run, position: number}} */
  #tour = null;
  /** @type {?{outlook: Outlook, revision: number, position: number}} */
  #seen = null;
  /** @type {?number} which of the check's runs is open, if it is not the person's own */
  #found = null;
  /** Keys can come faster than answers, so all that touches the person's run waits its turn. */
  #queue = Promise.resolve();

  /** @param {PageData} page */
  constructor(page) {
    document.title = `${page.model}: explorer`;
    this.#viewer.keys.append(this.#ownKeys);
    this.#viewer.panes.append(this.#next.element);
    this.#viewer.onMove = () => this.#moved();
    document.body.append(
      pageHead(page, this.#check.controls),
      html('main', '', this.#complaint.element, this.#check.verdicts, this.#viewer.element, this.#graph, this.#check.charts));
    document.addEventListener('keydown', event => this.#press(event));
    this.#then(() => this.#load('/tour'));
    this.#check.follow();
  }

  /** @param {() => Promise<void>} work */
  #then(work) {
    this.#queue = this.#queue.then(work).catch(async error => {
      if (error instanceof Refusal && error.isStale) await this.#load('/tour').catch(() => {});
      this.#complaint.show(error);
    });
  }

  /** @param {string} path @param {Record<string, number | number[]>} parameters @param {number} position */
  async #load(path, parameters = {}, position = Infinity) {
    /** @type {TourView} */
    const view = await ask(path, parameters);
    this.#complaint.clear();
    this.#tour = {view, run: new Run(view.run, view.sources), position};
    this.#openOwn();
  }

  #openOwn() {
    if (!this.#tour) return;
    const {view, run, position} = this.#tour;
    this.#choose(null);
    const restart = () => this.#then(() => this.#load('/tour/start', {start: Math.max(0, view.start)}));
    fill(this.#viewer.actions, [view.starts.length > 1 && this.#startMenu(view), button('', restart, 'Clear the run')]);
    this.#viewer.open(run, position);
  }

  /** @param {number} number */
  #openFound(number) {
    const {exhibit, findings} = this.#check;
    if (!exhibit) return;
    this.#choose(number);
    const retrace = () => this.#then(() => this.#load('/tour/retrace', {findings, run: number}, this.#viewer.position));
    fill(this.#viewer.actions, [button('primary', retrace, 'Explore from this step')]);
    this.#viewer.open(new Run(exhibit.runs[number], exhibit.sources));
  }

  /** @param {?number} found */
  #choose(found) {
    this.#found = found;
    for (const part of [this.#next.element, this.#graph, this.#ownKeys]) part.hidden = found !== null;
    this.#viewer.panes.classList.toggle('steered', found === null);
    const runs = this.#check.exhibit?.runs ?? [];
    this.#viewer.offer([
      {name: 'Your run', tone: 'plain', isOpen: found === null, open: () => this.#openOwn()},
      ...runs.map((run, i) => ({name: runName(run), tone: run.tone, isOpen: i === found, open: () => this.#openFound(i)})),
    ]);
  }

  /** The run that is open may have a new number, or have given way to a shorter one. */
  #takeFindings() {
    if (this.#found === null) return this.#choose(null);
    const {run, position} = this.#viewer;
    const number = this.#check.exhibit?.runs.findIndex(({property}) => property === run?.data.property) ?? -1;
    if (number < 0) return this.#openOwn();
    this.#openFound(number);
    this.#viewer.go(position);
  }

  /** @param {TourView} view */
  #startMenu({starts, start, hasMoreStarts}) {
    const menu = html('select', {'aria-label': 'Initial state'},
      starts.map(name => html('option', '', name)),
      hasMoreStarts && html('option', {disabled: true}, 'further initial states are not listed'));
    menu.selectedIndex = start;
    menu.addEventListener('change', () => this.#then(() => this.#load('/tour/start', {start: menu.selectedIndex})));
    return menu;
  }

  #moved() {
    if (!this.#tour || this.#found !== null) return;
    this.#tour.position = this.#viewer.position;
    this.#then(async () => void await this.#outlook());
  }

  /** That of the current position, which is shown when it arrives. */
  async #outlook() {
    if (!this.#tour) return null;
    const {view: {revision}, position} = this.#tour;
    if (this.#seen?.revision !== revision || this.#seen.position !== position) {
      /** @type {Outlook} */
      const outlook = await ask('/tour/outlook', {revision, at: position});
      this.#seen = {outlook, revision, position};
      this.#next.show(outlook);
      fill(this.#picture, [graphPicture(outlook.graph, node => this.#visit(node))]);
      if (position === 0 && this.#found === null) this.#preview(outlook.options.find(option => option.isNext) ?? outlook.options[0]);
    }
    return this.#seen;
  }

  /** @param {GraphNode} node */
  #visit({depth, route}) {
    if (depth < 0) this.#viewer.go(this.#viewer.position - 1);
    else this.#then(() => this.#go(route));
  }

  /** A step that the run takes anyway keeps the rest of the run. @param {number[]} route */
  async #go(route) {
    const seen = await this.#outlook();
    const option = seen?.outlook.options[route[0]];
    if (!seen || !option || this.#found !== null) return;
    if (option.isNext && route.length === 1) this.#viewer.go(seen.position + 1);
    else await this.#load('/tour/go', {revision: seen.revision, at: seen.position, choice: route});
  }

  async #goAtRandom() {
    const options = (await this.#outlook())?.outlook.options ?? [];
    await this.#go([Math.floor(Math.random() * options.length)]);
  }

  /** @param {?StepOption} option */
  #preview(option) {
    if (option && this.#seen) this.#viewer.source.show(option.label.place, this.#seen.outlook.sources, 'next');
    else this.#viewer.showSource();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isPageKey(event) || this.#found !== null) return;
    if (/^[1-9]$/.test(event.key)) this.#then(() => this.#go([Number(event.key) - 1]));
    else if (event.key.toLowerCase() === 'r') this.#then(() => this.#goAtRandom());
  }
}

new Explorer(pageData());
