// "Open in a notebook" leads to shared-game.ipynb, with a game in the address. This has Python write that game as code,
// and puts the code in the cell that is tagged `linked-game`. So the notebook holds its position wherever it goes.
// A variant from the rule lab reaches shared-variant.ipynb in the same way.

import { kernelReady } from "./application.js";
import { fingerprint } from "../../lib/fingerprint.js";

/** For each tag: the kind of link, what it holds, and the module whose `cell_for` writes that as code. */
const KINDS = [
  { tag: "linked-game", start: "#game.", what: "position", module: "foxfire.teaching.python_code" },
  { tag: "linked-variant", start: "#lab.", what: "variant", module: "foxfire.teaching.api.variants" },
];
/** In that cell's metadata: fingerprints of the last link, and of the code that was written for it. */
const WRITTEN = "foxfire_written";

/** @param {{ metadata: { tags?: string[] } }} cell */
const kindOf = (cell) => KINDS.find(({ tag }) => cell.metadata.tags?.includes(tag));

/**
 * @param {any} panel
 * @param {import("../autorun.js").CellJson[]} ownCells The code counts as the site's own, so it is put here too.
 */
export async function writeLinkedGame(panel, ownCells) {
  const own = ownCells.find(kindOf);
  const kind = own && kindOf(own);
  if (!kind) return;
  addEventListener("hashchange", () => location.hash.startsWith(kind.start) && location.reload());
  const link = location.hash.slice(1);
  if (!link || link.startsWith("cell-id=")) return;

  const example = own.source;
  own.source = await codeOfLink(panel, kind.module, example);
  const notebook = panel.context.model.sharedModel;
  const place = notebook.cells.findIndex(kindOf);
  const cell = notebook.cells[place];
  // A copy that was stored before there was such a cell reads the link by itself.
  if (!cell && notebook.cells.some((/** @type {any} */ old) => old.source.includes("FOXFIRE_LINK"))) return;
  const before = cell?.getMetadata(WRITTEN);
  const written = { link: fingerprint(link), code: fingerprint(own.source) };
  if (before?.link === written.link) return; // It is a reload, and the learner may have changed the code since.

  const metadata = { tags: [kind.tag], [WRITTEN]: written };
  if (cell && cell.source !== example && before?.code !== fingerprint(cell.source)) {
    const source = `You had changed the ${kind.what} of an earlier link to this:\n\n${cell.source.replace(/^/gm, "    ")}`;
    notebook.insertCell(place + 1, { cell_type: "markdown", source });
  }
  if (cell) notebook.deleteCell(place);
  notebook.insertCell(Math.max(place, 0), { cell_type: "code", source: own.source, metadata });
}

/**
 * The link reaches Python as data, in its environment, and `cell_for` checks every move of it.
 * @param {any} panel
 * @param {string} module
 * @param {string} example
 */
async function codeOfLink(panel, module, example) {
  const program = `import os
from ${module} import cell_for
print(cell_for(os.environ["FOXFIRE_LINK"], example), end="")`;
  const code = `exec(${JSON.stringify(program)}, ${JSON.stringify({ example })})`;
  await kernelReady(panel);
  const request = panel.sessionContext.session.kernel.requestExecute({ code, store_history: false });
  let printed = "";
  request.onIOPub = (/** @type {any} */ { content }) => void (printed += content.name === "stdout" ? content.text : "");
  const { content } = await request.done;
  if (content.status !== "ok") throw new Error(`the link's game could not be written out (${content.evalue})`);
  return printed;
}
