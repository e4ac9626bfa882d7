// A deck builder on a plain page. It is drawn at once, and the first edit starts Python.

import { call } from "./engine.js";
import { startHost } from "./host.js";

/**
 * @param {HTMLElement} parent
 * @param {any} first The builder's scene.
 * @param {() => void} onEdit
 */
export async function showBuilder(parent, first, onEdit) {
  const { game } = first;
  let { text } = first;

  /** @param {import("./host.js").Intent} intent */
  async function ask(intent) {
    const scene = await call("decks.edit", { game, text, intent });
    text = scene.text;
    onEdit();
    return scene;
  }

  const host = await startHost(parent, { game, ask, whileBusy: "queue" });
  host.draw(first);
}
