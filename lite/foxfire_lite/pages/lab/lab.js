// The rule lab: one variant at a time. It is in the tab's history, so a reload and Back both find it.

import { askEngine } from "../shared/ask-engine.js";
import { formView, partsOf, renamed } from "../shared/form.js";
import { showProblem } from "../shared/problem.js";
import { drawGameSwitch } from "../shared/game-switch.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { whileRestoring } from "../../web/lib/kept.js";
import { ownEdition } from "../../web/lib/boxes.js";
import { lastGame, rememberGame } from "../../web/lib/last-game.js";
import { latestOnly } from "../../web/lib/latest.js";
import { gameLinks } from "../../web/lib/links.js";
import { withPlayers } from "../../web/lib/players.js";
import { pageData } from "../../web/lib/site.js";
import { addTabEntry, keepInTab } from "../../web/lib/tab-state.js";
import { startEngineEarly } from "../../web/python/engine.js";
import { drawHouseRules, goToHouseRules } from "./house-rules.js";
import { measure, onRunChange, setVariant, sharedRun } from "./measuring.js";
import { drawMyVariants, forgetVariant, idFor, saveVariant } from "./my-variants.js";
import { nameParting } from "./parting.js";
import { linkOf, offerLink } from "./sharing.js";

/**
 * @typedef {import("./types.js").Recipe} Recipe
 * @typedef {import("./types.js").Description} Description
 * @typedef {import("./types.js").HouseRule} HouseRule
 * @typedef {{ title: string, rules: HouseRule[], answers: Record<string, unknown> }} Idea
 * @typedef {{ name: string, title: string, blank: Description, ideas: Idea[] }} Game
 *
 * @typedef {object} Entry What one entry of the tab's history holds.
 * @property {string} id Under which the variant is saved, once it has been changed, played or measured.
 * @property {Recipe} recipe
 * @property {import("./types.js").Run | null} [invited] The measurement that came in a link.
 */

/** An idea's button has its rules if they are this short, and otherwise its name. */
const LONGEST_IDEA = 60;

/** @type {Game[]} */
const games = pageData("ff-games");
const [beginOpening, beginDescribing, beginLinking] = [latestOnly(), latestOnly(), latestOnly()];

/** @type {Entry} */
let entry;
/** @type {Description | undefined} What the recipe makes, once the engine has said. */
let described;
/** @type {Promise<void>} */
let describing = Promise.resolve();
/** @type {Record<"switches" | "options", ReturnType<typeof formView>>} */
let forms;

/** @param {string | null} name */
const gameNamed = (name) => games.find((game) => game.name === name);
/** @type {(game: string, answers?: Recipe["answers"]) => Entry} */
const entryFor = (game, answers = {}) => newEntry({ game, name: "", answers });
/** @type {(recipe: Recipe) => Entry} */
const newEntry = (recipe) => ({ id: idFor(recipe), recipe });
/** @param {Recipe} recipe */
const isBlank = ({ name, answers, options }) => !name && !Object.keys({ ...answers, ...options }).length;

/** Show what this entry of the history holds, or else what the address asks for. */
async function route() {
  const query = new URLSearchParams(location.search);
  const game = gameNamed(query.get("game")) ?? gameNamed(ownEdition(lastGame())) ?? games[0];
  const [link, rule] = [location.hash.slice(1), query.get("rule")];
  showProblem(null);
  if (history.state?.lab) return open(history.state.lab);
  if (!link && !rule) return open(entryFor(game.name));

  const isCurrent = beginOpening();
  byId("lab").hidden = true;
  setVariant(null);
  try {
    const { recipe, run } = await (link
      ? askEngine("variants.open_link", { link })
      : askEngine("variants.what_if", { game: game.name, rule }));
    if (!gameNamed(recipe.game)) throw new Error("This site has no board for that game.");
    if (isCurrent()) await open({ ...newEntry(recipe), invited: run }, { showsRules: true });
  } catch (error) {
    if (!isCurrent()) return;
    await open(entryFor(game.name));
    showProblem(error);
  }
}

/**
 * Open a variant in a new entry of the history.
 * @param {Entry} next
 * @param {Parameters<typeof open>[1]} [how]
 */
function goTo(next, how) {
  addTabEntry({ game: next.recipe.game });
  showProblem(null);
  return open(next, how);
}

/**
 * @param {Entry} next
 * @param {{ showsRules?: boolean, idea?: Idea }} [how] An idea's rules are known without Python.
 */
async function open(next, { showsRules = false, idea } = {}) {
  const isCurrent = beginOpening();
  const game = gameNamed(next.recipe.game) ?? games[0];
  beginDescribing();
  entry = next;
  keepEntry();
  setVariant(null);
  startEngineEarly(game.name, "lab");
  const parts = await partsOf(game.name).catch(showProblem);
  if (!parts || !isCurrent()) return;

  forms = {
    switches: formView(parts, game.name, (field) => answer("answers", field)),
    options: formView(parts, game.name, (field) => answer("options", field)),
  };
  for (const [name, form] of Object.entries(forms)) byId(name).replaceChildren(form.element);
  drawGameSwitch(byId("games"), games, game.name, (name) => name === game.name || goTo(entryFor(name)));
  byId("ideas").replaceChildren(...game.ideas.map((offered) => ideaButton(game, offered)));
  markIdeas();
  drawMyVariants(game.name, entry.id, (recipe, id) => goTo({ id, recipe }, { showsRules: true }));
  byId("name").value = entry.recipe.name;
  byId("lab").hidden = false;
  if (isBlank(entry.recipe)) return show(game.blank);

  forms.switches.draw(game.blank.switches);
  drawHouseRules({ title: "", rules: [], error: null, ...idea }, { isAwaited: !idea });
  if (showsRules) goToHouseRules();
  await whileRestoring(forms.switches.element, describe);
  if (showsRules && !idea && isCurrent()) goToHouseRules();
}

/**
 * @param {Game} game
 * @param {Idea} idea
 */
function ideaButton(game, idea) {
  const onclick = (/** @type {MouseEvent} */ click) => isRepeatClick(click) || toggleIdea(game, idea);
  const stated = idea.rules.map(({ statement }) => statement).join(" ");
  const label = stated.length <= LONGEST_IDEA ? stated.replace(/\.$/, "") : idea.title;
  return h("li", {}, h("button", { type: "button", value: idea.title, onclick }, label));
}

/** @param {Idea} idea */
const isTaken = ({ answers }) => Object.entries(answers).every(([name, value]) => entry.recipe.answers[name] === value);

/**
 * Add an idea to the changes so far, or take it out again. The result is a new variant, so that Back undoes it.
 * @param {Game} game
 * @param {Idea} idea
 */
function toggleIdea(game, idea) {
  const clashes = (/** @type {Idea} */ { answers }) => Object.keys(answers).some((name) => name in idea.answers);
  const dropped = game.ideas.filter((other) => isTaken(other) && clashes(other));
  const kept = Object.entries(entry.recipe.answers).filter(([name]) => !dropped.some(({ answers }) => name in answers));
  const isAdded = !isTaken(idea);
  const answers = { ...Object.fromEntries(kept), ...(isAdded ? idea.answers : {}) };
  const how = { showsRules: isAdded, idea: isAdded && !kept.length ? idea : undefined };
  return goTo(newEntry({ ...entry.recipe, name: "", answers }), how);
}

function markIdeas() {
  const buttons = byId("ideas").querySelectorAll("button");
  gameNamed(entry.recipe.game)?.ideas.forEach((idea, place) => (buttons[place].ariaPressed = String(isTaken(idea))));
}

/**
 * @param {"answers" | "options"} form
 * @param {import("../shared/form.js").Field} field
 */
function answer(form, { name, value, kind, renames = {} }) {
  const before = entry.recipe[form] ?? {};
  if (kind === "action") addTabEntry({ game: entry.recipe.game }); // It changes many answers, and Back undoes it.
  change({ [form]: kind === "action" ? renamed(before, renames) : { ...before, [name]: value } });
}

/** @param {Partial<Recipe>} changed */
async function change(changed) {
  entry = { ...entry, recipe: { ...entry.recipe, ...changed }, invited: "name" in changed ? entry.invited : null };
  showProblem(null);
  keepEntry();
  markIdeas();
  save();
  await describe();
  if (described) save();
}

function save() {
  if (described && !described.rules.length && !described.error) forgetVariant(entry.id);
  else
    saveVariant(
      entry.id,
      { ...entry.recipe, base: described?.base },
      described?.title || entry.recipe.name || "Unnamed",
    );
}

/** The address has no link until the engine has checked the recipe, since the last one would now be wrong. */
function keepEntry() {
  described = undefined;
  beginLinking();
  offerLink(null);
  byId("house-rules").ariaBusy = "true";
  keepInTab({ lab: entry }, { game: entry.recipe.game });
}

function describe() {
  const isCurrent = beginDescribing();
  describing = askEngine("variants.describe", { recipe: entry.recipe }).then(
    (description) => void (isCurrent() && show(description)),
    showProblem,
  );
  return describing;
}

/** @param {Description} description */
function show(description) {
  described = description;
  forms.switches.draw(description.switches);
  forms.options.draw(description.options);
  drawHouseRules(description);
  setVariant(description.record, entry.recipe.game, entry.invited);
  nameParting(description.title);
  updateLink();
}

async function updateLink() {
  if (!described) return;
  const isCurrent = beginLinking();
  const link = described.record && (await linkOf(entry.recipe, described, sharedRun()).catch(showProblem));
  if (!isCurrent()) return;
  offerLink(link ?? null);
  keepInTab({}, { game: entry.recipe.game }, link ? `#${link}` : "");
  byId("house-rules").ariaBusy = "false";
}

/**
 * A button that uses the variant, as soon as the engine has made it.
 * @param {string} id
 * @param {() => unknown} use
 */
function usesVariant(id, use) {
  byId(id).addEventListener("click", async (/** @type {MouseEvent} */ click) => {
    const { recipe } = entry;
    await describing;
    if (isRepeatClick(click) || recipe !== entry.recipe || !described?.record) return;
    save();
    rememberGame(recipe.game);
    await Promise.resolve(use()).catch(showProblem);
  });
}

usesVariant("measure", measure);
usesVariant("play", async () => {
  const record = await askEngine("variants.new_game", { recipe: entry.recipe });
  location.assign((await gameLinks(withPlayers(record, { opponent: "casual", seat: 0 }))).play);
});
byId("name").addEventListener("input", () => change({ name: byId("name").value }));
byId("name").addEventListener("keydown", (/** @type {KeyboardEvent} */ { key }) => {
  if (key === "Enter") byId("rules-title").focus();
});
byId("afresh").addEventListener("click", async () => {
  await goTo(entryFor(entry.recipe.game));
  byId("switches-title").focus();
});
onRunChange(() => {
  if (entry.invited) keepInTab({ lab: (entry = { ...entry, invited: null }) });
  updateLink();
});
// This also fires when only the fragment changes.
addEventListener("popstate", route);
route();
