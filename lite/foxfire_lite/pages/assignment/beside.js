// Opening a lesson or a notebook beside the assignment. That is a new tab, unless the assignment is itself in another
// site's frame, as in Canvas. A browser keeps a frame's storage and messages apart from a tab's, so there it opens
// over the assignment, in the same frame.

import { byId, h } from "../../web/lib/dom.js";

export const IS_FRAMED = window.top !== window;

/**
 * @param {string} label
 * @param {string} href
 * @param {string} className
 * @param {() => void} [onOpen]
 */
export function linkBeside(label, href, className, onOpen) {
  if (!IS_FRAMED) {
    return h("a", { class: className, href, target: "_blank", onclick: onOpen, onauxclick: onOpen }, label);
  }
  function onclick() {
    onOpen?.();
    const place = byId("beside-frame");
    // A notebook that is open already keeps its Python.
    if (place.firstChild?.src !== href) place.replaceChildren(h("iframe", { src: href, title: label }));
    byId("beside").showModal();
  }
  return h("button", { type: "button", class: className, onclick }, label);
}

/** Leave nothing of this student's behind. */
export function closeBeside() {
  byId("beside").close();
  byId("beside-frame").replaceChildren();
}

byId("beside-back").onclick = () => byId("beside").close();
