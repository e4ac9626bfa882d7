// The play page's games in this browser, each under a key of its own. docs/formats.md describes the format.

import { kept } from "../../web/lib/kept.js";
import { stored, storedNames } from "../../web/lib/storage.js";

/**
 * @typedef {object} SavedGame
 * @property {string} game
 * @property {string} [variant] Its name, if the game is of one.
 * @property {string} record As far as it has been played, even while the player is looking back.
 * @property {object} [session] With the record, this makes the table's snapshot.
 * @property {string} [standing] Such as the round and the score.
 * @property {string} opponent A bot's level, "hot-seat", "both-sides" or "by-link".
 * @property {string} [status] In a game by link, what it is waiting for.
 * @property {number} [moves] In a game by link, how many have been made.
 * @property {number} seat
 * @property {string} outcome Empty until the end.
 * @property {number} time When it last changed, in milliseconds since 1970.
 */

const PREFIX = "game:";
const VERSION = 1;
const MOST_DELETED = 5;
const DAY_MS = 24 * 60 * 60 * 1000;

const bin = kept("deleted games", 1);

export const savedName = (/** @type {string} */ id) => PREFIX + id;

/** @param {string} id */
const slot = (id) => stored(savedName(id), VERSION);

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
export const keyOf = (/** @type {string} */ id) => slot(id).key;
export const isNewerGame = (/** @type {string} */ id) => slot(id).isNewer();
/** Remove a game whose every move is also in another. */
export const removeCopy = (/** @type {string} */ id) => slot(id).remove();

/**
 * @param {string} id
 * @param {SavedGame} game
 * @returns {boolean} Whether it worked.
 */
export function writeGame(id, game) {
  if (slot(id).write(game)) return true;
  bin.write(undefined); // Storage may be full of games that were deleted to make room.
  return slot(id).write(game);
}

/** @param {any} game */
function isGame(game) {
  const isWhole = [game?.game, game?.record, game?.opponent, game?.outcome].every((part) => typeof part === "string");
  return isWhole && Number.isFinite(game.time);
}

/**
 * @param {string} id
 * @returns {SavedGame | undefined}
 */
export function readGame(id) {
  const game = slot(id).read();
  return isGame(game) ? game : undefined;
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
 * Delete a game. The last few can be brought back for a day.
 * @param {string} id
 */
export function deleteGame(id) {
  const game = readGame(id);
  slot(id).remove();
  if (game) bin.write([{ id, game, time: Date.now() }, ...deletedGames()].slice(0, MOST_DELETED));
}

/** @returns {{ id: string, game: SavedGame, time: number }[]} The latest first. */
export function deletedGames() {
  const entries = bin.read();
  return Array.isArray(entries)
    ? entries.filter((entry) => isGame(entry?.game) && Date.now() - entry.time < DAY_MS)
    : [];
}

/** Bring back the game that was deleted last. */
export function undeleteGame() {
  const entries = deletedGames();
  if (!entries.length) return;
  const [{ id, game }, ...older] = entries;
  bin.write(older); // First, to make room.
  if (!slot(readGame(id) ? `${id}-${newId()}` : id).write(game)) bin.write(entries);
}
