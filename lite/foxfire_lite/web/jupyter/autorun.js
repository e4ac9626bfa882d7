// Runs the cells that are the site's own. Anything else waits for the learner.

import { kernelReady } from "./patches/application.js";
import { holdRuns, runCell } from "./patches/run-cell.js";
import { savedStills } from "./patches/stills.js";

/** @typedef {{cell_type: string, source: string, metadata: {tags?: string[]}}} CellJson */

const WAITING = "ff-waiting";

/**
 * @param {any} panel
 * @returns {any[]}
 */
const codeCells = (panel) => [...panel.content.widgets].filter((cell) => cell.model.type === "code");

/** @param {any} cell */
function leaveWaiting(cell) {
  cell.model.executionCount = null;
  cell.addClass(WAITING);
  cell.model.stateChanged.connect(() => cell.model.executionCount && cell.removeClass(WAITING));
}

/** @param {CellJson} cell One that is long, or asks a question, would hold up the rest. */
const isForLater = (cell) => cell.metadata.tags?.includes("long") || /\b(input|getpass)\(/.test(cell.source);

let latestRun = 0;

/**
 * Cells that the learner runs meanwhile, as with "Restart and run all", wait for the own cells above them.
 * @param {any} panel
 * @param {CellJson[]} ownCells The lesson as the site has it.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<boolean>} False if a restart has cut this run short.
 */
export async function runOwnCells(panel, ownCells, onProgress) {
  const run = ++latestRun;
  const own = ownCells.filter((cell) => cell.cell_type === "code" && !isForLater(cell));
  const sources = new Set(own.map((cell) => cell.source));
  const held = holdRuns(codeCells(panel)[0]);
  await kernelReady(panel);
  const cells = codeCells(panel);
  const stills = savedStills(panel);
  let skipped = false;
  for (const [index, cell] of cells.entries()) {
    if (run !== latestRun) return false;
    const source = cell.isDisposed ? "" : cell.model.sharedModel.getSource();
    if (held.cells.has(cell)) await held.release();
    else if (!source.trim()) continue;
    else if (!sources.has(source)) {
      skipped = true;
      leaveWaiting(cell);
    } else if (!(await runCell(panel, cell)) && skipped && run === latestRun) {
      // It most likely needs a cell that is waiting, so it waits too rather than show a puzzling error.
      cell.model.outputs.fromJSON(stills.get(cell) ?? []);
      leaveWaiting(cell);
    }
    onProgress((index + 1) / cells.length);
  }
  held.release();
  return run === latestRun;
}

/** @param {any} panel */
export function waitingCells(panel) {
  return codeCells(panel).filter((cell) => cell.hasClass(WAITING) && !cell.model.executionCount);
}

/**
 * Runs the notebook from its first waiting cell on, as later cells may use what that one makes.
 * @param {any} panel
 */
export async function runWaitingCells(panel) {
  const cells = codeCells(panel);
  for (const cell of cells.slice(cells.indexOf(waitingCells(panel)[0]))) {
    const mayFail =
      !cell.model.sharedModel.getSource().trim() || cell.model.metadata.tags?.includes("raises-exception");
    if (!(await runCell(panel, cell)) && !mayFail) return cell.node.scrollIntoView({ block: "nearest" });
  }
}
