// Jupyter's commands select the cell that they run, and scroll to it. This calls the cell's class directly.

/**
 * @param {any} panel
 * @param {any} cell
 * @returns {Promise<boolean>} Whether it ran without an error.
 */
export async function runCell(panel, cell) {
  const reply = await cell.constructor.execute(cell, panel.sessionContext).catch(() => null);
  return reply?.content.status === "ok";
}
