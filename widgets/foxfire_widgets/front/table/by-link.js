/** What a table adds in a game by link. The page that hosts it does the sending. */
import { button } from "../dom.js";

/** @type {Record<string, { label: string, intent: string, class?: string }>} By the scene's `by_link`. */
const BUTTONS = {
  "go on": { label: "Go on", intent: "advance", class: "ff-primary" },
  send: { label: "Send the link", intent: "send", class: "ff-primary ff-marked" },
  wait: { label: "Send the link again", intent: "send" },
};

/**
 * @param {import("../types.js").TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function linkButton(scene, stage) {
  const offer = BUTTONS[scene.by_link ?? ""];
  if (!offer) return null;
  // The second half of a double tap on a move must not send it.
  const press = (/** @type {MouseEvent} */ click) => stage.isStale(click) || stage.send({ do: offer.intent });
  return button("by link", offer.label, press, { class: offer.class, "data-do": offer.intent });
}
