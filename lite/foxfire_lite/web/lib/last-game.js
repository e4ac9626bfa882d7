// The game that this browser last used. The search box tries it first.

import { stored } from "./storage.js";

const last = stored("last game", 1);

/** @returns {string} Its name, or "" if there is none. */
export const lastGame = () => String(last.read() ?? "");

/** @param {string} name */
export function rememberGame(name) {
  if (name !== lastGame()) last.write(name);
}
