/** The front end's entry: it draws scenes and sends intents, and knows no rule. */
import { art, button, h } from "./dom.js";
import { install } from "./install.js";
import { keepingFocus } from "./shared/focus.js";
import { mountOn } from "./mount.js";
import { renderInNotebook } from "./notebook.js";
import { drawRulings } from "./shared/rulings.js";

/**
 * @param {Record<string, import("./types.js").Board>} boards The module of each game that can be drawn.
 * @param {{ styles: string[], sprites: string[] }} assets
 */
export function frontEnd(boards, assets) {
  /**
   * @param {HTMLElement} element
   * @param {import("./types.js").Host} host
   */
  function mount(element, host) {
    install(assets);
    return mountOn(element, host, boards);
  }
  return {
    mount,
    /** What a page needs to draw forms of its own in the table's style, inside an element of class `ff-root`. */
    parts() {
      install(assets);
      return { boards, art, button, h, drawRulings, keepingFocus };
    },
    /** @param {{ model: import("./notebook.js").Model, el: HTMLElement }} widget */
    render: ({ model, el }) => renderInNotebook(model, el, (host) => mount(el, host)),
  };
}
