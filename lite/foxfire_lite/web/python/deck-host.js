// A deck builder on a plain page. It is drawn at once, and the first edit starts Python.

import { call, engineNote, Refusal } from "./engine.js";
import { showScene } from "./table-host.js";

/**
 * @param {HTMLElement} place
 * @param {any} scene
 * @param {() => void} onEdit
 */
export async function showBuilder(place, scene, onEdit) {
  /** @type {import("./recording.js").Intent[]} Edits that the engine has yet to answer. None is dropped. */
  const waiting = [];
  let isBusy = false;

  async function catchUp() {
    if (isBusy) return;
    isBusy = true;
    note.want(true);
    try {
      for (; waiting.length > 0; waiting.shift()) {
        scene = await call("decks.edit", { game: scene.game, text: scene.text, intent: waiting[0] });
        mounted.draw(scene);
        onEdit();
      }
    } catch (error) {
      // If Python has failed, the note says so and offers to try these edits again.
      if (error instanceof Refusal) {
        waiting.length = 0;
        mounted.draw({ ...scene, error: error.message });
      }
    }
    isBusy = false;
    mounted.answered();
  }

  const note = engineNote({ retry: catchUp });
  note.want(false);
  const mounted = await showScene(place, scene, scene.game, (intent) => {
    waiting.push(intent);
    catchUp();
  });
  place.append(note.element);
}
