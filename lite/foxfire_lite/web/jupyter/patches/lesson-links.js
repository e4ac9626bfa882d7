// Jupyter opens a linked notebook at its top, in a new tab with one more Python. This follows the link in the same tab.

import { encodePath } from "../navigation.js";
import { sitePathOf } from "../../lib/own-folder.js";

/**
 * @param {any} commands Jupyter's command registry.
 * @param {any} contents Jupyter's contents manager.
 */
export function followLessonLinks(commands, contents) {
  /** @param {{ path: string, id?: string }} link */
  async function follow({ path, id }) {
    const isThere = await contents.get(path, { content: false }).catch(() => null);
    const target = isThere ? path : sitePathOf(path); // A student's folder lacks the other lessons.
    location.assign(`index.html?path=${encodePath(target)}${(id ?? "").replace("cell-id=", "")}`);
  }

  const execute = commands.execute.bind(commands);
  commands.execute = (/** @type {string} */ command, /** @type {any} */ args) =>
    command === "application:handle-local-link" && args.path?.endsWith(".ipynb")
      ? follow(args)
      : execute(command, args);
}
