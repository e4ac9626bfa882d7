// The play page before a game: setting up a new one.

import { askEngine } from "../shared/ask-engine.js";
import { drawSwitch } from "../shared/switch.js";
import { showProblem } from "../shared/problem.js";
import { latestOnly } from "../../web/lib/latest.js";
import { formView, partsOf } from "../shared/form.js";
import { byId, h } from "../../web/lib/dom.js";
import { BOTH_SIDES, HOT_SEAT } from "../../web/lib/players.js";
import { pageData } from "../../web/lib/site.js";

/**
 * @typedef {{ name: string, title: string, bots: string[], hasDrills: boolean, options: import("../shared/form.js").Sheet }} Game
 */

/** @type {Game[]} */
const games = pageData("ff-games");

/** @param {string} name */
export const gameNamed = (name) => games.find((game) => game.name === name);

/** @param {Game} game */
export const usualOpponent = ({ bots }) => bots[Math.floor(bots.length / 2)] ?? HOT_SEAT;

/**
 * Who can take the other side.
 * @param {Game} game
 */
export function opponents({ bots }) {
  return [
    ...bots.map((level) => ({ value: level, label: `Computer: ${level}` })),
    { value: HOT_SEAT, label: "A friend, on this screen" },
    { value: BOTH_SIDES, label: "Me, with open hands" },
  ];
}

/**
 * List the games that have drills.
 * @param {(game: string) => void} open
 */
export function drawDrills(open) {
  const drilled = games.filter((game) => game.hasDrills);
  const button = (/** @type {Game} */ { name, title }) =>
    h("button.action", { type: "button", value: name, onclick: () => open(name) }, title);
  byId("drilled").replaceChildren(...drilled.map(button));
  byId("drilled").parentElement.hidden = !drilled.length;
}

/**
 * Draw the set-up, from `?game=` and `?answers=` if the address has them.
 * @returns {() => { game: string, answers: object, opponent: string }} Reads the current choices.
 */
export function drawSetUp() {
  const query = new URLSearchParams(location.search);
  const begin = latestOnly();
  let game = gameNamed(query.get("game") ?? "") ?? games[0];
  let answers = answersIn(query.get("answers"));
  let opponent = usualOpponent(game);

  async function draw() {
    const isCurrent = begin();
    drawSwitch(byId("games"), games, game.name, (name) => {
      game = gameNamed(name) ?? game;
      answers = {};
      if (!opponents(game).some(({ value }) => value === opponent)) opponent = usualOpponent(game);
      draw().catch(showProblem);
    });
    byId("set-up").inert = true; // Until the pictures arrive, it is still the form of the game chosen before.
    const parts = await partsOf(game.name);
    if (!isCurrent()) return;
    const players = formView(parts, game.name, ({ value }) => (opponent = value));
    const field = { name: "opponent", label: "Who takes the other side?", value: opponent, options: opponents(game) };
    const section = { name: "", title: "", folded: false };
    players.draw({ ...game.options, sections: [{ ...section, fields: [{ kind: "buttons", ...field }] }] });
    const options = formView(parts, game.name, ({ name, value }) => {
      answers = { ...answers, [name]: value };
      check().catch(showProblem);
    });
    /** @param {import("../shared/form.js").Sheet} sheet */
    function show(sheet) {
      options.draw(sheet);
      byId("set-up-problem").textContent = sheet.error;
    }
    async function check() {
      const isLatest = begin();
      const sheet = await askEngine("games.options", { game: game.name, answers });
      if (isLatest()) show(sheet);
    }
    byId("set-up").replaceChildren(players.element, options.element);
    byId("set-up").inert = false;
    show(game.options);
    if (Object.keys(answers).length) await check();
  }

  draw().catch(showProblem);
  return () => ({ game: game.name, answers, opponent });
}

/**
 * @param {string | null} text
 * @returns {object}
 */
function answersIn(text) {
  try {
    const answers = JSON.parse(text ?? "{}");
    if (answers.constructor === Object) return answers;
  } catch {
    // Reported below.
  }
  showProblem("The set-up in this address is damaged, so the usual one is shown.");
  return {};
}
