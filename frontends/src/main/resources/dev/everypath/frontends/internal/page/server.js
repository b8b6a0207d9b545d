// Questions to the explorer's server, and what to say when one is refused.

class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    /** Whether the question was about something that has changed since. */
    this.isStale = status === 409;
  }
}

/** @param {string} path @param {Record<string, number | number[]>} parameters */
async function ask(path, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([name, values]) => [values].flat().map(value => `${name}=${value}`));
  const response = await fetch(`${path}?${pairs.join('&')}`, {method: 'POST'}).catch(() => {
    throw new Refusal(0, 'The explorer does not answer. Is the command still running?');
  });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response.json();
}

class Complaint {
  element = html('pre', {class: 'complaint', role: 'alert'});

  /** @param {unknown} error */
  show(error) {
    this.element.textContent = error instanceof Error ? error.message : String(error);
  }

  clear() {
    this.element.textContent = '';
  }
}
