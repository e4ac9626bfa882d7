// Draws what foxfire/teaching/feedback/slip_scenes.py makes, on a screen or for paper. People's words stay text.

import { gameButtons, showBoard, viewer } from "./boards.js";
import { showPractice, tryAgain } from "./practice.js";
import { showProblem } from "../shared/problem.js";
import { counted, h } from "../../web/lib/dom.js";
import { ruleUrl } from "../../web/lib/site.js";
import { call } from "../../web/python/engine.js";
import { showScene } from "../../web/python/host.js";

/** @param {() => Promise<unknown>} task */
const attempt = (task) => task().catch(showProblem);

/**
 * Add a slip to an element. It resolves once all of it is drawn.
 * @param {HTMLElement} parent
 * @param {unknown} slip As its link holds it.
 * @param {any} shown What the engine has made of that.
 */
export async function drawSlip(parent, slip, shown, { isPaper = false } = {}) {
  const root = h("article.slip", { "data-paper": isPaper }, drawHead(shown));
  parent.append(root);
  /** @type {(title: string, ...children: (HTMLElement | false)[]) => HTMLElement} */
  const section = (title, ...children) => root.appendChild(h("section", {}, h("h3", {}, title), children));

  if (shown.mistakes.length) {
    const place = section(`${counted(shown.mistakes.length, "question")} to look at again`);
    for (const [index, { scene, rules }] of shown.mistakes.entries()) {
      const board = h("div");
      const mistake = place.appendChild(h("div.slip-mistake", {}, board, rules.map(drawRule)));
      await showBoard(board, scene);
      if (isPaper) continue;
      const again = viewer(attempt);
      const button = again.button("Try it again", {}, (place) => tryAgain(place, slip, index));
      mistake.append(h("div.slip-choices", {}, button), again.element);
    }
  }

  const places = shown.bots.map((/** @type {any} */ bot) => {
    const place = h("div");
    section(bot.title, h("p", {}, `Your bot won ${bot.wins} of ${bot.games}.`), drawLosses(bot.losses, isPaper), place);
    return place;
  });

  if (shown.printed.length) {
    const place = section("Practice");
    for (const { scene } of shown.printed) await showBoard(place.appendChild(h("div.slip-mistake")), scene);
    const key = shown.printed.map((/** @type {any} */ { answer }, /** @type {number} */ at) => `(${at + 1}) ${answer}`);
    place.append(h("p.slip-key", {}, `Answers: ${key.join(" ")}`));
  }
  for (const { game, title, rules } of isPaper ? [] : shown.practice) {
    const words = h("p", {}, `New questions on just the ${rules.length > 1 ? "rules" : "rule"} that you missed.`);
    const place = section(shown.practice.length > 1 ? `Practice: ${title}` : "Practice", words);
    place.classList.add("slip-practice");
    await showPractice(place, slip, game, rules);
  }
  if (shown.practice.length && !isPaper) {
    const onclick = () => root.querySelector(".slip-practice")?.scrollIntoView();
    root.firstElementChild?.append(h("button.button", { type: "button", onclick }, "Practise what you missed"));
  }

  for (const [index, bot] of shown.bots.entries()) {
    if (bot.losses.length) await showCostliest(places[index], { slip, bot: index }, bot.losses, isPaper);
  }
}

/** @param {any} shown */
function drawHead({ title, name, score, is_waiting: isWaiting, comment, lines, is_shortened: isShortened }) {
  const rows = lines.map((/** @type {any} */ line) =>
    h(
      "li",
      {},
      h("div.slip-line", {}, h("span", {}, line.title), h("strong", {}, line.score)),
      line.question && h("p.note", {}, line.question),
      line.answer && h("blockquote.slip-words", {}, line.answer),
      drawComment(line.comment),
    ),
  );
  return h(
    "header.slip-head",
    {},
    h("div.slip-line", {}, h("div", {}, h("h2", {}, name), h("p", {}, title)), score && h("p.slip-score", {}, score)),
    isWaiting && h("p.notice", {}, "Your teacher has not marked all of it yet."),
    drawComment(comment),
    h("ul", {}, rows),
    isShortened && h("p.note", {}, "Not everything fitted in this link. Your teacher can print the whole slip."),
  );
}

/** @param {string} comment */
const drawComment = (comment) => comment && h("p.slip-comment", {}, h("b", {}, "Your teacher: "), comment);

/** @param {{ rule: string, statement: string, caveat: string, game: string | null }} rule */
function drawRule({ rule, statement, caveat, game }) {
  const name = game ? h("a", { href: ruleUrl(game, rule), target: "_blank" }, rule) : rule;
  return h(
    "p.slip-rule",
    { "data-rule": rule },
    h("b", {}, "The rule: "),
    statement,
    " (",
    name,
    caveat && `, ${caveat}`,
    ")",
  );
}

/**
 * @param {any[]} losses
 * @param {boolean} isPaper
 */
function drawLosses(losses, isPaper) {
  if (!losses.length) return false;
  const words = h("p", {}, "It did not win these, the heaviest loss first.");
  if (isPaper) return h("div", {}, words, h("p.note", {}, losses.map(({ text }) => text).join(" ")));
  const table = viewer(attempt);
  return h("div", {}, words, h("div.slip-choices", {}, gameButtons(table, losses)), table.element);
}

/**
 * On a screen the coach goes through every loss, a game to a call, so that the rest of the slip answers meanwhile.
 * @param {HTMLElement} place
 * @param {{ slip: unknown, bot: number }} which
 * @param {{ game: string }[]} losses
 * @param {boolean} isPaper
 */
async function showCostliest(place, which, losses, isPaper) {
  const status = place.appendChild(h("p.note", { role: "status" }));
  let scene = isPaper ? await call("feedback.costliest", which) : undefined;
  for (let count = 1; !isPaper && !scene?.is_whole; count++) {
    if (!place.isConnected) return;
    status.textContent = `The coach is looking for its costliest decisions: game ${count} of ${losses.length}…`;
    scene = await call("feedback.costliest", { ...which, looked_at: count });
  }
  status.remove();
  await showScene(place, scene, losses[0].game);
}
