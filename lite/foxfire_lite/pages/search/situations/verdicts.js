// Looks up what the engine said. Whatever is unknown is tried every way, and only what all the ways agree on is said.

/**
 * @typedef {import("./types.js").Card} Card
 * @typedef {import("./types.js").Case} Case
 * @typedef {import("./types.js").Game} Game
 * @typedef {import("./types.js").Trick} Trick
 *
 * @typedef {object} Verdict
 * @property {Card[]} cards With whatever follows from the rest filled in.
 * @property {Card[]} hand Likewise.
 * @property {string} trump Likewise.
 * @property {string} missing What to ask for: "order", "trump", "card 0", "card 1", or "" for nothing.
 * @property {boolean} isImpossible
 * @property {number | undefined} winner The index of the card that wins.
 * @property {boolean[] | undefined} allowed For each card of the hand.
 * @property {boolean} isRefused Whether the hand forbids the answer.
 * @property {import("./types.js").Line[]} results
 * @property {import("./types.js").Line[]} reasons
 * @property {string[]} rules
 */

/** @type {<T>(values: T[]) => T | undefined} */
export const agreed = (values) => (values.every((value) => value === values[0]) ? values[0] : undefined);

/** @type {<T>(lists: T[][]) => T[]} */
const inAll = ([first = [], ...rest]) => first.filter((item) => rest.every((list) => list.includes(item)));

/** @type {(a: Card, b: Card) => boolean} */
const isSame = (a, b) => a.rank === b.rank && a.suit === b.suit;

/** @type {(game: Game, card: Card) => Card[]} */
function candidates(game, { rank, suit }) {
  const ranks = rank ? [rank] : game.faces.map((face) => face.rank);
  return (suit in game.suits ? [suit] : Object.keys(game.suits)).flatMap((suit) =>
    ranks.map((rank) => ({ rank, suit })),
  );
}

/** @type {(told: Card, card: Card, other: Card, trump: string) => boolean} */
function fits(told, { suit }, other, trump) {
  const kinds = { trump: suit === trump, plain: suit !== trump, same: suit === other.suit, off: suit !== other.suit };
  return Reflect.get(kinds, told.suit) ?? true;
}

/**
 * Every trick that fits what was told. `led` is its first card, even if the order `isReversed`.
 * @type {(game: Game, trick: Trick) => Case[]}
 */
function casesOf(game, { cards: [first, second], trump, order }) {
  const cases = [];
  for (const suit of trump ? [trump] : Object.keys(game.suits)) {
    for (const led of candidates(game, first)) {
      for (const answer of second ? candidates(game, second) : [led]) {
        if (!fits(first, led, answer, suit) || (second && (isSame(led, answer) || !fits(second, answer, led, suit))))
          continue;
        for (const isReversed of order === "said" ? [false] : [false, true])
          cases.push({ led, answer, trump: suit, isReversed });
      }
    }
  }
  return cases;
}

/** @type {(game: Game, one: Case) => Game["tricks"][string][number][number]} */
function recorded(game, { led, answer, trump, isReversed }) {
  const [first, second] = isReversed ? [answer, led] : [led, answer];
  const suits = [...new Set([trump, first.suit, second.suit])];
  return game.tricks[`${suits.indexOf(first.suit)}${suits.indexOf(second.suit)}`][first.rank - 1][second.rank - 1];
}

/**
 * Whether a card may answer, from a hand that holds these.
 * @type {(game: Game, one: Case, card: Card, hand: Card[]) => { isAllowed: boolean | undefined, rules: string[] }}
 */
function following(game, { led, trump }, card, hand) {
  const suits = [...new Set([led.suit, ...Object.keys(game.suits)])];
  const index = (/** @type {Card} */ { rank, suit }) => suits.indexOf(suit) * game.faces.length + rank - 1;
  const ways = (/** @type {Card} */ told) =>
    candidates(game, told).filter((way) => !isSame(way, led) && fits(told, way, led, trump));
  const entries = [card, ...hand].map((other) => {
    const pairs = ways(card).flatMap((a) =>
      ways(other).map((b) => game.follows[led.rank - 1][index(a)].charCodeAt(index(b))),
    );
    return pairs.map((code) => game.followings[code - "a".charCodeAt(0)]);
  });
  const refusal = entries.find((ways) => ways.length && ways.every(([isAllowed]) => !isAllowed));
  if (refusal) return { isAllowed: false, rules: refusal[0][1] };
  const isSure = entries.every((ways) => ways.length && ways.every(([isAllowed]) => isAllowed));
  return { isAllowed: isSure || undefined, rules: entries[0][0]?.[1] ?? [] };
}

/**
 * The first unknown thing that can change the outcome by itself.
 * @type {(cases: Case[], outcomes: unknown[]) => string}
 */
function missing(cases, outcomes) {
  const parts = cases.map(({ led, answer, trump, isReversed }) => [
    led.rank + led.suit,
    answer.rank + answer.suit,
    trump,
    isReversed,
  ]);
  const names = ["card 0", "card 1", "trump", "order"];
  const matters = (/** @type {string} */ _, /** @type {number} */ at) => {
    const seen = new Map();
    return parts.some((part, index) => {
      const rest = String(part.with(at, ""));
      if (!seen.has(rest)) seen.set(rest, outcomes[index]);
      return seen.get(rest) !== outcomes[index];
    });
  };
  return names.find(matters) ?? names.find((_, at) => agreed(parts.map((part) => part[at])) === undefined) ?? "";
}

/** @type {(game: Game, trick: Trick) => Verdict} */
export function judge(game, trick) {
  const cases = casesOf(game, trick);
  const isLeadHeld = trick.hand.some((held) =>
    cases.every(({ led }) => isSame(led, { ...held, suit: held.suit === "same" ? led.suit : held.suit })),
  );
  const trump = agreed(cases.map((one) => one.trump)) ?? trick.trump;
  const cards = trick.cards.map((card, at) => ({
    ...card,
    suit: agreed(cases.map((one) => (at ? one.answer : one.led).suit)) ?? card.suit,
  }));
  const settled = (/** @type {string} */ suit) =>
    suit === "same" && cards[0].suit in game.suits ? cards[0].suit : (suit === "trump" && trump) || suit;
  const hand = trick.hand.map((card) => ({ ...card, suit: settled(card.suit) }));
  const isImpossible = !cases.length || isLeadHeld;
  /** @type {Verdict} */
  const verdict = {
    cards,
    hand,
    trump,
    missing: "",
    isImpossible,
    winner: undefined,
    allowed: undefined,
    isRefused: false,
    results: [],
    reasons: [],
    rules: [game.trickRule],
  };
  if (isImpossible || trick.doubt) return verdict;
  const stated = (/** @type {string[]} */ rules) =>
    rules.map((rule) => /** @type {import("./types.js").Line} */ ([rule, game.statements[rule]]));

  if (hand.length && trick.order === "said") {
    const rows = cases.map((one) => {
      const held = cards[1] ? [...trick.hand, one.answer] : trick.hand;
      return held.map((card) => following(game, one, card, held));
    });
    const outcomes = rows.map((row) => String(row.map(({ isAllowed }) => isAllowed)));
    const isRefused = cards.length > 1 && rows.every((row) => row.at(-1)?.isAllowed === false);
    if (cards.length === 1 || isRefused) {
      const rules = inAll(
        rows.map((row) => {
          const refused = row.filter(({ isAllowed }) => isAllowed === false);
          return [...new Set((refused.length ? refused : row).flatMap(({ rules }) => rules))];
        }),
      );
      const isKnown =
        agreed(outcomes) !== undefined &&
        rows[0].every(({ isAllowed }, at) => isAllowed !== undefined || !hand[at]?.rank);
      if (!isKnown && !isRefused) return { ...verdict, rules, missing: missing(cases, outcomes) || "card 0" };
      const allowed = hand.map((_, at) => rows.every((row) => row[at].isAllowed !== false));
      return { ...verdict, allowed, isRefused, rules, reasons: stated(rules) };
    }
  }

  const winners = cases.map((one) => recorded(game, one)[0] ^ Number(one.isReversed));
  const winner = agreed(winners);
  if (winner === undefined) return { ...verdict, missing: missing(cases, winners) };
  const entries = cases.filter((one) => !one.isReversed).map((one) => recorded(game, one));
  const [results, reasons] = [entries.map((entry) => entry[1]), entries.map((entry) => entry[2])].map((lists) =>
    inAll(lists).map((line) => game.lines[line]),
  );
  if (!reasons.length) reasons.push(...stated([game.trickRule]));
  if (trick.isSwapped) reasons.unshift(...stated([game.swapRule]));
  const rules = inAll(entries.map((entry) => [...entry[2], ...entry[1]].map((line) => game.lines[line][0])));
  return {
    ...verdict,
    winner,
    results,
    reasons,
    rules: [...new Set([...reasons.map(([rule]) => rule), ...rules])],
    missing: trick.order === "unknown" ? "order" : "",
  };
}
