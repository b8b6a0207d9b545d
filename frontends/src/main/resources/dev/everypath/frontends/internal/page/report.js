// The head of a page, and the verdicts.

/** @type {Tone[]} */
const WORST_FIRST = ['bad', 'unsure', 'good'];

/** @returns {PageData} */
function pageData() {
  return JSON.parse(document.getElementById('data')?.textContent ?? '');
}

/** @param {PageData} page @param {...Child} beside */
function pageHead({model, files}, ...beside) {
  return html('header', '',
    html('h1', '', model), ...beside,
    html('span', 'files', `${shortened(files.join(', '), 80)}${files.length > 0 ? ' · ' : ''}Everypath`));
}

/** @param {Counters} counters */
function searchFigures({states, transitions, depth, millis}) {
  return `${counted(states, 'state')}, ${counted(transitions, 'transition')}, depth ${figure(depth)}, `
    + `${(millis / 1000).toFixed(2)} s`;
}

/** @param {RunData} run */
function runName({property, tone}) {
  return property ?? (tone === 'bad' ? 'model error' : 'run');
}

/** @param {string[]} warnings */
function warningList(warnings) {
  const items = warnings.map(warning => html('li', '', html('strong', '', 'Warning: '), warning));
  return items.length > 0 && html('ul', 'warnings', items);
}

/** @param {ExhibitData} exhibit @param {CheckData} check @param {(run: number) => void} open */
function verdictCard({runs, warnings}, check, open) {
  /** @param {VerdictData} verdict */
  const runOf = verdict => runs.findIndex(({property}) => property === verdict.id);
  // Beside a run, those of which there is nothing more to say share a row, so that the run stays in sight.
  const quiet = check.verdicts.filter(verdict =>
    runs.length > 0 && verdict.tone === 'good' && verdict.details.length === 0 && runOf(verdict) < 0);
  const others = check.verdicts.filter(verdict => !quiet.includes(verdict));
  const rows = WORST_FIRST.flatMap(tone => others.filter(verdict => verdict.tone === tone)).map(verdict => {
    const run = runOf(verdict);
    return html('tr', '',
      html('td', '', badge(verdict.tone, verdict.status)),
      html('th', {scope: 'row'}, verdict.id),
      html('td', 'detail',
        verdict.text && html('code', {title: verdict.text}, shortened(verdict.text, 160)),
        verdict.details.map(detail => html('span', '', detail)),
        run >= 0 && button('link', () => open(run), verdict.tone === 'good' ? 'witness' : 'counterexample')));
  });
  if (quiet.length > 0) {
    const names = quiet.map(({id, text}) => html('span', {title: text}, id, ' '));
    rows.push(html('tr', '', html('td', '', badge('good', quiet[0].status)), html('td', {class: 'names', colspan: 2}, names)));
  }
  return html('section', {class: 'card verdicts', 'aria-label': 'Verdicts'},
    html('div', {class: 'table-box', tabindex: 0, role: 'group', 'aria-label': 'Properties'}, html('table', '', rows)),
    html('p', 'search', html('strong', '', `${searchFigures(check.counters)}. `), check.search.join(' ')),
    warningList(warnings));
}

/** @param {CheckData} check */
function chartCards(check) {
  return html('div', 'charts', coverageCard(check), depthCard(check.levels, check.levelsNote));
}
