// The Share button, and the ways it offers to take a game elsewhere. Only Copy as Python needs the engine.
// The style is in base.css.
//
//     const share = shareBar();
//     page.append(share.element);
//     showTable(place, spec, { onChange: (report) => share.update(report.record) });

import { choose } from "./choose.js";
import { copier } from "./copy.js";
import { arrival } from "./fetching.js";
import { latestOnly } from "./latest.js";
import { gameLinks } from "./links.js";
import { h } from "./dom.js";
import { HOT_SEAT, withPlayers } from "./players.js";

const OPEN_IN = {
  referee: "Change a card",
  play: "Play on from here",
  notebook: "Open in a notebook",
  study: "Make a question of this",
};

/**
 * @param {{ here?: "referee" | "play" }} [options] The page that the bar is on. A copied link leads back to it, or
 *   else to the referee.
 */
export function shareBar({ here } = {}) {
  /** @type {Awaited<ReturnType<typeof gameLinks>> | undefined} */
  let links;
  /** @type {string | null} */
  let wanted = null;
  /** @type {{ record: string | null, code: string } | undefined} */
  let python;
  let isBetweenTwo = false;
  const begin = latestOnly();

  const { status, manualCopy, copyButton } = copier();
  const anchors = Object.entries(OPEN_IN)
    .filter(([page]) => page !== here)
    .map(([page, label]) => h("a.action", { "data-open": page, onclick: page !== "play" && askBothPlayers }, label));
  const buttons = h(
    "div.share-buttons",
    {},
    anchors,
    copyButton("Copy link", "The link", () => links?.[here ?? "referee"]),
    copyButton("Copy embed code", "The code for your own web page", () => links && embedCode(links.embed)),
    copyButton("Copy as Python", "The Python", () => (python?.record === wanted ? python.code : writePython())),
  );
  const secrets = h("p.note", {}, "A link, or the Python, shows every secret: both hands, and the cards to come.");
  const close = h("button.action", { type: "button", onclick: () => sheet.close() }, "Close");
  const head = h("div.share-head", {}, h("strong", {}, "Take this position elsewhere"), close);
  /** @type {HTMLDialogElement} */
  const sheet = h(
    "dialog.box.choose",
    { "aria-label": "Share", closedby: "any" },
    head,
    buttons,
    status,
    manualCopy,
    secrets,
  );
  const open = h(
    "button.action",
    { type: "button", "aria-haspopup": "dialog", onclick: () => sheet.showModal() },
    "Share",
  );
  const bar = h("div.share", { hidden: true }, open, sheet);

  async function writePython() {
    const record = wanted;
    const { call } = await arrival(import("../python/engine.js"));
    python = { record, code: await call("games.as_python", { text: record }) };
    return python.code;
  }

  /** @param {MouseEvent} click On a link to a page that shows both hands. */
  async function askBothPlayers(click) {
    if (!isBetweenTwo) return;
    click.preventDefault();
    const { href, target } = /** @type {HTMLAnchorElement} */ (click.currentTarget);
    if (await choose("That page shows both hands.", ["We both agree"])) window.open(href, target || "_self");
  }

  /**
   * @param {string | null} game The record to share, or null to hide the bar.
   * @param {import("./players.js").Players} [players] The link then opens with the same seat and opponent.
   */
  async function update(game, players) {
    const record = game && players ? withPlayers(game, players) : game;
    isBetweenTwo = players?.opponent === HOT_SEAT;
    if (record === wanted) return;
    wanted = record;
    const isCurrent = begin();
    bar.ariaBusy = "true";
    let problem = "";
    const made = record ? await gameLinks(record).catch((error) => void (problem = error.message)) : undefined;
    if (!isCurrent()) return;
    links = made;
    for (const anchor of anchors) anchor.href = Reflect.get(made ?? {}, anchor.dataset.open ?? "") ?? "";
    status.textContent = problem;
    manualCopy.hidden = true;
    buttons.hidden = !made;
    bar.hidden = !record;
    if (!record) sheet.close();
    bar.ariaBusy = "false";
  }

  return { element: bar, update, open: () => sheet.showModal() };
}

/**
 * Open the same ways for a table that has no bar under it.
 * @param {string} record
 * @param {import("./players.js").Players} [players]
 */
export async function shareOnce(record, players) {
  const { element, update, open } = shareBar();
  element.firstElementChild?.remove();
  element.addEventListener("close", () => element.remove(), { capture: true });
  document.body.append(element);
  await update(record, players);
  open();
  return element;
}

/** @param {string} address */
function embedCode(address) {
  return h("iframe", { title: "A Foxfire table", width: "100%", height: 780, loading: "lazy", src: address }).outerHTML;
}
