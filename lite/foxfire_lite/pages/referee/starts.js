// The list of the questions' positions, from which a person may start.

import { byId } from "../../web/lib/dom.js";
import { dataFile } from "./verdicts.js";
import { latestOnly } from "../../web/lib/latest.js";

const begin = latestOnly();

/**
 * @param {string | null} file That of the game's positions, or null to hide the list.
 * @param {(record: string) => void} choose
 */
export async function listStarts(file, choose) {
  const isCurrent = begin();
  byId("start").hidden = true;
  /** @type {{ title: string, record: string }[]} */
  const positions = (file && (await dataFile(file))) || [];
  if (!isCurrent() || !positions.length) return;
  const select = byId("start").querySelector("select");
  select.replaceChildren(new Option("Choose a question…"), ...positions.map(({ title }) => new Option(title)));
  select.onchange = () => select.selectedIndex && choose(positions[select.selectedIndex - 1].record);
  byId("start").hidden = false;
}
