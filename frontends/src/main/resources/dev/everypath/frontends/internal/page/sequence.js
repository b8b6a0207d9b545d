// A sequence diagram, with a row for each thing that happens to a message, and for each step that touches none.

const EVENT_HEIGHT = 30;
const NARROWEST_LANE = 130;
const WIDTH_OF_FEW_LANES = 510;
const ROWS_IN_SIGHT = 10;
const GUTTER_WIDTH = 64;
const STUB_LENGTH = 46;
const LONGEST_MESSAGE = 60;
const CHARACTER_WIDTH = 7.3;

/** @typedef {{message: number, fromRow: number, toRow: number, toLane: number, end: 'received' | 'lost' | 'open'}} Arrow */

class SequenceDiagram {
  /** @type {TrafficEvent[]} a rendezvous has only its send here */
  #rows = [];
  /** @type {Arrow[]} */
  #arrows = [];
  /** @type {Map<number, number>} by message */
  #rowOfSend = new Map();
  #position = 0;
  #run;
  #talk;
  #laneWidth;
  #pick;
  #scroller;

  /** @param {Run} run @param {ConversationData} talk @param {(position: number) => void} pick */
  constructor(run, talk, pick) {
    this.#run = run;
    this.#talk = talk;
    this.#pick = pick;
    this.#laneWidth = Math.max(NARROWEST_LANE, Math.floor(WIDTH_OF_FEW_LANES / talk.lanes.length));
    this.#arrange();
    const lanes = html('div', 'lanes', talk.lanes.map(name => html('span', {title: name}, name)));
    const attributes = {class: 'sequence', role: 'group', 'aria-label': 'Sequence diagram'};
    this.#scroller = new Scroller(attributes, EVENT_HEIGHT, (first, end) => [this.#draw(first, end)], lanes);
    this.element = this.#scroller.element;
    this.element.style.setProperty('--lane', `${this.#laneWidth}px`);
    this.element.style.setProperty('--gutter', `${GUTTER_WIDTH}px`);
  }

  /** @param {number} position */
  show(position) {
    this.#position = position;
    this.#scroller.show(this.#rows.findLastIndex(event => event.position <= position), this.#rows.length);
  }

  #arrange() {
    for (const event of this.#talk.events) {
      const {message, kind} = event;
      const previous = this.#rows.at(-1);
      const isRendezvous = kind === 'received' && previous?.kind === 'sent' && previous.message === message
        && previous.position === event.position;
      if (!isRendezvous) this.#rows.push(event);
      if (!kind) continue;
      const row = this.#rows.length - 1;
      const {to, isInFlight} = this.#talk.messages[message];
      const fromRow = this.#rowOfSend.get(message) ?? row;
      if (kind === 'lost') {
        this.#arrows.push({message, fromRow, toRow: row, toLane: to, end: 'lost'});
      } else if (kind === 'received' || kind === 'read') {
        this.#arrows.push({message, fromRow, toRow: row, toLane: event.lane, end: 'received'});
      } else {
        this.#rowOfSend.set(message, row);
        if (isInFlight) this.#arrows.push({message, fromRow: row, toRow: row, toLane: to, end: 'open'});
      }
    }
  }

  /** @param {number} first @param {number} end */
  #draw(first, end) {
    const width = Math.max(this.element.clientWidth, GUTTER_WIDTH + this.#talk.lanes.length * this.#laneWidth);
    const height = (end - first) * EVENT_HEIGHT;
    const rows = Array.from({length: end - first}, (_, i) => first + i);
    /** @param {number} row */
    const y = row => (row - first + 0.68) * EVENT_HEIGHT;
    return svg('svg', {width, height},
      svg('defs', '', arrowHead('message-head'), arrowHead('current-head')),
      rows.map(row => this.#band(row, (row - first) * EVENT_HEIGHT, width)),
      this.#talk.lanes.map((_, lane) => svg('path', {class: 'lifeline', d: `M${this.#laneX(lane)} 0v${height}`})),
      this.#arrows.filter(arrow => arrow.toRow >= first && arrow.fromRow < end).map(arrow => this.#arrow(arrow, y)),
      rows.map(row => this.#caption(row, y(row), width)));
  }

  /** @param {number} row @param {number} top @param {number} width */
  #band(row, top, width) {
    const {position} = this.#rows[row];
    const label = this.#run.label(position);
    const isFirstOfStep = this.#rows[row - 1]?.position !== position;
    const band = svg('g', position === this.#position ? 'band current' : 'band',
      label && svg('title', '', labelText(label)),
      svg('rect', {y: top, width, height: EVENT_HEIGHT}),
      this.#run.isInLoop(position) && svg('path', {class: 'loop-bar', d: `M2 ${top}v${EVENT_HEIGHT}`}),
      isFirstOfStep && svg('text', {class: 'number', x: GUTTER_WIDTH - 10, y: top + 20},
        position === 0 ? 'start' : figure(this.#run.number(position))));
    band.addEventListener('click', () => this.#pick(position));
    return band;
  }

  /** @param {Arrow} arrow @param {(row: number) => number} y */
  #arrow({message, fromRow, toRow, toLane, end}, y) {
    const fromLane = this.#talk.messages[message].from;
    const fromX = fromLane >= 0 ? this.#laneX(fromLane) : this.#laneX(Math.max(toLane, 0)) - STUB_LENGTH;
    const side = toLane >= 0 && toLane < fromLane ? -1 : 1;
    const toX = end === 'received' && toLane >= 0 ? this.#laneX(toLane) : fromX + side * STUB_LENGTH;
    const [fromY, toY] = [y(fromRow), y(toRow)];
    const course = fromX === toX ? `c50 0 50 ${toY - fromY} 0 ${toY - fromY}` : `L${toX} ${toY}`;
    const [sentAt, endedAt] = [this.#rows[fromRow].position, this.#rows[toRow].position];
    const isCurrent = sentAt === this.#position || endedAt === this.#position;
    const head = end === 'received' ? `url(#${isCurrent ? 'current' : 'message'}-head)` : '';
    return svg('g', `arrow ${end} ${isCurrent ? 'current' : ''}`,
      svg('path', {class: 'shaft', d: `M${fromX} ${fromY}${course}`, 'marker-end': head}),
      svg('circle', {class: 'tail', cx: fromX, cy: fromY, r: 3}),
      end === 'lost' && svg('path', {d: `M${toX - 4} ${toY - 4}l8 8m0 -8l-8 8`}),
      end === 'lost' && svg('text', {class: 'caption lost', x: toX + 8, y: toY + 4}, 'lost'),
      end === 'open' && svg('circle', {class: 'tip', cx: toX, cy: toY, r: 3.5}));
  }

  /** @param {number} row @param {number} y @param {number} width */
  #caption(row, y, width) {
    const {position, kind, message, lane} = this.#rows[row];
    const sender = kind ? this.#talk.messages[message].from : -1;
    const x = this.#laneX(Math.max(0, lane >= 0 ? lane : sender));
    if (!kind) {
      const command = shortened(this.#run.label(position)?.command ?? '', LONGEST_MESSAGE);
      const room = 2 * Math.min(x - GUTTER_WIDTH, width - x) / CHARACTER_WIDTH;
      return lane < 0
        ? svg('text', {class: 'caption aloof', x: GUTTER_WIDTH + 8, y}, command)
        : svg('text', {class: 'caption local', x, y, 'text-anchor': 'middle'}, shortened(command, Math.floor(room)));
    }
    // Where the send is in sight, its caption says enough.
    const isSendInSight = row - (this.#rowOfSend.get(message) ?? -Infinity) < ROWS_IN_SIGHT;
    if (isSendInSight && (kind === 'received' || kind === 'lost')) return null;
    const isLeftward = x > (width + GUTTER_WIDTH + this.#laneWidth / 2) / 2;
    const lead = {sent: '', received: 'gets ', read: 'reads ', lost: 'lost: ', duplicated: 'copied: '}[kind];
    return svg('text',
      {class: `caption ${kind}`, x: x + (isLeftward ? -8 : 8), y: y - 7, 'text-anchor': isLeftward ? 'end' : 'start'},
      lead + shortened(this.#talk.messages[message].text, LONGEST_MESSAGE));
  }

  /** @param {number} lane */
  #laneX(lane) {
    return GUTTER_WIDTH + (lane + 0.5) * this.#laneWidth;
  }
}
