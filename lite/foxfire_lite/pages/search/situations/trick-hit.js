// The hit for a described trick or hand: the cards as they were understood, each of which a tap corrects.

import { button, capital, choices, filled, situationHit } from "./hit.js";
import { h } from "../../../web/lib/dom.js";
import { judge } from "./verdicts.js";

/** @typedef {import("./types.js").Card} Card */

/** @type {Record<string, string>} */
const VAGUE_SUITS = { trump: "trump", plain: "not trump", same: "same suit", off: "other suit" };

/**
 * @param {import("./read.js").Situation} situation
 * @param {import("./types.js").Trick} trick
 * @param {import("./types.js").DrawCard} drawCard
 */
export function trickHit(situation, trick, drawCard) {
  const { game } = situation;
  const suits = Object.entries(game.suits);
  const notation = (/** @type {Card | undefined} */ card) =>
    card?.rank && card.suit in game.suits ? card.rank + card.suit : undefined;
  /** @param {Card} card */
  function name({ rank, suit }) {
    if (!rank) return `card${suit in game.suits ? ` of ${game.suits[suit]}` : ""}`;
    return suit in game.suits || suit === "trump" ? `${rank} of ${game.suits[suit] ?? suit}` : `${rank}`;
  }
  /** @param {Card} card */
  function picture(card) {
    const suit = game.suits[card.suit];
    if (notation(card)) return drawCard({ ...game.faces[card.rank - 1], card: notation(card), suit });
    return h("span.situation-blank", {}, h("b", {}, card.rank || "?"), suit ?? VAGUE_SUITS[card.suit] ?? "suit?");
  }
  let opened = "";

  return situationHit(situation, (redraw) => {
    const verdict = judge(game, trick);
    const { cards, hand, winner, allowed } = verdict;
    const open = opened || verdict.missing;
    const toggle = (/** @type {string} */ key) => () => ((opened = opened === key ? "" : key), redraw());
    /** @type {(change: Partial<import("./types.js").Trick>, staysOpen?: boolean) => void} */
    function correct(change, staysOpen) {
      Object.assign(trick, change);
      opened = staysOpen ? open : "";
      redraw(open);
    }
    const reverse = () => correct({ cards: trick.cards.toReversed(), hand: [], order: "said" });

    const mine = cards.findIndex(({ owner }) => owner === "me");
    const theirs = cards.findIndex(({ owner }, at) => /^(s?he|they|other)$/.test(owner ?? "") && !cards[1 - at]?.owner);
    const me = mine >= 0 ? mine : theirs >= 0 ? 1 - theirs : -1;
    const players = ["the leader", "the follower"].map((role, at) =>
      me < 0 ? role : at === me ? "you" : game.otherPlayer,
    );

    /** @type {(card: Card, key: string, caption: string, mark: string) => HTMLElement} */
    const cardButton = (card, key, caption, mark) =>
      button(
        key,
        { class: "situation-card", "aria-expanded": String(open === key), "data-mark": mark },
        toggle(key),
        picture(card),
        h("span", {}, caption),
      );
    const played = cards.map((card, at) => {
      const verb = at || trick.order === "unknown" || verdict.missing === "order" ? "played" : "led";
      const mark = at === winner ? "wins" : at && verdict.isRefused ? "refused" : "";
      return cardButton(card, `card ${at}`, capital(me < 0 ? verb : `${at === me ? "you" : "they"} ${verb}`), mark);
    });
    if (cards[1])
      played.splice(
        1,
        0,
        button("order", { "aria-label": "The other card was led", title: "The other card was led" }, reverse, "⇄"),
      );
    const canSwap = cards.some(({ rank }) => game.swappers.includes(rank));
    const trump = button(
      "trump",
      { class: "action situation-trump", "aria-expanded": String(open === "trump") },
      toggle("trump"),
      h("small", {}, canSwap ? "Trump, after any swap " : "Trump "),
      game.suits[verdict.trump] ?? (verdict.rules.length && (allowed || winner !== undefined) ? "Any" : "?"),
    );
    const held = hand.map((card, at) =>
      cardButton(
        card,
        `hand ${at}`,
        allowed ? (allowed[at] ? "Allowed" : "No") : "In hand",
        allowed?.[at] === false ? "refused" : "",
      ),
    );

    /** @returns {HTMLElement | false} */
    function openChoices() {
      if (open === "trump") return choices("Trump", suits, verdict.trump, (trump) => correct({ trump }));
      if (open === "order")
        return choices(
          "The led card",
          cards.map((card, at) => [at, `The ${name(card)}`]),
          null,
          (at) => (at ? reverse() : correct({ order: "said" })),
        );
      const [list, at] = open.split(" ");
      if (!at)
        return (
          Boolean(trick.doubt) &&
          !verdict.isImpossible &&
          choices("Confirm", [[0, "That is the trick"]], null, () => correct({ doubt: "" }))
        );
      const [card, shown] = list === "card" ? [trick.cards[+at], cards[+at]] : [trick.hand[+at], hand[+at]];
      const change = (/** @type {Partial<Card>} */ part) => correct({}, !notation(Object.assign(card, shown, part)));
      const ranks = choices(
        "Number",
        game.faces.map(({ rank }) => [rank, `${rank}`]),
        shown.rank,
        (rank) => change({ rank }),
      );
      return h(
        "div",
        {},
        choices("Suit", suits, shown.suit, (suit) => change({ suit })),
        (opened || !shown.rank) && ranks,
      );
    }

    function headline() {
      if (verdict.isImpossible) return "Those cards cannot both be there. Tap the wrong one.";
      if (trick.doubt) return `${trick.doubt} Is this the trick?`;
      if (verdict.isRefused) return `${capital(players[1])} may not play the ${name(cards[1])}.`;
      if (allowed) return mayPlay(hand[0].owner === "me" ? "you" : players[1]);
      if (winner !== undefined) {
        const whose = me < 0 ? "the" : winner === me ? "your" : `${game.otherPlayer}'s`;
        return `${capital(whose)} ${name(cards[winner])} wins.`;
      }
      const card = cards[Number(verdict.missing.split(" ")[1])];
      if (card) return card.rank ? `Which suit is the ${card.rank}?` : `Which ${name(card)} was it?`;
      return verdict.missing === "order"
        ? "Which card was led?"
        : `Which suit is trump${canSwap ? ", after any swap" : ""}?`;
    }
    /** @param {string} player */
    function mayPlay(player) {
      const names = hand.filter((_, at) => allowed?.[at]).map((card) => `the ${name(card)}`);
      const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
      return `${capital(player)} may play ${names.length === 1 && hand.length > 1 ? "only " : ""}${list}.`;
    }

    const gaps = { led: name(cards[0]), answer: name(cards[1] ?? cards[0]), trump: game.suits[verdict.trump] };
    const isOrdered = trick.order !== "unknown";
    const results = isOrdered
      ? verdict.results.map(([, text]) => filled(text, { south: players[0], north: players[1] }))
      : [];
    if (winner !== undefined && trick.order !== "said")
      results.push(`It wins whichever card was led.${isOrdered ? "" : " Which was it?"}`);
    if (verdict.isRefused && allowed?.includes(true)) results.push(mayPlay(players[1]));
    const swapper = cards.findLast(({ rank }) => game.swappers.includes(rank));
    const oldTrump = (trick.isSwapped && swapper && trick.oldTrump) || verdict.trump;
    const swaps = cards
      .filter(({ rank }) => game.swappers.includes(rank))
      .map((card) => [
        `swap ${notation(card)}`,
        card === swapper && oldTrump !== verdict.trump ? verdict.trump : "keep",
      ]);
    return {
      parts: [
        h("div.situation-felt", {}, h("div", {}, played, trump), held.length > 0 && h("div.situation-hand", {}, held)),
      ],
      headline: headline(),
      isVerdict: Boolean(allowed) || winner !== undefined,
      more: results.join(" "),
      reasons: (isOrdered ? verdict.reasons : []).map(([rule, text]) => {
        const known = gaps.trump
          ? text
          : text.replace(" ({trump})", "").replace("{trump} are trump, so ", "as a trump, ");
        return [rule, filled(known, { ...gaps, south: "the leader", north: "the follower" })];
      }),
      rules: verdict.rules,
      winner: isOrdered && winner !== undefined ? ["leader", "follower"][winner] : undefined,
      choices: openChoices(),
      form: "trick",
      answers: {
        trump: oldTrump || undefined,
        led: notation(cards[0]),
        answer: notation(cards[1]),
        hand: hand.length ? hand.flatMap((card) => notation(card) ?? []) : undefined,
        ...Object.fromEntries(swaps),
      },
    };
  });
}
