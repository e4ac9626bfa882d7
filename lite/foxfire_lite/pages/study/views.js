// The page shows one view at a time, and its address says which.

import { all, byId } from "../../web/lib/dom.js";
import { addTabEntry } from "../../web/lib/tab-state.js";

/** @typedef {{ draft?: string, step?: string, view?: string }} Address */

/**
 * @param {string} id That of the view's element.
 * @param {string} heading
 * @param {{ label: string, to: Address }} [up] The way back.
 */
export function showView(id, heading, up) {
  for (const view of all(document, "[data-view]")) view.hidden = view.id !== id;
  byId("heading").textContent = heading;
  document.title = `${heading} · Foxfire`;
  Object.assign(byId("up"), { hidden: !up, textContent: `← ${up?.label}`, search: new URLSearchParams(up?.to) });
  byId("up").onclick = (/** @type {MouseEvent} */ click) => {
    click.preventDefault();
    goTo(up?.to ?? {});
  };
}

/**
 * Go to another view, from which Back returns.
 * @param {Address} address
 */
export function goTo(address) {
  addTabEntry(address);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo({ top: 0, behavior: "instant" });
  byId("heading").focus({ preventScroll: true });
}
