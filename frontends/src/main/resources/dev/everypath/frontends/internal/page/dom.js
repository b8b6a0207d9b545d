// Builds elements. A string is only ever added as a text node, never parsed.

/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {string | Attributes} attributes a string is the class
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? {class: attributes} : attributes)) {
    if (value !== '') element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string | Attributes} attributes
 * @param {...(Child | Child[])} children
 */
function html(tag, attributes = '', ...children) {
  return build(document.createElement(tag), attributes, children.flat());
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {string | Attributes} attributes
 * @param {...(Child | Child[])} children
 */
function svg(tag, attributes = '', ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children.flat());
}

/** @param {Element} parent @param {Child[]} children in the place of those it has */
function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) {
    if (child) parent.append(child);
  }
}

/** @param {string | Attributes} attributes @param {() => void} action @param {...Child} children */
function button(attributes, action, ...children) {
  const element = html('button', attributes, children);
  element.addEventListener('click', () => action());
  return element;
}

/** @param {string} className @param {string} heading @param {...(Child | Child[])} children */
function card(className, heading, ...children) {
  return html('section', `card ${className}`, html('h2', '', heading), ...children);
}

/** A mark as well as a colour. @param {Tone} tone @param {string} text */
function badge(tone, text) {
  const mark = {good: '✓', bad: '✕', unsure: '?', plain: '•'}[tone];
  return html('span', `badge ${tone}`, html('span', {'aria-hidden': true}, mark), text);
}

/** @param {string} id */
function arrowHead(id) {
  const size = {viewBox: '0 0 8 8', markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse'};
  return svg('marker', {id, refX: 8, refY: 4, orient: 'auto', ...size}, svg('path', {d: 'M0 0L8 4L0 8z'}));
}

/** Whether a key is meant for the page, and not for the browser or a field. @param {KeyboardEvent} event */
function isPageKey(event) {
  const isField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  return !(isField || event.ctrlKey || event.metaKey || event.altKey);
}

/** @param {number} number */
function figure(number) {
  return number.toLocaleString('en-US');
}

/** @param {number} number @param {string} noun */
function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {string} text @param {number} length */
function shortened(text, length) {
  const characters = [...text];
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`;
}
