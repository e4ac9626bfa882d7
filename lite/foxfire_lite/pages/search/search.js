// Finds the rules that answer a player's words, among the entries of search.json: see search.py.

import { exactMatches } from "./exact-matches.js";
import { sum } from "./matching.js";
import { wordsOf } from "./search-words.js";
import { shelfIndex } from "./shelf-index.js";
import { speller } from "./spelling.js";
import { nameReader, showsSignOf, whyNotCovered } from "./which-game.js";

/**
 * @typedef {object} Entry
 * @property {"rule" | "card" | "question" | "lesson" | "tonight" | "box"} kind
 * @property {string} game Its shelf, which is usually a game's name.
 * @property {string} title
 * @property {string} text
 * @property {string} url
 * @property {string[]} [rules] A rule's own id, or those that a lesson rests on.
 * @property {string} [caveat]
 * @property {string[]} [asked] Ways in which people ask for it.
 * @property {string} [elsewhere] The address of another edition's answer, if that may differ.
 * @property {string} [lacks] What that edition does not have. Then `elsewhere` is the page of what changed.
 * @property {boolean} [isUnanswered] Whether that edition has no answer to show. `elsewhere` is that page then too.
 * @property {string} [more] Other words to find it by.
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string[]} names What people call it.
 * @property {string[]} editionNames What they call this edition of it.
 * @property {string[]} onlyHere Words that its other editions do not use.
 * @property {string[]} onlyCards The cards that its other editions lack.
 * @property {boolean} hasPairs
 * @property {string[]} signs Words that no other game uses.
 * @property {string[][]} synonyms
 * @property {Record<string, string>} numbers The number of each card that also goes by one.
 * @property {Record<string, string>} words Its glossary.
 * @property {string[]} expansions Names from its expansions.
 * @property {string[]} notCovered Questions about it that its rules do not answer.
 *
 * @typedef {object} Searchable
 * @property {Record<string, string>} shelves Their titles.
 * @property {Game[]} games
 * @property {Entry[]} entries
 * @property {string[]} notCovered
 * @property {string[]} otherGames
 * @property {string[]} foreignWords
 *
 * @typedef {object} Hit
 * @property {Entry} entry
 * @property {Entry} [question] The lesson that answers this rule and is nearest to the query.
 * @property {"same" | "close" | "related"} [nearness] How near that is.
 * @property {[string, string]} [meaning] A word that the query asks about, and its meaning.
 *
 * @typedef {object} Wish Which game to search. Each is a name, or "" for any.
 * @property {string} [fixed] Whatever the query says.
 * @property {string} [chosen] Unless the query names another.
 * @property {string} [likely] Unless the query's words are those of another.
 *
 * @typedef {object} Found
 * @property {string} game The game that was searched, or "" for all.
 * @property {string} given The same, but "" also if only the query's words hinted at the game.
 * @property {boolean} isOutside Whether it names another game or an expansion, or is in another language.
 * @property {Hit[]} hits The best first.
 * @property {boolean} isSure Whether the first is put forward as the answer.
 * @property {string} notCovered Why the rules here do not answer it, if they seem not to.
 */

const SHOWN = 4;
/** The chance of being right at which a hit is put forward as the answer. */
const SURE = 0.8;
/** What a game's entries gain, in log-odds, if the query has one of its signs, and if it was the last one used. */
const [SIGN, LIKELY] = [5, 4];
/** Games share many questions. With no game known, a sure hit must lead every other game's by this, in log-odds. */
const CLEAR_LEAD = 5.5;
/** A hit this far below the first, in log-odds, is not worth showing. */
const FAR_BELOW = 14;
/** How like the query a lesson's question must be to lead its rule's hit, and to be mentioned in it. */
const [CLOSE, RELATED] = [0.7, 0.3];
/** A lesson is also found by general wordings, such as "what does the 3 do", which its own question does not answer. */
const CLOSE_TITLE = 0.45;
const MOST_WORDS = 60;

/**
 * @param {Searchable} searchable With one edition of each game.
 * @param {(query: string) => string} withoutEdition
 */
export async function finder(searchable, withoutEdition) {
  const { games, entries } = searchable;
  /** @type {Map<string, ReturnType<typeof shelfIndex>>} */
  const indexes = new Map();
  for (const shelf of new Set(entries.map(({ game }) => game))) {
    const own = entries.filter(({ game }) => game === shelf);
    indexes.set(shelf, shelfIndex(own, gameNamed(shelf), searchable.notCovered));
    await new Promise((resolve) => setTimeout(resolve)); // The user may be typing.
  }
  const readGames = nameReader(games);
  const readNames = (/** @type {string} */ query) => readGames(withoutEdition(query));
  const mend = speller(
    wordsOf(games.flatMap(({ signs }) => signs).join(" ")),
    wordsOf(entries.flatMap(({ title, text, asked = [] }) => [title, text, ...asked]).join(" ")),
  );
  const isKnown = (/** @type {string} */ word) => [...indexes.values()].some(({ knows }) => knows(word));
  const indexOf = (/** @type {Entry} */ { game }) => /** @type {ReturnType<typeof shelfIndex>} */ (indexes.get(game));

  /** @param {string} name */
  function gameNamed(name) {
    return games.find((game) => game.name === name);
  }

  /**
   * The entries of these shelves, the best first, with whether the first is sure and the chance that none is right.
   * @param {string} text
   * @param {string[]} shelves
   * @param {(shelf: string) => number} gain
   */
  function rank(text, shelves, gain) {
    const scores = shelves.flatMap((shelf) =>
      (indexes.get(shelf)?.score(text) ?? []).map(({ entry, score }) => ({ shelf, entry, score: score + gain(shelf) })),
    );
    const found = scores.filter(({ entry }) => entry).sort((a, b) => b.score - a.score);
    if (!found.length) return { best: [], isSure: false, chanceOfNone: 1 };
    const none = scores.find(({ shelf, entry }) => !entry && shelf === found[0].shelf)?.score ?? 0;
    const odds = (/** @type {number} */ score) => Math.exp(score - found[0].score);
    const total = odds(none) + sum(found.map(({ score }) => odds(score)));
    const near = found.slice(0, SHOWN).filter(({ score }) => score > found[0].score - FAR_BELOW);
    const hasRival = found.some(({ shelf, score }) => shelf !== found[0].shelf && score > found[0].score - CLEAR_LEAD);
    const isSure = 1 / total >= SURE && !hasRival;
    return { best: near.flatMap(({ entry }) => entry ?? []), isSure, chanceOfNone: odds(none) / total };
  }

  /**
   * The game that a query seems to be about, when nobody has said.
   * @param {string} text
   * @param {string} likely
   */
  function guessGame(text, likely) {
    const signed = games.filter((game) => showsSignOf(game, text)).map(({ name }) => name);
    const gain = (/** @type {string} */ shelf) => SIGN * +signed.includes(shelf) + LIKELY * +(shelf === likely);
    const ranking = rank(text, [...indexes.keys()], gain);
    const first = ranking.best[0]?.game ?? likely;
    return { game: gameNamed(first) && gain(first) ? first : "", ranking };
  }

  /**
   * @param {Entry} entry
   * @param {string} text
   * @returns {Hit}
   */
  function hitFor(entry, text) {
    const { question, likeness = 0, titleLikeness = 0 } = indexOf(entry).nearestQuestion(entry, text) ?? {};
    const isClose = likeness >= CLOSE && titleLikeness >= CLOSE_TITLE;
    return likeness < RELATED ? { entry } : { entry, question, nearness: isClose ? "close" : "related" };
  }

  /**
   * The glossary's word, if the query is that word or asks what it means.
   * @param {Entry} entry
   * @param {string} text
   */
  function meaningAsked(entry, text) {
    const { termsOf } = indexOf(entry);
    const asked = String(termsOf(text.replace(/^(whats|what is|what are|what does|define) | mean(s|ing)?$/g, "")));
    return Object.entries(gameNamed(entry.game)?.words ?? {}).find(([word]) => String(termsOf(word)) === asked);
  }

  const exactly = exactMatches(entries, (query) => readNames(query).rest);

  /**
   * @param {string} query
   * @param {Wish} wish
   * @returns {Found}
   */
  return function find(query, { fixed, chosen, likely = "" }) {
    const outside = whyNotCovered(searchable, withoutEdition(query), isKnown);
    const { named, rest } = readNames(query);
    // Duet's title holds the name of Fox, so that name is no reason to leave Duet.
    const title = gameNamed(chosen ?? "")?.title.toLowerCase() ?? "";
    const asked = named.some(({ name }) => title.includes(name)) ? chosen : (named[0] ?? outside?.game)?.name;
    const given = fixed ?? asked ?? chosen;
    if (outside && !outside.game) {
      return { game: given ?? "", given: "", isOutside: true, hits: [], isSure: false, notCovered: outside.why };
    }

    const words = wordsOf(rest).slice(0, MOST_WORDS);
    const isTyping = (/** @type {number} */ at) => at === words.length - 1 && /\w$/.test(query);
    const text = words.map((word, at) => (outside || isKnown(word) ? word : mend(word, isTyping(at)))).join(" ");
    const guess = given === undefined ? guessGame(text, likely) : undefined;
    const matches = exactly(query).filter(({ entry }) => !given || entry.game === given);
    const meant = matches.filter(({ entry }) => entry.game === guess?.game);
    const exact = meant.length ? meant : matches;
    const game = given ?? (matches.length && !meant.length ? "" : (guess?.game ?? ""));
    const ranking = (!game && guess?.ranking) || rank(text, game ? [game] : [...indexes.keys()], () => 0);

    const onlyNamesGame = named.length > 0 && !words.length;
    const lessons = entries.filter((entry) => entry.game === game && entry.kind === "lesson");
    const best = onlyNamesGame ? lessons : ranking.best;
    const others = best.filter((entry) => !exact.some((hit) => hit.entry === entry));
    const ranked = others.slice(0, SHOWN).map((entry) => hitFor(entry, text));
    const hits = withEachLessonOnce([...exact, ...ranked].slice(0, SHOWN));
    if (hits.length) hits[0] = { ...hits[0], meaning: meaningAsked(hits[0].entry, text) };
    const seemsOutside = ranking.chanceOfNone > 0.5 && !exact.length && !onlyNamesGame;
    if (seemsOutside && chosen && !fixed && !asked && !outside) {
      // The chosen game has no answer, so the query may have moved on to another game's cards.
      const other = guessGame(text, "");
      if (other.game && other.ranking.chanceOfNone < 0.5)
        return { ...find(query, { fixed: other.game }), isSure: false };
    }
    return {
      game,
      given: given ?? (game === likely ? game : ""),
      isOutside: Boolean(outside),
      hits,
      isSure: !outside && (exact.length ? exact.length === 1 : ranking.isSure),
      notCovered: outside?.why ?? (seemsOutside ? "That does not seem to be covered by the rules here." : ""),
    };
  };
}

/**
 * A lesson may answer several of the rules. Only the best of them shows it.
 * @param {Hit[]} hits
 * @returns {Hit[]}
 */
function withEachLessonOnce(hits) {
  const isFirst = (/** @type {Hit} */ hit) => hit === hits.find(({ question }) => question === hit.question);
  return hits.map((hit) => (isFirst(hit) ? hit : { entry: hit.entry }));
}
