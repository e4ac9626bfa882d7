// Who sits at a table, and how a record says so. foxfire/teaching/api/games.py reads it back.

/** @typedef {{ opponent: string, seat: number }} Players The opponent is a bot's level, or one of those below. */

export const HOT_SEAT = "hot-seat";
export const BOTH_SIDES = "both-sides";
export const BY_LINK = "by-link";
export const SEAT_NAMES = ["South", "North"];

/**
 * @param {string} record
 * @param {Players} players
 */
export const withPlayers = (record, { opponent, seat }) =>
  `${record}# played as ${SEAT_NAMES[seat]} against ${opponent}\n`;
