// The two cards in the address: the recorded verdict at once, and then their table. The tab keeps what is played.

import { byId, h } from "../../web/lib/dom.js";
import { ownEdition } from "../../web/lib/boxes.js";
import { pageData } from "../../web/lib/site.js";
import { shareBar } from "../../web/lib/share.js";
import { keptInTab } from "../../web/lib/tab-state.js";
import { showTable } from "../../web/python/table-host.js";
import { loadCatalogue, reactionFirst } from "../search/pairs/catalogue.js";
import { drawCards, drawVerdict, pairUrl, wordsFor } from "../search/pairs/meeting.js";
import { askEngine } from "../shared/ask-engine.js";
import { editionLine } from "../shared/game-switch.js";
import { showProblem } from "../shared/problem.js";

/** @typedef {import("../search/pairs/catalogue.js").Catalogue} Catalogue */
/** @typedef {import("../search/pairs/catalogue.js").Pair} Pair */

async function start() {
  const asked = new URLSearchParams(location.search);
  /** @type {string[]} */
  const games = pageData("ff-games");
  const game = asked.get("game") ?? (asked.size ? games[0] : ownEdition(games[0]));
  if (!games.includes(game)) throw new Error(`There are no pairs of cards to show for the game “${game}”.`);
  const line = editionLine(game, (other) => {
    asked.set("game", other);
    location.assign(`?${asked}`);
  });
  if (line) byId("problem").before(line);
  const catalogue = await loadCatalogue(game);
  const names = ["first", "second"].map((key) => asked.get(key) ?? "");
  const [first, second] = names.map((name) =>
    catalogue.subjects.find((subject) => subject.name.toLowerCase() === name.toLowerCase()),
  );
  offerOthers(catalogue, [first?.name, second?.name]);
  if (first && second) return show(catalogue, reactionFirst([first, second]));
  const unknown = names[first ? 1 : 0];
  if (unknown) showProblem(`${catalogue.title} has no card or ability called “${unknown}”. Choose two below.`);
}

/**
 * @param {Catalogue} catalogue
 * @param {(string | undefined)[]} chosen
 */
function offerOthers({ game, subjects }, chosen) {
  const form = byId("others");
  const names = subjects.map(({ name }) => name).sort((one, other) => one.localeCompare(other));
  form.elements.game.value = game;
  ["first", "second"].forEach((key, place) =>
    form.elements[key].append(...names.map((name) => h("option", { selected: name === chosen[place] }, name))),
  );
  form.hidden = false;
}

/**
 * @param {Catalogue} catalogue
 * @param {Pair} pair
 */
async function show(catalogue, pair) {
  const { title } = wordsFor(pair);
  byId("title").textContent = title;
  document.title = `${title} · Foxfire`;
  const cards = drawCards(catalogue, pair, (swapped) => location.assign(pairUrl(catalogue, swapped)));
  byId("meeting").append(drawVerdict(catalogue, pair), cards);

  const [first, second] = pair.map(({ name }) => name);
  const spec = await askEngine("pairs.open", { game: catalogue.game, first, second });
  const share = shareBar();
  byId("share").append(share.element);
  const table = await showTable(byId("table"), spec, {
    keep: keptInTab("pair"),
    share: share.open,
    onChange: ({ record }) => share.update(record),
  });
  table.bringIntoView();
}

start().catch(showProblem);
