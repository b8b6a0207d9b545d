// Starts and stops the check, and shows how far it has come.

const POLL_MILLIS = 300;

class LiveCheck {
  /** @type {?ExhibitData} what the check has found */
  exhibit = null;
  /** The server's number for that. */
  findings = -1;

  #isRunning = false;
  #timer = 0;
  #toggle = button('primary', () => this.#command(), 'Start the check');
  #status = html('span', 'status');
  #complaint;
  #onFindings;
  #open;

  controls = html('div', 'check-controls', this.#toggle, this.#status);
  verdicts = html('div', 'slot');
  charts = html('div', 'slot');

  /** @param {Complaint} complaint @param {() => void} onFindings @param {(run: number) => void} open */
  constructor(complaint, onFindings, open) {
    this.#complaint = complaint;
    this.#onFindings = onFindings;
    this.#open = open;
  }

  /** Asks, and goes on asking while the check runs. @param {string} path */
  async follow(path = '/check') {
    try {
      /** @type {{progress: ?Progress}} */
      const {progress} = await ask(path);
      if (progress) await this.#show(progress);
    } catch (error) {
      if (error instanceof Refusal && error.isStale) return this.#askSoon();
      this.#complaint.show(error);
      this.#label();
    }
    if (this.#isRunning) this.#askSoon();
  }

  #command() {
    this.#complaint.clear();
    this.#toggle.textContent = this.#isRunning ? 'Stopping…' : 'Starting…';
    this.follow(this.#isRunning ? '/check/stop' : '/check/start');
  }

  #label() {
    this.#toggle.textContent = this.#isRunning ? 'Stop the check' : 'Start the check';
  }

  #askSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.follow(), POLL_MILLIS);
  }

  /** @param {Progress} progress */
  async #show({isRunning, findings, counters, levels, failure}) {
    this.#isRunning = isRunning;
    this.#label();
    if (findings !== this.findings) {
      this.exhibit = await ask('/check/findings', {findings});
      this.findings = findings;
      this.#onFindings();
    }
    const exhibit = this.exhibit;
    if (exhibit?.check) {
      fill(this.#status, [badge(exhibit.check.tone, exhibit.check.headline)]);
      fill(this.verdicts, [verdictCard(exhibit, exhibit.check, this.#open)]);
      fill(this.charts, [chartCards(exhibit.check)]);
      return;
    }
    const violations = exhibit?.runs.length ?? 0;
    fill(this.#status, [
      badge('unsure', isRunning ? 'Searching' : 'No verdict'),
      violations > 0 && badge('bad', counted(violations, 'violation')),
      html('span', 'figures', searchFigures(counters)),
    ]);
    fill(this.verdicts, []);
    fill(this.charts, [levels.count > 0 && depthCard(levels, 'The search may find more.')]);
    if (failure) this.#complaint.show(`The check failed: ${failure}`);
  }
}
