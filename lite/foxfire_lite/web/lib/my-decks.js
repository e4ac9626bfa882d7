// "My decks": the decks that a person has made, kept in this browser. docs/formats.md describes them and their links.

import { kept, keptNames } from "./kept.js";
import { pack } from "./links.js";

/**
 * @typedef {object} Deck
 * @property {string} game
 * @property {string} text Its deck list, just as it was typed.
 * @property {string} [name] What its owner calls it.
 * @property {string} [title] What its list calls it.
 * @property {number} [problems] How many the list has, once the engine has seen it.
 * @property {string[]} [earlier] The lists that the builder's Undo leads back to, the oldest first.
 * @property {string} [lesson] The lesson's builder that it was begun in.
 * @property {number} [time] When it was last changed, or deleted.
 *
 * @typedef {Deck & { id: string, label: string }} Listed No two decks of a list have the same label.
 */

export const LONGEST_NAME = 80;
const MOST_DELETED = 20;
const START = "deck:";
const UNDO_START = `undo:${START}`;

/** @type {Map<string, ReturnType<typeof kept>>} If storage is blocked, a deck lasts as long as its slot. */
const slots = new Map();

/** @param {string} id */
function slot(id) {
  const found = slots.get(id) ?? kept(START + id, 1, "your decks");
  slots.set(id, found);
  return found;
}

/** An id begins with the time, so that ids sort by age. */
export const newDeckId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @type {(value: any) => Deck | undefined} */
const asDeck = (value) => (typeof value?.game === "string" && typeof value.text === "string" ? value : undefined);

/** @param {string} id */
export const readDeck = (id) => asDeck(slot(id).read());

/** @type {(id: string, deck: Deck) => boolean} */
export const writeDeck = (id, deck) => slot(id).write(deck);

/** @type {(id: string, listener: () => void) => void} */
export const onDeckChangeElsewhere = (id, listener) => slot(id).onChangeElsewhere(listener);

/**
 * @param {Deck} deck
 * @returns {string} Its id. A deck that is kept already is not added again.
 */
export function addDeck(deck) {
  const same = myDecks().find(({ game, text }) => game === deck.game && text === deck.text);
  const id = same?.id ?? newDeckId();
  if (!same) writeDeck(id, { ...deck, time: Date.now() });
  return id;
}

/** The decks, the last changed first. */
export const myDecks = () => listed(START, readDeck);

/** The decks that can be brought back, the last deleted first. */
export const deletedDecks = () =>
  listed(UNDO_START, (id) => (readDeck(id) ? undefined : asDeck(slot(id).readReplaced())));

export const countNewerDecks = () => idsAfter(START).filter((id) => slot(id).isNewer()).length;

/** @param {string} id */
export function deleteDeck(id) {
  const deck = readDeck(id);
  if (!deck) return;
  writeDeck(id, { ...deck, time: Date.now() });
  slot(id).replace(undefined);
  for (const old of deletedDecks().slice(MOST_DELETED)) slot(old.id).forgetUndo();
}

/** @param {string} id */
export function restoreDeck(id) {
  if (!readDeck(id)) slot(id).undo();
  slot(id).forgetUndo();
}

/**
 * The part of a deck's link after its `#`.
 * @param {Deck} deck
 */
export const deckFragment = ({ game, name = "", text }) => pack("deck", 1, JSON.stringify({ game, name, text }));

/** @param {string} fragment */
export const isDeckFragment = (fragment) => fragment.startsWith("deck.");

/** @param {string} start */
const idsAfter = (start) => [
  ...new Set([...keptNames(start).map((name) => name.slice(start.length)), ...slots.keys()]),
];

/**
 * @param {string} start
 * @param {(id: string) => Deck | undefined} read
 * @returns {Listed[]}
 */
function listed(start, read) {
  /** @type {Listed[]} */
  const found = [];
  for (const id of idsAfter(start).sort()) {
    const deck = read(id);
    if (!deck) continue;
    const name = String(deck.name ?? "").trim() || String(deck.title || "Unnamed deck").slice(0, LONGEST_NAME);
    let label = name;
    for (let copy = 2; found.some((other) => other.label === label); copy += 1) label = `${name} (${copy})`;
    found.push({ ...deck, id, label });
  }
  return found.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}
