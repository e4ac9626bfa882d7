/**
 * Building elements. Text is always added as text, never as markup.
 * Other people's boards import this file as "foxfire/front/dom.js", so its path and its exports must stay.
 */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Attributes */
/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? ElementFor<Name>
 *   : Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag]
 *   : HTMLElement} ElementFor The type of element that a tag makes: an HTMLInputElement for "input.wide".
 */

/**
 * An element. `tag` may carry classes, as in "p.ff-note". Attributes that are false or null are left out.
 * A function is an event's handler, as in `{ onclick: save }`.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {ElementFor<Tag>}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return /** @type {ElementFor<Tag>} */ (fill(document.createElement(name), classes, attributes, children));
}

/**
 * An SVG element, built as `h` builds an HTML one.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), classes, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, classes, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (typeof value === "function") Reflect.set(element, key, value);
    // A plain page's Content-Security-Policy ignores a style attribute, but not the style object.
    else if (key === "style") element.style.cssText = String(value);
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  element.classList.add(...classes);
  for (const child of children.flat()) {
    if (child !== false && child != null) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/**
 * A picture from one of the sprite sheets: the symbol whose id is `ff-` and `name`.
 * @param {string} name
 * @param {string} [className]
 */
export function art(name, className = "ff-icon") {
  const href = `#ff-${name.toLowerCase().replaceAll(" ", "-")}`;
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href }));
}

/**
 * A plain button. `key` names it, so that it keeps the focus when the scene is drawn again.
 * @param {string} key
 * @param {Child | Child[]} content
 * @param {(event: MouseEvent) => void} onPress
 * @param {Attributes} [attributes]
 */
export function button(key, content, onPress, attributes = {}) {
  const element = h("button.ff-button", { type: "button", "data-key": key, ...attributes }, content);
  element.addEventListener("click", onPress);
  return element;
}

/**
 * Whether a click is the second half of a double click. The first half has often changed the page, so that the second
 * lands on a button which the user did not aim at.
 * @param {MouseEvent} event
 */
export function isRepeatClick(event) {
  return event.detail > 1;
}

/**
 * Name a picture for a screen reader, which then skips the words inside it. A button around it takes the same name.
 * @param {HTMLElement} picture
 * @param {string} name
 */
export function named(picture, name) {
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", name);
  return picture;
}

/**
 * "1 trick", "2 tricks".
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * The elements under `root` that match a selector.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}
