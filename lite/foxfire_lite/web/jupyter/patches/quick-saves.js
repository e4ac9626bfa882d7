// Jupyter saves every 15 seconds, and counts a new output as a change, so that two tabs of one notebook soon clash.
// This saves a student's notebook at once, and only when what they wrote has changed.

import { editableTextIn } from "./saving.js";
import { OWNER } from "../../lib/own-notebook.js";

const SAVE_DELAY_MS = 500;

/**
 * @param {any} context The notebook's document.
 * @param {() => void} onFailure
 */
export function saveEdits(context, onFailure) {
  const { model } = context;
  const current = () => editableTextIn(model) + JSON.stringify(model.getMetadata(OWNER));
  let [saved, saving] = [current(), ""];
  let timer = 0;

  function update() {
    model.dirty = current() !== saved;
    // A wait that each change began again would last as long as a progress bar.
    if (model.dirty) timer ||= window.setTimeout(save, SAVE_DELAY_MS);
  }
  async function save() {
    try {
      await context.save();
      timer = 0;
      update();
    } catch {
      timer = 0;
      onFailure();
    }
  }
  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
    if (state === "started") saving = current();
    if (state !== "completed") return;
    saved = saving;
    update();
  });
  model.contentChanged.connect(() => queueMicrotask(update));
  model.stateChanged.connect(() => model.dirty && queueMicrotask(update));
}
