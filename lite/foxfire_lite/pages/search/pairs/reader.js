// The reader of questions about two cards, such as "can Golden Veil stop Water Blast?".

import { h } from "../../../web/lib/dom.js";
import { otherAnswers } from "../which-edition.js";
import { loadCatalogue } from "./catalogue.js";
import { drawCards, drawVerdict, pairUrl, rulesOf, wordsFor } from "./meeting.js";
import { questionReader } from "./question.js";

/**
 * @param {import("../search.js").Game[]} games
 * @returns {Promise<import("../readers.js").Reader>}
 */
export async function loadReader(games) {
  const href = new URL("pairs.css", import.meta.url).href;
  if (!document.querySelector(`link[href="${href}"]`)) document.head.append(h("link", { rel: "stylesheet", href }));
  const catalogues = await Promise.all(games.filter(({ hasPairs }) => hasPairs).map(({ name }) => loadCatalogue(name)));
  const readers = catalogues.map((catalogue) => ({ catalogue, read: questionReader(catalogue) }));
  return (query, game) => {
    for (const { catalogue, read } of readers) {
      const question = game && game !== catalogue.game ? null : read(query);
      if (question) return { game: catalogue.game, hit: drawHit(catalogue, question), isAnswer: question.isAnswer };
    }
    return null;
  };
}

/**
 * @param {import("./catalogue.js").Catalogue} catalogue
 * @param {import("./question.js").Question} question
 */
function drawHit(catalogue, { pair: asked, isAnswer, asks: askedOf }) {
  /** @type {HTMLLIElement} */
  const hit = h("li.hit", { "data-hit": "pair" });
  hit.toggleAttribute("data-sure", isAnswer);

  /** @param {import("./catalogue.js").Pair} pair */
  function show(pair) {
    const asks = pair[0] === asked[0] ? askedOf : undefined;
    const { title, action } = wordsFor(pair, asks);
    const href = pairUrl(catalogue, pair);
    hit.dataset.rules = rulesOf(catalogue, pair).join(" ");
    const body = h(
      "div.pair-hit",
      {},
      h("span.hit-game", {}, `${catalogue.title} · Two cards`),
      h("a.pair-title", { href }, h("strong", {}, title)),
      drawVerdict(catalogue, pair, asks),
      drawCards(catalogue, pair, swap),
      h("p.pair-open", {}, h("a.action", { href }, action)),
    );
    const elsewhere = otherAnswers(catalogue.game, (game) => pairUrl({ ...catalogue, game }, pair));
    hit.replaceChildren(body, ...elsewhere);
  }

  /** @param {import("./catalogue.js").Pair} pair */
  function swap(pair) {
    show(pair);
    hit.querySelector("button")?.focus();
  }

  show(asked);
  return hit;
}
