// JupyterLite saves a copy of a lesson in the browser, and that copy hides every later release of the lesson.
// So this replaces its `save`, to keep a copy only while the learner's cells differ from the site's.

import { bar } from "../bar.js";
import { byId } from "../../lib/dom.js";

const SAVE_DELAY_MS = 500;

/**
 * What a learner or a teacher can edit. Running a cell is no edit, nor is the empty cell that Jupyter adds after the last.
 * @param {{cell_type: string, source: string | string[], metadata?: {tags?: string[]}}[]} cells
 */
export function editableText(cells) {
  const parts = cells.map((cell) => [cell.cell_type, [cell.source].flat().join(""), cell.metadata?.tags ?? []]);
  return JSON.stringify(parts.filter(([, source]) => source));
}

/** @param {any} model That of an open notebook. */
export const editableTextIn = (model) =>
  editableText(
    [...model.cells].map(({ type, sharedModel, metadata }) => ({
      cell_type: type,
      source: sharedModel.getSource(),
      metadata,
    })),
  );

/**
 * @param {any} contents Jupyter's contents manager.
 * @param {any} panel
 * @param {import("../autorun.js").CellJson[]} ownCells The lesson as the site has it.
 * @returns {() => Promise<void>} Deletes the browser's copy, and opens the site's.
 */
export function keepOnlyEdits(contents, panel, ownCells) {
  const { context } = panel;
  const { model, path } = context;
  const own = editableText(ownCells);
  const current = () => editableTextIn(model);
  let saved = current();
  let timer = 0;

  const save = contents.save.bind(contents);
  contents.save = async (/** @type {string} */ target, /** @type {any} */ file) => {
    if (target !== path || !file.content?.cells) return save(target, file);
    const text = editableText(file.content.cells);
    // Only a tab that has undone its own edits deletes the copy: another tab may have made one.
    if (text === own && saved !== own) await contents.delete(path);
    const result = text === own ? await contents.get(path, { content: false }) : await save(path, file);
    saved = text;
    return result;
  };

  function update() {
    const text = current();
    const isRenamed = context.path !== path; // Then it is the learner's own notebook.
    byId("ff-reset").hidden = isRenamed || text === own;
    if (isRenamed) return;
    clearTimeout(timer);
    model.dirty = text !== saved;
    if (model.dirty) timer = window.setTimeout(() => context.save().catch(saveFailed), SAVE_DELAY_MS);
  }
  model.contentChanged.connect(() => queueMicrotask(update));
  // Jupyter's tag editor can add a tag with no signal at all.
  for (const type of ["keyup", "pointerup"]) addEventListener(type, () => setTimeout(update), { capture: true });
  model.stateChanged.connect(() => model.dirty && queueMicrotask(update));
  context.pathChanged.connect(update);
  update();

  async function reset() {
    clearTimeout(timer);
    await contents.delete(path);
    saved = current();
    model.dirty = false;
    location.reload();
  }
  byId("ff-reset").onclick = () => confirm("Throw away your changes to this lesson and start again?") && reset();
  return reset;
}

function saveFailed() {
  bar.warn("Your changes could not be saved in this browser. Use File, then Download, to keep them.");
}
