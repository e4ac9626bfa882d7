// Jupyter's commands select the cell that they run, and scroll to it. This calls the cell's class directly. It also
// replaces that class's `execute`, to hold back what the learner runs while the lesson's own cells are still running.

/** @typedef {(cell: any, ...rest: unknown[]) => Promise<any>} Execute */

/** @type {Execute | undefined} */
let plainExecute;

/**
 * @param {any} panel
 * @param {any} cell
 * @returns {Promise<boolean>} Whether it ran without an error.
 */
export async function runCell(panel, cell) {
  const execute = plainExecute ?? cell.constructor.execute;
  const reply = await execute(cell, panel.sessionContext).catch(() => null);
  return reply?.content.status === "ok";
}

/**
 * @param {any} [anyCell] One of the notebook's code cells.
 * @returns {{cells: Set<unknown>, release: () => Promise<unknown>}} `release` waits for the runs to end, or one to fail.
 */
export function holdRuns(anyCell) {
  const cells = new Set();
  /** @type {Promise<any>[]} */
  const runs = [];
  let isOpen = false;
  let open = () => {};
  const gate = new Promise((resolve) => (open = () => resolve(undefined)));
  if (anyCell) {
    const execute = (plainExecute ??= /** @type {Execute} */ (anyCell.constructor.execute));
    /** @type {Execute} */
    anyCell.constructor.execute = (cell, ...rest) => {
      cells.add(cell);
      if (isOpen) return execute(cell, ...rest);
      cell.model.executionState = "running";
      runs.push(gate.then(() => execute(cell, ...rest)));
      return /** @type {Promise<any>} */ (runs.at(-1));
    };
  }
  function release() {
    isOpen = true;
    open();
    // After an error, JupyterLite drops the queued cells without a reply.
    const ends = runs.map(async (run) => ((await run)?.content.status === "error" ? Promise.reject() : undefined));
    return Promise.all(ends).catch(() => {});
  }
  return { cells, release };
}
