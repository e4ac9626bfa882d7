// A kernel's restart stops a notebook's tables. This says so, and offers each game that was under way on the play page.

import { gameLinks } from "../lib/links.js";
import { byId, h } from "../lib/dom.js";

/** @typedef {{ table: number, title: string, record: string }} Game */

const MOST_OFFERED = 3;

/** @type {Map<number, Game>} By table, the latest move last. */
const games = new Map();

/** @param {Game} game */
export function rememberGame(game) {
  games.delete(game.table);
  games.set(game.table, game);
}

export async function showRestartNotice() {
  const latest = [...games.values()].reverse().slice(0, MOST_OFFERED);
  const links = await Promise.all(latest.map(({ record }) => gameLinks(record).catch(() => null)));
  const offers = latest.flatMap(({ title }, index) => {
    const href = links[index]?.play;
    return href ? [h("p", {}, h("a", { href, target: "_blank" }, `Carry on with your game of ${title}`))] : [];
  });
  byId("ff-restart-games").replaceChildren(...offers);
  byId("ff-restart-close").onclick = () => (byId("ff-restart").hidden = true);
  byId("ff-restart").hidden = false;
}

/** The lesson's cells have run again, so the notice is needed only if it offers a game. */
export function dropRestartNotice() {
  if (!games.size) byId("ff-restart").hidden = true;
}
