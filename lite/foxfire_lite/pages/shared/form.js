// Draws the fields of a game's form (see foxfire/core/hooks/forms.py), and reports each answer. It knows no rule.

import { drawField, drawPicker, isCardField } from "./form-fields.js";
import { h } from "../../web/lib/dom.js";
import { importBoard } from "../../web/lib/fetching.js";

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
 * @property {import("../../../../widgets/foxfire_widgets/front/types.js").Variant | null} [variant]
 * @property {string | null} error
 * @property {string | null} record
 */

/**
 * The front end's drawing functions, with one game's board.
 * @param {string} game
 * @returns {Promise<any>}
 */
export async function partsOf(game) {
  const { parts } = await importBoard(game);
  return parts();
}

/**
 * A form on the page. An answer is shown at once, until the next `draw` replaces it with the engine's sheet.
 * @param {any} parts From `partsOf`.
 * @param {string} game
 * @param {(field: Field) => void} onAnswer Called with the field, which has its new value.
 */
export function formView(parts, game, onAnswer) {
  const root = h("div.ff-root.form");
  /** @type {Record<string, unknown>} */
  const faces = {};
  /** @type {Section[]} */
  let sections = [];
  /** @type {string | null | undefined} The field whose card picker is open. If undefined, the first empty one. */
  let picking;
  /** @type {Map<string, HTMLElement>} The elements on the page, keyed by their data, so unchanged ones are reused. */
  let drawn = new Map();
  /** @type {Set<string>} The sections with a new answer. They do not fold by themselves, which would move the page. */
  const inUse = new Set();

  /** @type {import("./form-fields.js").Kit} */
  const kit = {
    parts,
    drawCard: (card) => parts.boards[game].drawCard(faces[card]),
    answer(name, value) {
      const section = sections.find(({ fields }) => fields.some((field) => field.name === name));
      const field = section?.fields.find((field) => field.name === name);
      if (!section || !field) return;
      inUse.add(section.name);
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
      (element) => element.matches("summary") || !element.closest("details:not([open])"),
    );
  /** @param {string | undefined} key */
  const withKey = (key) => shown("[data-key]").find((element) => element.dataset.key === key);

  function redraw() {
    const before = drawn;
    const focused = /** @type {HTMLElement | null} */ (
      root.contains(document.activeElement) ? document.activeElement : null
    );
    drawn = new Map();
    /** @type {(data: unknown, make: () => HTMLElement) => HTMLElement} */
    const reuse = (data, make) => {
      const key = JSON.stringify(data);
      const element = before.get(key) ?? make();
      drawn.set(key, element);
      return element;
    };
    arrange(
      root,
      sections.map((section) => drawSection(section, reuse)),
    );
    if (focused && !shown("[data-key]").includes(focused)) {
      const next = withKey(focused.dataset.key) ?? shown("details[open] button").at(0) ?? shown("[data-key]").at(-1);
      next?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Section} section
   * @param {(data: unknown, make: () => HTMLElement) => HTMLElement} reuse
   */
  function drawSection({ name, title, folded, fields }, reuse) {
    const empty = fields.find((field) => isCardField(field) && !field.value?.length);
    const open = picking === undefined ? empty : fields.find((field) => field.name === picking);
    const children = fields.map((field) => {
      const isTyped = field.kind === "list" || field.kind === "text";
      const element = reuse([isTyped ? { ...field, value: null } : field, field === open], () =>
        drawField(field, field === open, kit),
      );
      if (isTyped) element.dispatchEvent(new CustomEvent("value", { detail: field.value }));
      return element;
    });
    if (open) {
      // Single cards lie side by side, and the picker goes under their row.
      let index = fields.indexOf(open) + 1;
      while (open.kind === "card" && fields[index]?.kind === "card") index += 1;
      children.splice(
        index,
        0,
        reuse(["picker", open], () => drawPicker(open, kit)),
      );
    }
    const body = reuse(["fields", name], () => h("div.form-fields"));
    arrange(body, children);
    if (!title) return body;

    const summary = reuse(["title", name], () => parts.h("summary", { "data-key": `section ${name}` }));
    summary.textContent = title;
    const box = reuse(["section", name], () => h("details.form-section"));
    if (box.dataset.folded !== String(folded) && !inUse.has(name)) box.toggleAttribute("open", !folded);
    box.dataset.folded = String(folded);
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
 * The answers after an action has moved some to other fields, or dropped them.
 * @param {Record<string, unknown>} answers
 * @param {Record<string, string | null>} renames
 */
export function renamed(answers, renames) {
  const left = Object.entries(answers).filter(([name]) => renames[name] !== null);
  return Object.fromEntries(left.map(([name, value]) => [renames[name] ?? name, value]));
}

/**
 * Give an element these children, without disturbing those that it has: one of them may be in use.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.some((wanted) => wanted === child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
