// Draws the fields that a game's form asks for (see foxfire/core/forms.py), and reports each answer. It knows no rule.

import { drawField, drawPicker, isCardField } from "./form-fields.js";
import { h } from "../../web/lib/dom.js";
import { folderUrl } from "../../web/lib/site.js";

/**
 * @typedef {import("./form-fields.js").Field} Field
 * @typedef {{ name: string, title: string, folded: boolean, fields: Field[] }} Section
 *
 * @typedef {object} Sheet A form as the engine filled it in.
 * @property {Section[]} sections
 * @property {Record<string, unknown>} faces
 * @property {string[]} verdict
 * @property {import("../../../../widgets/foxfire_widgets/front/types.js").Ruling[]} rulings
 * @property {string[]} notes
 * @property {string | null} error
 * @property {string | null} record
 */

/**
 * The front end's own pieces, with one game's board.
 * @param {string} game
 * @returns {Promise<any>}
 */
export async function partsOf(game) {
  const { parts } = await import(`${folderUrl("boards")}${encodeURIComponent(game)}.js`).catch(() => {
    throw new Error("The game's pictures could not be downloaded. Check the connection, and reload the page.");
  });
  return parts();
}

/**
 * An answer shows at once, and the next `draw` has the last word.
 * @param {any} parts From `partsOf`.
 * @param {string} game
 * @param {(field: Field) => void} onAnswer Told of a field with its new value.
 */
export function formView(parts, game, onAnswer) {
  const root = h("div.ff-root.form");
  /** @type {Record<string, unknown>} */
  const faces = {};
  /** @type {Section[]} */
  let sections = [];
  /** @type {string | null | undefined} The field whose cards are spread out. If undefined, the first that is empty. */
  let picking;
  /** @type {Map<string, HTMLElement>} What is on the page, by all that it shows. What has not changed stays put. */
  let drawn = new Map();

  /** @type {import("./form-fields.js").Kit} */
  const kit = {
    parts,
    drawCard: (card) => parts.boards[game].drawCard(faces[card]),
    answer(name, value) {
      const field = sections.flatMap((section) => section.fields).find((each) => each.name === name);
      if (!field) return;
      field.value = value;
      if (field.kind === "card") kit.pick(undefined, name);
      else {
        if (field.kind === "cards") picking = name;
        redraw();
      }
      onAnswer(field);
    },
    pick(name, from) {
      picking = name;
      redraw();
      const picker = shown(".form-picker [tabindex='0']")[0];
      (picker ?? withKey(`slot ${from}`))?.focus({ preventScroll: true });
      picker?.closest(".form-picker")?.scrollIntoView({ block: "nearest" });
    },
  };

  /** @param {string} selector */
  const shown = (selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]).filter(
      (each) => each.matches("summary") || !each.closest("details:not([open])"),
    );
  /** @param {string | undefined} key */
  const withKey = (key) => shown("[data-key]").find((each) => each.dataset.key === key);

  function redraw() {
    const before = drawn;
    const focused = /** @type {HTMLElement | null} */ (
      root.contains(document.activeElement) ? document.activeElement : null
    );
    drawn = new Map();
    /** @type {(looks: unknown, make: () => HTMLElement) => HTMLElement} */
    const kept = (looks, make) => {
      const key = JSON.stringify(looks);
      const made = before.get(key) ?? make();
      drawn.set(key, made);
      return made;
    };
    arrange(
      root,
      sections.map((section) => drawSection(section, kept)),
    );
    if (focused && !shown("[data-key]").includes(focused)) {
      const next = withKey(focused.dataset.key) ?? shown("details[open] button").at(0) ?? shown("[data-key]").at(-1);
      next?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Section} section
   * @param {(looks: unknown, make: () => HTMLElement) => HTMLElement} kept
   */
  function drawSection({ name, title, folded, fields }, kept) {
    const empty = fields.find((field) => isCardField(field) && !field.value?.length);
    const open = picking === undefined ? empty : fields.find((field) => field.name === picking);
    const children = fields.map((field) => {
      const isTyped = field.kind === "list" || field.kind === "text";
      const made = kept([isTyped ? { ...field, value: null } : field, field === open], () =>
        drawField(field, field === open, kit),
      );
      if (isTyped) made.dispatchEvent(new CustomEvent("value", { detail: field.value }));
      return made;
    });
    if (open) {
      // Single cards lie side by side, and the picker goes under their row.
      let place = fields.indexOf(open) + 1;
      while (open.kind === "card" && fields[place]?.kind === "card") place += 1;
      children.splice(
        place,
        0,
        kept(["picker", open], () => drawPicker(open, kit)),
      );
    }
    const body = kept(["fields", name], () => h("div.form-fields"));
    arrange(body, children);
    if (!title) return body;

    const summary = kept(["title", name], () => parts.h("summary", { "data-key": `section ${name}` }));
    summary.textContent = title;
    const box = kept(["section", name, folded], () => h("details.form-section", { open: !folded }));
    arrange(box, [summary, body]);
    return box;
  }

  return {
    element: root,
    /** @param {Sheet} sheet */
    draw(sheet) {
      Object.assign(faces, sheet.faces);
      sections = structuredClone(sheet.sections);
      redraw();
    },
  };
}

/**
 * Give an element these children, without disturbing those that it has: one of them may be in use.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.some((each) => each === child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}
