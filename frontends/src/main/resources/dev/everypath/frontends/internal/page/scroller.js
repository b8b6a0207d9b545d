// A scrolling box of equal rows, of which only those in sight exist.

const SPARE_ROWS = 4;

class Scroller {
  #canvas = html('div', {class: 'canvas', role: 'presentation'});
  #window = html('div', {class: 'window', role: 'presentation'});
  #rows = 0;
  #rowHeight;
  #draw;

  /**
   * @param {Attributes} attributes
   * @param {number} rowHeight
   * @param {(first: number, end: number) => Child[]} draw makes what stands for these rows
   * @param {?HTMLElement} heading stays at the top
   */
  constructor(attributes, rowHeight, draw, heading = null) {
    this.#rowHeight = rowHeight;
    this.#draw = draw;
    this.heading = heading;
    this.#canvas.append(this.#window);
    this.element = html('div', {tabindex: 0, ...attributes}, heading, this.#canvas);
    this.element.classList.add('scroller');
    this.element.style.setProperty('--row', `${rowHeight}px`);
    this.element.addEventListener('scroll', () => this.#redraw());
    new ResizeObserver(() => this.#redraw()).observe(this.element);
  }

  /** Scrolls no further than it takes to show this row and its neighbours. @param {number} row @param {number} rows */
  show(row, rows) {
    const box = this.element;
    this.#rows = rows;
    this.#canvas.style.height = `${rows * this.#rowHeight}px`;
    const least = (row + 2) * this.#rowHeight + (this.heading?.offsetHeight ?? 0) - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), (row - 1) * this.#rowHeight);
    this.#redraw();
  }

  #redraw() {
    const {scrollTop, clientHeight} = this.element;
    const first = Math.max(0, Math.floor(scrollTop / this.#rowHeight) - SPARE_ROWS);
    const end = Math.min(this.#rows, Math.ceil((scrollTop + clientHeight) / this.#rowHeight) + SPARE_ROWS);
    this.#window.style.top = `${first * this.#rowHeight}px`;
    fill(this.#window, first < end ? this.#draw(first, end) : []);
  }
}
