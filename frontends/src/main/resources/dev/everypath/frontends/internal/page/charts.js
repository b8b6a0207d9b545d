// How often each action fired, and how many states lie at each depth.

const MOST_ACTIONS_SHOWN = 2000;

/** @param {CheckData} check */
function coverageCard({coverage, idleIsFinal}) {
  if (coverage.length === 0) return card('coverage', 'Coverage', html('p', 'aside', 'No actions were counted.'));
  const idle = coverage.filter(action => action.count === 0);
  const most = coverage.reduce((count, action) => Math.max(count, action.count), 1);
  const ordered = [...idle, ...coverage.filter(action => action.count > 0)];
  const rows = ordered.slice(0, MOST_ACTIONS_SHOWN).map(({name, place, count}) => {
    const bar = html('span', 'bar');
    bar.style.width = `${100 * count / most}%`;
    return html('tr', count === 0 ? 'idle' : '',
      html('th', {scope: 'row', title: `${name}\n${place}`}, name, place && html('span', 'place', ` ${place}`)),
      html('td', 'count', figure(count)),
      html('td', 'share', count > 0 ? bar : idleIsFinal ? 'never fires' : 'not seen'));
  });
  return card('coverage', 'Coverage',
    html('p', 'aside',
      `${figure(coverage.length - idle.length)} of ${counted(coverage.length, 'action')} fired. `,
      idle.length > 0 && !idleIsFinal && 'The rest may fire in states that were not searched. ',
      ordered.length > rows.length && `The first ${figure(rows.length)} are listed.`),
    html('div', {class: 'table-box', tabindex: 0, role: 'group', 'aria-label': 'Firings'}, html('table', '', rows)));
}

/** @param {Levels} levels @param {string} note */
function depthCard({count, stride, bands}, note) {
  if (count === 0) return card('depths', 'States by depth', html('p', 'aside', note));
  const columns = bands.map((states, band) => {
    const [first, last] = [band * stride, Math.min(count, (band + 1) * stride) - 1];
    const depths = first === last ? `depth ${figure(first)}` : `depths ${figure(first)} to ${figure(last)}`;
    return {mean: states / (last - first + 1), text: `${counted(states, 'state')} at ${depths}`};
  });
  const widest = columns.reduce((best, column) => column.mean > best.mean ? column : best);
  const bars = columns.map(({mean, text}) => {
    const bar = html('span', 'bar');
    bar.style.height = `${100 * mean / (widest.mean || 1)}%`;
    return html('div', {title: text}, mean > 0 && bar);
  });
  const total = bands.reduce((sum, states) => sum + states);
  const summary = counted(total, 'state')
    + (stride > 1 ? `. A bar is the mean of ${figure(stride)} depths.` : `, with a peak of ${widest.text}.`);
  return card('depths', 'States by depth',
    html('p', 'aside', `${summary} ${note}`),
    html('div', {class: 'plot', role: 'img', 'aria-label': summary},
      html('div', 'axis upright', html('span', '', figure(Math.round(widest.mean))), html('span', '', '0')),
      html('div', bars.length > 60 ? 'bars' : 'bars spaced', bars),
      html('div', 'axis level', html('span', '', '0'), html('span', '', 'depth'), html('span', '', figure(count - 1)))));
}
