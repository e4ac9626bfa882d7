// Finds the entry that a query names outright, which goes before any that is only ranked.

import { plain } from "./search-words.js";

/** @typedef {import("./search.js").Entry} Entry */
/** @typedef {import("./search.js").Hit} Hit */

/**
 * @param {Entry[]} entries
 * @param {(query: string) => string} withoutGame
 * @returns {(query: string) => Hit[]} The entries whose id, name or question the query is, word for word.
 */
export function exactMatches(entries, withoutGame) {
  /** @type {Map<string, Hit[]>} */
  const byKey = new Map();
  for (const entry of entries) {
    const { kind, title, rules = [], asked = [] } = entry;
    const rule = kind === "question" && entries.find((other) => other.rules?.[0] === rules[0]);
    /** @type {Hit} */
    const hit = rule && rules.length ? { entry: rule, question: entry, nearness: "same" } : { entry };
    const page = [title, ...asked];
    const names = { rule: rules, card: [...rules, title], question: [title], lesson: [], tonight: page, box: [title] };
    for (const key of new Set(names[kind].map(plain))) byKey.set(key, [...(byKey.get(key) ?? []), hit]);
  }
  return (query) => byKey.get(plain(query)) ?? byKey.get(plain(withoutGame(query))) ?? [];
}
