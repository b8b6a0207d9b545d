// The states around the current one, in a column for each distance.

const NODE_WIDTH = 212;
const NODE_HEIGHT = 38;
const COLUMN_PITCH = 290;
const NODE_PITCH = 46;
const GRAPH_MARGIN = 36;
const NODE_CHARACTERS = 27;

/** @typedef {{x: number, y: number}} Point */

/** @param {Graph} graph @param {(node: GraphNode) => void} visit */
function graphPicture({nodes, edges}, visit) {
  const columns = [-1, 0, 1, 2].map(depth => nodes.filter(node => node.depth === depth));
  const rows = Math.max(...columns.map(column => column.length));
  const corners = nodes.map(node => {
    const column = columns[node.depth + 1];
    return {
      x: GRAPH_MARGIN + (node.depth + 1) * COLUMN_PITCH,
      y: GRAPH_MARGIN + (column.indexOf(node) + (rows - column.length) / 2) * NODE_PITCH,
    };
  });
  const width = 2 * GRAPH_MARGIN + 3 * COLUMN_PITCH + NODE_WIDTH + 30;
  const height = GRAPH_MARGIN + rows * NODE_PITCH + 24;
  const headings = ['before', 'now', 'one step on', 'two steps on'].map((text, column) => columns[column].length > 0
    && svg('text', {class: 'heading', x: GRAPH_MARGIN + column * COLUMN_PITCH, y: 14}, text));
  return svg('svg', {viewBox: `0 0 ${width} ${height}`, role: 'group', 'aria-label': 'Graph'},
    svg('defs', '', arrowHead('edge-head')),
    headings,
    edges.map(({from, to, label}) => svg('path', {
      class: corners[to].x > corners[from].x ? 'edge' : 'edge back',
      d: edgeCourse(corners[from], corners[to], height - 16 - 8 * nodes[to].depth),
      'marker-end': 'url(#edge-head)',
    }, svg('title', '', labelText(label)))),
    nodes.map((node, i) => graphNode(node, corners[i], visit)));
}

/**
 * Forward edges meet the middle of a side; the others stay a little above or below it.
 * @param {Point} from @param {Point} to @param {number} floor a height below every node
 */
function edgeCourse(from, to, floor) {
  const [right, middle] = [NODE_WIDTH, NODE_HEIGHT / 2];
  if (from.x === to.x) {
    return `M${from.x + right} ${from.y + middle + 9}C${from.x + right + 34} ${from.y + middle + 14} `
      + `${to.x + right + 34} ${to.y + middle - 14} ${to.x + right} ${to.y + middle - 9}`;
  }
    const isForward = to.x > from.x;
  if (Math.abs(to.x - from.x) > COLUMN_PITCH) return isForward ? courseOver(from, to) : courseUnder(from, to, floor);
  const [fromX, toX] = isForward ? [from.x + right, to.x] : [from.x, to.x + right];
  const [fromY, toY] = [from.y, to.y].map(y => y + middle + (isForward ? 0 : 11));
  const bend = (fromX + toX) / 2;
  return `M${fromX} ${fromY}C${bend} ${fromY} ${bend} ${toY} ${toX} ${toY}`;
}

/** From the state before, over the current one. @param {Point} from @param {Point} to */
function courseOver(from, to) {
  const [top, toY] = [from.y - 12, to.y + NODE_HEIGHT / 2];
  const gap = COLUMN_PITCH - NODE_WIDTH;
  return `M${from.x + NODE_WIDTH - 30} ${from.y}q0 -12 20 -12H${to.x - gap}C${to.x - gap / 2} ${top} `
    + `${to.x - gap / 2} ${toY} ${to.x} ${toY}`;
}

/** Back under a whole column, to a state that is alone in its own. @param {Point} from @param {Point} to @param {number} floor */
function courseUnder(from, to, floor) {
  const [fromY, toX] = [from.y + NODE_HEIGHT - 8, to.x + NODE_WIDTH / 2];
  return `M${from.x} ${fromY}C${from.x - 40} ${fromY} ${from.x - 20} ${floor} ${from.x - 70} ${floor}`
    + `H${toX + 40}Q${toX} ${floor} ${toX} ${to.y + NODE_HEIGHT}`;
}

/** @param {GraphNode} node @param {Point} corner @param {(node: GraphNode) => void} visit */
function graphNode(node, {x, y}, visit) {
  const name = node.label ? labelText(node.label) : 'start';
  const notes = node.notes.map(note => note.text);
  const description = [name, ...node.changes, ...notes].join('\n');
  const tone = WORST_FIRST.find(worst => node.notes.some(note => note.tone === worst)) ?? 'plain';
  const effect = node.notes.find(note => note.tone !== 'good')?.text ?? node.changes.join(', ');
  const group = svg('g', {class: `node ${tone} ${node.depth === 0 ? 'here' : ''}`, transform: `translate(${x} ${y})`},
    svg('title', '', description),
    svg('rect', {width: NODE_WIDTH, height: NODE_HEIGHT, rx: 6}),
    svg('text', {x: 8, y: 16}, shortened(name, NODE_CHARACTERS)),
    svg('text', {class: 'effect', x: 8, y: 31}, shortened(effect, NODE_CHARACTERS + 2)),
    node.hidden > 0 && svg('text', {class: 'more', x: NODE_WIDTH + 4, y: 9}, `+${figure(node.hidden)}`));
  if (node.depth !== 0) {
    group.role = 'button';
    group.tabIndex = 0;
    group.addEventListener('click', () => visit(node));
    group.addEventListener('keydown', event => {
      if (event.key === 'Enter' || event.key === ' ') {
        event.preventDefault();
        visit(node);
      }
    });
  }
  return group;
}
