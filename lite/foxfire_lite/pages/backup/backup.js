// backup/: says what this browser keeps, gives it as one file, and takes such a file back.

import { drawAsides } from "./asides.js";
import { readBackup, writeBackup } from "./backup-file.js";
import { readFiles } from "./jupyter-files.js";
import { amountIn, FILES, totals } from "./kinds.js";
import { restore } from "./restore.js";
import { showProblem } from "../shared/problem.js";
import { saveFile } from "../shared/save-file.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { whileRestoring } from "../../web/lib/kept.js";
import { readText, storedNames } from "../../web/lib/storage.js";

/** @type {Record<import("./restore.js").Fate, [string, string]>} A heading and a remark for each. */
const FATES = {
  failed: ["Not restored", "This browser's storage is blocked or full. Keep the file, and try it again."],
  added: ["Restored", ""],
  both: ["Restored beside another version", "You have both. Such a notebook has “from backup” in its name."],
  merge: ["To be merged", "Each is merged with the work that is here when its student next opens the assignment."],
  aside: ["Set aside", "This browser had its own, which stays in use. You can choose the backup's below."],
  same: ["Here already", ""],
};

/** @returns {Promise<import("./backup-file.js").Backup>} */
async function everything() {
  const storage = Object.fromEntries(storedNames("").map((name) => [name, readText(name) ?? ""]));
  byId("save-problem").textContent = "";
  const files = await readFiles().catch(() => {
    byId("save-problem").textContent = "This browser does not let the page read notebooks, so a backup has none.";
    return [];
  });
  return { storage, files };
}

/** @param {import("./kinds.js").Amount[]} amounts */
const rows = (amounts) => amounts.map(({ title, count }) => h("li", {}, h("span", {}, title), " ", h("b", {}, count)));

async function draw() {
  const { storage, files } = await everything();
  const names = Object.keys(storage);
  const ofFiles = { title: FILES, count: files.filter(({ type }) => type !== "directory").length };
  const amounts = totals([...names.map((name) => amountIn(name, storage[name])), ofFiles]);
  byId("here").replaceChildren(...rows(amounts));
  byId("nothing").hidden = amounts.length > 0;
  byId("save").hidden = !names.length && !files.length;
  byId("others").hidden = !names.some((name) => /^(assignment:|marking)/.test(name));
  drawAsides(draw);
}

async function save() {
  const { text, leftOut } = writeBackup(await everything());
  const filename = `foxfire-backup-${new Date().toLocaleDateString("sv")}.json`; // Swedish dates read 2026-01-31.
  saveFile(filename, text, "application/json");
  byId("saved").textContent = `Your browser is saving ${filename} with its downloads. Keep it somewhere safe.`;
  if (!leftOut.length) return;
  byId("save-problem").textContent = `These do not fit in it, so download them from Jupyter: ${leftOut.join(", ")}.`;
}

/** @param {File} file */
async function restoreFrom(file) {
  showProblem(null);
  byId("restored").replaceChildren();
  byId("aside-status").textContent = "";
  let backup;
  try {
    backup = await readBackup(file);
  } catch (error) {
    return showProblem(`${file.name} was not restored. ${/** @type {Error} */ (error).message} Nothing has changed.`);
  }
  const outcomes = await restore(backup);
  const parts = Object.entries(FATES).flatMap(([fate, [heading, remark]]) => {
    const amounts = totals(outcomes.filter((outcome) => outcome.fate === fate));
    const list = h("ul.tally", { "data-fate": fate }, rows(amounts));
    return amounts.length ? [h("h3", {}, heading), h("p.note", {}, remark), list] : [];
  });
  await draw();
  byId("restored").replaceChildren(...(parts.length ? parts : [`${file.name} has no work in it.`]));
}

byId("save").onclick = (/** @type {MouseEvent} */ click) => isRepeatClick(click) || save();
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = async () => {
  const [file] = byId("file").files;
  if (file) await restoreFrom(file);
  byId("file").value = "";
};
addEventListener("storage", draw);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
whileRestoring(byId("tools"), draw);
