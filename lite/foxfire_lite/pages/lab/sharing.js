// A variant's link, and the buttons that pass it on. docs/formats.md describes it.

import { copier } from "../../web/lib/copy.js";
import { byId, h } from "../../web/lib/dom.js";
import { pack } from "../../web/lib/links.js";
import { siteUrl } from "../../web/lib/site.js";

const NOTEBOOK = "jupyter/notebooks/index.html?path=shared-variant.ipynb";

/** @type {string | null} */
let address = null;
/** @type {((address: string) => void)[]} Taps that came before the link was ready. */
let waiting = [];

/**
 * The fragment that holds a variant, and the measurement to repeat.
 * @param {import("./types.js").Recipe} recipe
 * @param {import("./types.js").Description} description
 * @param {import("./types.js").Run | null} run
 */
export const linkOf = (recipe, { base, changes }, run) =>
  pack("lab", 1, JSON.stringify({ ...recipe, base, changes, run }));

/** @param {string | null} link Null while there is none that is up to date. */
export function offerLink(link) {
  address = link && `${siteUrl("lab/index.html")}#${link}`;
  for (const anchor of [byId("notebook"), byId("result-notebook")]) {
    if (link) anchor.href = `${siteUrl(NOTEBOOK)}#${link}`;
    else anchor.removeAttribute("href");
  }
  for (const { status } of copiers) status.textContent = "";
  if (!address) return;
  for (const give of waiting) give(address);
  waiting = [];
}

/** @returns {string | Promise<string>} */
const whenReady = () => address ?? new Promise((give) => waiting.push(give));

/**
 * @param {string} id Of a row of buttons.
 * @param {string} label
 */
function addButtons(id, label) {
  const { status, manualCopy, copyButton } = copier();
  // Closing the phone's list of apps rejects, and is no fault.
  const onclick = async () => navigator.share({ url: await whenReady() }).catch(() => {});
  byId(id).prepend(copyButton(label, "The link", whenReady));
  if ("share" in navigator) byId(id).prepend(h("button.action", { type: "button", onclick }, "Send to a friend"));
  byId(id).after(status, manualCopy);
  return { status };
}

const copiers = [addButtons("sharing", "Copy link"), addButtons("result-sharing", "Copy a link to this result")];
