/** The deck builder's picker: a Phoenixborn, dice, and every card that a deck can hold. */
import { h, named } from "../../front/dom.js";
import { describe, drawCard } from "./card.js";
import { drawEmblem } from "./emblems.js";
import { drawCost, drawDie, mark } from "./marks.js";
import { makePopup } from "./popup.js";

/**
 * @typedef {import("./popup.js").Memory & { shelf?: string }} Memory `shelf` is the title of the open tab.
 * @typedef {import("../../front/types.js").DraftContext<Memory>} Context
 * @typedef {{ name: string, count: number }} Counted
 *
 * @typedef {object} Draft
 * @property {Record<string, import("./card.js").Face>} faces
 * @property {{ name: string, deck: string, chosen: boolean }[]} phoenixborn Each with the name of its own deck.
 * @property {Counted[]} dice
 * @property {{ title: string, cards: Counted[] }[]} shelves One for each type of card.
 * @property {{ name: string, chosen: boolean }[]} first_five The cards that it can be picked from.
 * @property {Counted[]} conjurations
 * @property {Record<"cards" | "dice" | "first_five", { have: number, need: number }>} totals
 */

const IN_DECK = "In the deck";

/**
 * @param {Draft} draft
 * @param {Context} context
 */
export function drawDraft(draft, context) {
  const { faces, shelves, totals } = draft;
  const { memory, send } = context;
  const popup = makePopup(memory);

  /**
   * @param {string} name
   * @param {HTMLElement} element
   */
  function withPopup(name, element) {
    popup.watch(element, name, () => [drawCard(faces[name])]);
    return element;
  }

  /** @param {string} name */
  function card(name) {
    const face = faces[name];
    const picture = h(
      "span.ff-ashes-spell",
      { "data-deck": face.deck },
      h("span.ff-ashes-window", {}, drawEmblem(face)),
      h("span.ff-ashes-name", {}, name, drawCost(face.cost, false)),
    );
    const attributes = { type: "button", "data-read": true, "data-key": name };
    return withPopup(name, h("button.ff-move", attributes, named(picture, `${name}. ${describe(face)}`)));
  }

  const phoenixbornButtons = draft.phoenixborn.map(({ name, chosen }) => {
    const content = [h("span.ff-ashes-window", {}, drawEmblem(faces[name])), name.split(" ")[0]];
    const attributes = { "data-deck": faces[name].deck, "aria-pressed": String(chosen) };
    return withPopup(
      name,
      pickerButton(name, content, () => send({ do: "choose", name }), attributes),
    );
  });
  const chosenPhoenixborn = draft.phoenixborn.find(({ chosen }) => chosen);
  const held = shelves.flatMap(({ cards }) => cards).filter(({ count }) => count > 0);
  const tabs = [...shelves, { title: IN_DECK, cards: held }];
  const open = tabs.find(({ title }) => title === (memory.shelf ??= held.length ? IN_DECK : tabs[0].title)) ?? tabs[0];
  const tabButtons = tabs.map(({ title, cards }) => {
    const choose = () => {
      memory.shelf = title;
      context.redraw();
    };
    const content = [
      title,
      h(
        "b",
        {},
        cards.reduce((sum, { count }) => sum + count, 0),
      ),
    ];
    return pickerButton(`shelf ${title}`, content, choose, { "aria-pressed": String(title === open.title) });
  });

  return h(
    "div.ff-ashes.ff-ashes-draft",
    {},
    drawPart("Phoenixborn", null, [
      h("div.ff-ashes-phoenixborn-choices", {}, phoenixbornButtons),
      h(
        "div.ff-ashes-tabs",
        {},
        chosenPhoenixborn &&
          pickerButton("start", `Start from ${chosenPhoenixborn.deck}`, () =>
            send({ do: "start", name: chosenPhoenixborn.name }),
          ),
        held.length > 0 && pickerButton("clear", "Take out all cards", () => send({ do: "clear" })),
      ),
    ]),
    drawPart("Dice", totals.dice, [
      h(
        "div.ff-ashes-shelf",
        {},
        draft.dice.map((dice) =>
          drawStepper(dice, h("span.ff-ashes-kind", {}, drawDie(`${dice.name} power`), dice.name), context),
        ),
      ),
    ]),
    drawPart("Cards", totals.cards, [
      h("div.ff-ashes-tabs", {}, tabButtons),
      h(
        "div.ff-ashes-shelf",
        {},
        open.cards.map((copies) => drawStepper(copies, card(copies.name), context)),
      ),
    ]),
    draft.first_five.length > 0 &&
      drawPart("First Five, if you like", totals.first_five, [
        h(
          "div.ff-ashes-tabs",
          {},
          draft.first_five.map(({ name, chosen }) =>
            pickerButton(`pick ${name}`, name, () => send({ do: "pick", name }), { "aria-pressed": String(chosen) }),
          ),
        ),
      ]),
    draft.conjurations.length > 0 &&
      drawPart("Conjuration pile, worked out for you", null, [
        h(
          "div.ff-ashes-shelf",
          {},
          draft.conjurations.map(({ name, count }) =>
            h("div.ff-ashes-stepper", { "data-conjuration": name }, card(name), h("b", {}, `×${count}`)),
          ),
        ),
      ]),
    popup.element,
  );
}

/**
 * @param {string} title
 * @param {{ have: number, need: number } | null} total
 * @param {HTMLElement[]} content
 */
function drawPart(title, total, content) {
  const count =
    total &&
    h("span", { "data-total": title, "data-right": total.have === total.need }, `${total.have} of ${total.need}`);
  return h("div.ff-ashes-part", { role: "group", "aria-label": title }, h("p", {}, title, count), content);
}

/**
 * @param {Counted} counted
 * @param {HTMLElement} picture
 * @param {Context} context
 */
function drawStepper({ name, count }, picture, { send }) {
  const step = (/** @type {number} */ by, /** @type {string} */ word) =>
    pickerButton(`${word} ${name}`, mark(word), () => count + by >= 0 && send({ do: "add", name, by }), {
      "aria-label": `${name}: ${count}. One ${word}`,
      "aria-disabled": String(count + by < 0),
      "data-step": String(by),
    });
  return h(
    "div.ff-ashes-stepper",
    { "data-name": name, "data-count": count },
    picture,
    step(-1, "fewer"),
    h("b", {}, count),
    step(1, "more"),
  );
}

/**
 * @param {string} key
 * @param {string | SVGElement | (string | HTMLElement)[]} content
 * @param {() => void} onPress
 * @param {Record<string, string>} [attributes]
 */
function pickerButton(key, content, onPress, attributes = {}) {
  const element = h("button.ff-ashes-press", { type: "button", "data-key": key, ...attributes }, content);
  element.addEventListener("click", onPress);
  return element;
}
