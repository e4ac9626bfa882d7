// What the hits for a trick and for a score share: the frame, the choices that correct a reading, and the verdict.

import { all, h } from "../../../web/lib/dom.js";
import { GAME_PAGES, pack } from "../../../web/lib/links.js";
import { ruleUrl, siteUrl } from "../../../web/lib/site.js";

/**
 * @typedef {object} Drawing
 * @property {HTMLElement[]} parts What was understood, and any choices that are open.
 * @property {string} headline The verdict, or the question that has to be answered first.
 * @property {boolean} isVerdict
 * @property {string} [more]
 * @property {import("./types.js").Line[]} reasons
 * @property {string[]} rules
 * @property {string} [winner]
 * @property {HTMLElement | false} choices
 * @property {string} form The referee's.
 * @property {Record<string, unknown>} answers
 */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(text: string, gaps: Record<string, string>) => string} */
export const filled = (text, gaps) => capital(text.replace(/\{(\w+)\}/g, (gap, name) => gaps[name] || gap));

/**
 * A button that keeps the focus when the hit is drawn again.
 * @type {(key: string, attributes: Record<string, string | boolean>, onclick: () => void, ...content: (Node | string)[]) => HTMLElement}
 */
export const button = (key, attributes, onclick, ...content) =>
  h("button", { type: "button", class: "action", "data-key": key, ...attributes, onclick }, content);

/**
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T | null} chosen
 * @param {(value: T) => void} choose
 */
export function choices(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) =>
    button(`${label} ${value}`, { "aria-pressed": String(value === chosen) }, () => choose(value), text),
  );
  return h("div.situation-choices", { role: "group", "aria-label": label }, buttons);
}

/**
 * @param {import("./read.js").Situation} situation
 * @param {(redraw: (focus?: string) => void) => Drawing} draw
 */
export function situationHit({ game, isAnswer }, draw) {
  const [top, bottom, verdict] = [h("div"), h("div"), h("div.situation-verdict", { "aria-live": "polite" })];
  const hit = h("li.situation", { "data-hit": "situation" }, top, verdict, bottom);

  /** @param {string} [focus] The key of the button to focus, if the one that was pressed has gone. */
  function redraw(focus) {
    const pressed = /** @type {HTMLElement | null} */ (hit.querySelector(":focus"))?.dataset.key;
    const drawing = draw(redraw);
    hit.dataset.rules = drawing.rules.join(" ");
    hit.toggleAttribute("data-sure", isAnswer && drawing.isVerdict);
    if (drawing.winner) hit.dataset.winner = drawing.winner;
    else delete hit.dataset.winner;

    const referee = h(
      "a.action",
      { href: siteUrl(`${GAME_PAGES.referee}?game=${game.name}`) },
      "Open it in the referee",
    );
    const { form, answers } = drawing;
    pack("form", 1, JSON.stringify({ game: game.name, form, answers, base: null })).then(
      (link) => (referee.hash = link),
    );
    const reasons = drawing.reasons.map(([rule, text]) => {
      const caveat = game.caveats[rule] && h("span.caveat", {}, game.caveats[rule]);
      return h(
        "li",
        {},
        h("a", { href: ruleUrl(game.name, rule) }, h("span", {}, text, " ", h("u", {}, rule), " ", caveat)),
      );
    });
    top.replaceChildren(h("p.hit-game", {}, `${game.title} · Tap to correct`), ...drawing.parts);
    verdict.replaceChildren(h("strong", {}, drawing.headline), h("p", {}, drawing.more));
    bottom.replaceChildren(drawing.choices || "", h("ul.situation-reasons", {}, reasons), referee);
    const buttons = pressed ? all(hit, "button") : [];
    const keyed = (/** @type {string | undefined} */ key) => buttons.find((button) => button.dataset.key === key);
    (keyed(pressed) ?? keyed(focus) ?? buttons[0])?.focus();
  }
  redraw();
  return hit;
}
