// The files that a teacher gives for marking: chosen with a button, or dropped on the page.

import { startEngine } from "../../web/python/engine.js";
import { byId } from "../../web/lib/dom.js";

/** @typedef {{name: string, file: File, isRoster?: boolean}} NamedFile A file, named with the folders that it came in. */

const ROSTER = /\.(csv|tsv|xlsx?|ods|numbers)$/i;

/** @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (byId(`mark-${id}`));

/** @param {(files: NamedFile[]) => void} addFiles */
export function takeFiles(addFiles) {
  for (const kind of ["files", "folder", "roster"]) {
    const input = part(kind);
    part(`choose-${kind}`).onclick = () => {
      startEngine("marking", "chardet");
      input.click();
    };
    input.onchange = () => {
      const all = [...(input.files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
      const files = all.filter(({ name }) => !/(^|\/)(\.|__MACOSX\/)/.test(name));
      if (kind === "roster") addFiles(files.map((named) => ({ ...named, isRoster: true })));
      else addFiles(withRoster(files));
      input.value = "";
    };
  }

  // A file dropped anywhere on the page is meant for marking: the browser would otherwise leave the page to show it.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    part("drop").classList.add("is-over");
  });
  addEventListener("dragleave", () => part("drop").classList.remove("is-over"));
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    part("drop").classList.remove("is-over");
    part("drop").scrollIntoView({ block: "nearest" });
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
      const plain = [{ name: file.name, file }];
      return entry?.isDirectory ? filesIn(entry).catch(() => plain) : plain;
    });
    addFiles(withRoster((await Promise.all(found)).flat()));
  });
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFile[]>} Every file at or under it, but not the hidden ones.
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".") || /^(__MACOSX|thumbs\.db|desktop\.ini)$/i.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...settle) => reader.readEntries(...settle));
    if (!batch.length) return files;
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

/**
 * One spreadsheet among the files is the roster. Several are more likely wrong uploads, and are reported as such.
 * @param {NamedFile[]} files
 */
function withRoster(files) {
  const sheets = files.filter(({ name }) => ROSTER.test(name) && name.split("/").length <= 2);
  return files.map((named) => ({ ...named, isRoster: sheets.length === 1 && named === sheets[0] }));
}
