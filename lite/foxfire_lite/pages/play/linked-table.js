// The table of a game by link. It saves each move, and hands the turn's link to a messenger.

import { keptGame } from "./linked-games.js";
import { copier } from "../../web/lib/copy.js";
import { byId, h } from "../../web/lib/dom.js";
import { GAME_PAGES } from "../../web/lib/links.js";
import { BY_LINK } from "../../web/lib/players.js";
import { shareBar } from "../../web/lib/share.js";
import { siteUrl } from "../../web/lib/site.js";
import { keepInTab } from "../../web/lib/tab-state.js";
import { showTable } from "../../web/python/table-host.js";

/** @typedef {import("./linked-games.js").LinkedGame} LinkedGame */

/** @param {LinkedGame | undefined} game All that another tab must not overwrite. */
const progressOf = (game) => `${game?.record} ${game?.session?.is_sent}`;

/**
 * @param {import("./linked-games.js").Arrival} arrival
 * @param {{ isCurrent: () => boolean, catchUp: () => void }} page `catchUp` opens the saved game afresh.
 */
export async function showLinkedTable({ id, linked, note }, { isCurrent, catchUp }) {
  const { game, seat, record, session } = linked;
  const saved = keptGame(id);
  const whenOver = shareBar();
  const closing = new AbortController();
  let lastSaved = progressOf(saved.read());
  let link = "";

  /** Each link opens a tab of its own, so there are often older ones. Such a tab saves nothing and sends nothing. */
  function isBehind() {
    if (progressOf(saved.read()) === lastSaved) return false;
    byId("table").inert = true;
    showNote(["This game has changed in another tab. Catch up before you play or send a link."], "Catch up", catchUp);
    return true;
  }

  /** @param {import("../../web/python/table-host.js").Report} report */
  function onChange({ scene, snapshot, summary, link: fragment }) {
    if (!snapshot || !isCurrent() || isBehind()) return;
    link = `${siteUrl(GAME_PAGES.play)}#${fragment}`;
    keepInTab({}, { saved: id });
    const latest = { game, ...snapshot, ...summary, opponent: BY_LINK, seat, status: scene.by_link };
    const { time, ...before } = saved.read() ?? {};
    saved.write({ ...latest, time: JSON.stringify(latest) === JSON.stringify(before) ? time : Date.now() });
    lastSaved = progressOf(saved.read());
    whenOver.update(scene.outcome && scene.by_link !== "send" ? snapshot.record : null);
  }

  /** @param {import("../../web/python/host.js").Intent} intent */
  function onIntent(intent) {
    if (intent.do === "advance" || isBehind()) return;
    hideNote();
    if (intent.do === "send") send(link);
  }

  const spec = { game, record, seat, opponent: BY_LINK, kept: { record, session } };
  const table = await showTable(byId("table"), spec, { onChange, onIntent });
  if (!isCurrent()) return table;
  addEventListener("storage", isBehind, { signal: closing.signal });
  byId("by-link").append(whenOver.element);
  byId("by-link").hidden = false;
  if (note && !isBehind()) showNote([note]);

  function remove() {
    closing.abort();
    table.remove();
    whenOver.element.remove();
    hideNote();
    byId("by-link").hidden = true;
    byId("table").inert = false;
  }
  return { ...table, remove };
}

/**
 * Offer the link to the device's messengers, or else copy it. Browsers allow both only in the moment of a tap.
 * @param {string} url
 */
async function send(url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return; // The player closed the list of messengers.
    const { status, manualCopy, copyButton } = copier();
    showNote([status, manualCopy, "Paste it in a message to your friend."]);
    copyButton("", "The link", () => url).click();
  }
}

/**
 * A note over the table's panel, where it hides no card and moves no part of the table.
 * @param {(string | HTMLElement)[]} parts
 */
function showNote(parts, label = "Close", onclick = hideNote) {
  byId("link-note").replaceChildren(h("div", {}, parts), h("button.action", { type: "button", onclick }, label));
}

function hideNote() {
  byId("link-note").replaceChildren();
}
