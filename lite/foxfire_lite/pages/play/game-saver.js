// Saves one table's game as it goes, and decides when it has become another game.

import { isNewerGame, newId, readGame, removeCopy, savedGames, writeGame } from "./saved-games.js";

/** @typedef {import("./saved-games.js").SavedGame} SavedGame */

/**
 * It never overwrites another tab's moves, a finished game, or the game before "New game" or "Try again from here".
 * In each case the game on the table gets a new id instead.
 * @param {string} id
 * @param {string} record What the table starts from.
 */
export function gameSaver(id, record) {
  /**
   * @param {SavedGame} game
   * @param {boolean} isRetry Whether the table has just gone back to a decision of a review.
   * @returns {{ id: string, state: "saved" | "unsaved" | "behind" | "split" }}
   */
  return function save(game, isRetry) {
    const before = readGame(id);
    const isChangedElsewhere = before !== undefined && before.record !== record && before.record !== game.record;
    if (isChangedElsewhere && game.record === record) return { id, state: "behind" };
    const losesMoves = !game.record.startsWith(record);
    const twin = game.record === record ? undefined : twinOf(game);
    const isAnotherGame = losesMoves && (isRetry || before?.outcome || startOf(game.record) !== startOf(record));
    const isReplayedToSameEnd = twin && twin !== id && game.outcome && !losesMoves && !isChangedElsewhere;
    if (isReplayedToSameEnd) removeCopy(id);
    // The game that is left will open at its end, and not where the player had gone back to.
    if (isAnotherGame && before && !isChangedElsewhere) writeGame(id, { ...before, session: undefined });
    if (twin) id = twin;
    else if (isAnotherGame || isChangedElsewhere || isNewerGame(id)) id = newId();
    if (!writeGame(id, game)) return { id, state: "unsaved" };
    record = game.record;
    return { id, state: isChangedElsewhere ? "split" : "saved" };
  };
}

/**
 * The id under which this very game is saved already, as when undo leads back to the game before "New game".
 * @param {SavedGame} game
 */
const twinOf = ({ record, opponent }) =>
  savedGames().games.find(({ game }) => game.record === record && game.opponent === opponent)?.id;

/**
 * A record up to its seed, which stays the same throughout a game and so identifies it.
 * @param {string} record
 */
const startOf = (record) => record.match(/^[^]*?^seed:.*/m)?.[0] ?? "";
