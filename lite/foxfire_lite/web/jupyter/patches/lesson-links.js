// Jupyter opens a linked notebook at its top, in a new tab with one more Python. This follows the link in the same tab.

import { encodePath } from "../navigation.js";

/** @param {any} commands Jupyter's command registry. */
export function followLessonLinks(commands) {
  const execute = commands.execute.bind(commands);
  commands.execute = (/** @type {string} */ command, /** @type {any} */ args) => {
    if (command !== "application:handle-local-link" || !args.path?.endsWith(".ipynb")) return execute(command, args);
    location.assign(`index.html?path=${encodePath(args.path)}${(args.id ?? "").replace("cell-id=", "")}`);
    return Promise.resolve();
  };
}
