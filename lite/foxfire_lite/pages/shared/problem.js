// The line on which a page says what went wrong.

import { byId } from "../../web/lib/dom.js";

/** @param {unknown} error What went wrong, or null once nothing is. */
export function showProblem(error) {
  byId("problem").textContent = error instanceof Error ? error.message : (error ?? "");
  if (error) byId("problem").scrollIntoView({ block: "nearest" });
}
