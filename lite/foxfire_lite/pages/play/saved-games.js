// The play page's games in this browser, each under a key of its own. docs/formats.md describes the format.

import { stored, storedNames } from "../../web/lib/storage.js";

/**
 * @typedef {object} SavedGame
 * @property {string} game
 * @property {string} record
 * @property {string} opponent A bot's level, "hot-seat" or "both-sides".
 * @property {number} seat
 * @property {string} outcome Empty until the end.
 * @property {number} time When it last changed, in milliseconds since 1970.
 */

const PREFIX = "game:";
const VERSION = 1;

/** @param {string} id */
const slot = (id) => stored(PREFIX + id, VERSION);

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
export const keyOf = (/** @type {string} */ id) => slot(id).key;
export const deleteGame = (/** @type {string} */ id) => slot(id).remove();
/** @type {(id: string, game: SavedGame) => boolean} Tells whether it worked. */
export const writeGame = (id, game) => slot(id).write(game);

/**
 * @param {string} id
 * @returns {SavedGame | undefined}
 */
export function readGame(id) {
  const game = slot(id).read();
  const isWhole = [game?.game, game?.record, game?.opponent, game?.outcome].every((part) => typeof part === "string");
  return isWhole && Number.isFinite(game.time) ? game : undefined;
}

/** The games, the latest first, and how many more a newer Foxfire has saved. */
export function savedGames() {
  const ids = storedNames(PREFIX).map((name) => name.slice(PREFIX.length));
  const games = ids.flatMap((id) => {
    const game = readGame(id);
    return game ? [{ id, game }] : [];
  });
  return {
    games: games.sort((a, b) => b.game.time - a.game.time),
    newer: ids.filter((id) => slot(id).isNewer()).length,
  };
}

/**
 * Saves one table's game as it goes. It never overwrites another tab's moves, a finished game, or the game before
 * "New game": in each case this game gets a new id instead.
 * @param {string} id
 * @param {string} record What the table starts from.
 */
export function gameSaver(id, record) {
  /** @type {Map<string, { id: string, record: string }>} What this table last saved of each of its games. */
  const lastSaved = new Map([[startOf(record), { id, record }]]);
  /** @type {Map<string, string>} The ids of the finished games that this table has gone back from, by record. */
  const finished = new Map();

  /** @param {SavedGame} game */
  return function save(game) {
    const last = lastSaved.get(startOf(game.record)) ?? { id: newId(), record: game.record };
    lastSaved.set(startOf(game.record), last);
    const { record: storedRecord, outcome } = readGame(last.id) ?? {};
    const isChangedElsewhere =
      storedRecord !== undefined && storedRecord !== last.record && storedRecord !== game.record;
    if (isChangedElsewhere && game.record === last.record) return { id: last.id, state: "behind" };
    const isLeavingTheEnd = outcome && storedRecord && storedRecord !== game.record;
    if (isLeavingTheEnd) finished.set(storedRecord, last.id);
    const sameEnd = finished.get(game.record);
    if (sameEnd && !isChangedElsewhere && !outcome) deleteGame(last.id); // Replayed to the same end: keep one copy.
    if (sameEnd || isChangedElsewhere || isLeavingTheEnd || slot(last.id).isNewer()) last.id = sameEnd ?? newId();
    if (!writeGame(last.id, game)) return { id: last.id, state: "unsaved" };
    last.record = game.record;
    return { id: last.id, state: isChangedElsewhere ? "split" : "saved" };
  };
}

/**
 * A record up to its seed, which stays the same throughout a game and so identifies it.
 * @param {string} record
 */
const startOf = (record) => record.match(/^[^]*?^seed:.*/m)?.[0] ?? "";
