// The types that this folder's scripts share. No page loads this file.

/**
 * @typedef {object} Game One entry of situations.json. See also foxfire/core/hooks/situations.py.
 * @property {string} name
 * @property {string} title
 * @property {Record<string, string>} suits Each name, by its letter.
 * @property {{ card: string, rank: number, suit: string, character: string }[]} faces The first suit, from rank 1 up.
 * @property {Record<string, string>} nicknames
 * @property {string} otherPlayer
 * @property {string} trickRule
 * @property {number[]} swappers
 * @property {string} swapRule
 * @property {number[]} wild
 * @property {Count[]} counts
 * @property {Line[]} lines Every sentence, once. The tables hold their indexes.
 * @property {Record<string, [winner: number, results: number[], reasons: number[]][][]>} tricks By the pattern of the
 *   suits (see situations.py), then the led rank, then the answer's.
 * @property {string[][]} follows By the rank that is led in the first suit, then the answer. Each letter is for another
 *   card in the hand, and "a" is the first of `followings`.
 * @property {[isAllowed: boolean, rules: string[]][]} followings
 * @property {Record<string, [total: string, reasons: number[]][]>} scores By the counts, with spaces between them.
 * @property {Record<string, string>} statements
 * @property {Record<string, string>} caveats
 */

/** @typedef {[rule: string, text: string]} Line Its gaps are {south}, {north}, {led}, {answer} and {trump}. */

/**
 * @typedef {object} Count
 * @property {string} field
 * @property {string} label
 * @property {string[]} words
 * @property {number[]} values
 * @property {number | null} usual
 * @property {number | null} seat
 * @property {number} shared
 * @property {boolean} is_ordinal
 * @property {number} hands
 */

/**
 * @typedef {object} Card As far as it is known.
 * @property {number} rank 0 if it is unknown.
 * @property {string} suit A letter, "" if it is unknown, "trump", "plain" for no trump, "same" as the other card, or
 *   "off" for another suit than that.
 * @property {string} [owner] "me", or the word for somebody else.
 */

/**
 * @typedef {object} Trick What was understood.
 * @property {Card[]} cards The lead, and then the answer if there is one.
 * @property {Card[]} hand What the follower holds.
 * @property {string} trump When the trick is judged, or "" if that is unknown.
 * @property {string} oldTrump Before any swap, or "".
 * @property {boolean} isSwapped
 * @property {"said" | "assumed" | "unknown"} order How far it is known that the first card was led.
 * @property {string} doubt Why the cards have to be confirmed before there is a verdict, or "".
 */

/** @typedef {{ led: Card, answer: Card, trump: string, isReversed: boolean }} Case A trick with nothing unknown. */

/** @typedef {(face: object) => HTMLElement} DrawCard */

export {};
