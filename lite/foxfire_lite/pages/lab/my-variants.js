// The variants that this browser keeps, and their list on the page.

import { checked, hasTypes } from "../../web/lib/checked.js";
import { byId, h, rowButton } from "../../web/lib/dom.js";
import { keptNames } from "../../web/lib/kept.js";

/**
 * @typedef {import("./types.js").Recipe} Recipe
 * @typedef {{ recipe: Recipe, title: string, time: number }} Saved
 */

const START = "variant:";

/** @param {any} recipe */
const isRecipe = (recipe) =>
  hasTypes(recipe, { game: "string", name: "string", answers: "object" }) && recipe.answers !== null;

/** @param {string} id */
const savedAs = (id) =>
  checked(START + id, 1, {
    what: "your variant",
    isWhole: (value) => hasTypes(value, { title: "string", time: "number" }) && isRecipe(value.recipe),
    place: byId("notices"),
  });

/** @returns {(Saved & { id: string })[]} The newest first. */
function everyVariant() {
  const ids = keptNames(START).map((name) => name.slice(START.length));
  const found = ids.map((id) => ({ ...savedAs(id).read(), id }));
  return found.filter(({ recipe }) => recipe).sort((one, other) => other.time - one.time);
}

/** @param {Recipe} recipe */
const asText = ({ game, name, answers, options }) =>
  JSON.stringify([game, name, Object.entries(answers).sort(), Object.entries(options ?? {}).sort()]);

/**
 * The id under which to keep a variant: that of the same one, if it is kept already, or else a new one.
 * @param {Recipe} recipe
 */
export function idFor(recipe) {
  const same = everyVariant().find((saved) => asText(saved.recipe) === asText(recipe));
  return same?.id ?? Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * @param {string} id
 * @param {Recipe} recipe
 * @param {string} title
 */
export const saveVariant = (id, recipe, title) => savedAs(id).write({ recipe, title, time: Date.now() });

/** @param {string} id */
export const forgetVariant = (id) => savedAs(id).write(undefined);

/**
 * List one game's variants, other than the one that is open.
 * @param {string} game
 * @param {string} openId
 * @param {(recipe: Recipe, id: string) => void} open
 */
export function drawMyVariants(game, openId, open) {
  const redraw = () => drawMyVariants(game, openId, open);

  /** @param {Saved & { id: string }} saved */
  function row({ id, recipe, title }) {
    const remove = rowButton("Delete", () => {
      for (const name of keptNames(`undo:${START}`)) savedAs(name.slice(`undo:${START}`.length)).forgetUndo();
      savedAs(id).replace(undefined);
      redraw();
      byId("my-variants").querySelector("[data-undo]")?.focus();
    });
    remove.ariaLabel = `Delete ${title}`;
    return h(
      "li",
      {},
      rowButton(title, () => open(recipe, id), "action open-variant"),
      remove,
    );
  }

  /** @param {string} name */
  function undoRow(name) {
    const work = savedAs(name.slice(`undo:${START}`.length));
    const deleted = work.readReplaced();
    if (deleted?.recipe.game !== game) return null;
    const undo = rowButton(`Bring back ${deleted.title}`, () => {
      work.undo();
      work.forgetUndo();
      redraw();
      byId("my-title").focus();
    });
    undo.dataset.undo = "";
    return h("li", {}, undo);
  }

  const listed = everyVariant().filter(({ id, recipe }) => recipe.game === game && id !== openId);
  const rows = [...listed.map(row), ...keptNames(`undo:${START}`).map(undoRow)].filter(Boolean);
  byId("my-variants")
    .querySelector("ul")
    .replaceChildren(...rows);
  byId("my-variants").hidden = !rows.length;
}
