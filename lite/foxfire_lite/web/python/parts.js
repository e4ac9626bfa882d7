// The games and libraries that a plain page's Python gets only if it needs them: see foxfire/teaching/api/parts.py.

import { checksumOf, download } from "./downloads.js";

/**
 * @typedef {import("./python.js").Pyodide} Pyodide
 * @typedef {import("./python.js").OnProgress} OnProgress
 */

/** @param {string} folder The address of the engine's folder. */
export function partsIn(folder) {
  const indexText = download(`${folder}parts.json`, () => {}).then((data) => new TextDecoder().decode(data));
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  const archives = new Map();
  /** @type {Map<string, number>} The bytes of each that have arrived. */
  const arrived = new Map();
  /** @type {Set<string>} */
  const added = new Set();
  let onBytes = () => {};

  const addressOf = (/** @type {string} */ name) => `${folder}${name}.zip`;

  /**
   * These parts and those that they import, unless Python has them. Any name that is not a part's is passed over.
   * @param {string[]} names
   */
  async function absent(names) {
    /** @type {Record<string, { needs: string[] }>} */
    const index = JSON.parse(await indexText);
    const all = new Set(names.filter((name) => Object.hasOwn(index, name)));
    for (const name of all) index[name].needs.forEach((needed) => all.add(needed));
    return [...all].filter((name) => !added.has(name));
  }

  /** @param {string} name */
  function archiveOf(name) {
    /** @param {number} bytes */
    function count(bytes) {
      arrived.set(name, bytes);
      onBytes();
    }
    const archive = archives.get(name) ?? download(addressOf(name), count);
    archives.set(name, archive);
    archive.catch(() => archives.delete(name));
    return archive;
  }

  return {
    indexText,
    absent,

    /**
     * Begin the download of parts that will probably be needed. If it fails, `add` tries again.
     * @param {string[]} names
     */
    fetchAhead: (names) =>
      absent(names).then(
        (wanted) => wanted.forEach(archiveOf),
        () => {},
      ),

    /**
     * Download parts, all at once, and give them to Python.
     * @param {Pyodide} python
     * @param {string[]} names
     * @param {OnProgress} onProgress
     */
    async add(python, names, onProgress) {
      const wanted = await absent(names);
      const sum = (/** @type {(name: string) => number} */ bytes) => wanted.reduce((all, name) => all + bytes(name), 0);
      onBytes = () =>
        onProgress(sum((name) => arrived.get(name) ?? 0) / sum((name) => checksumOf(addressOf(name)).size));
      if (wanted.length) onBytes();
      const contents = await Promise.all(wanted.map(archiveOf)).finally(() => (onBytes = () => {}));
      for (const [at, name] of wanted.entries()) {
        python.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(contents[at]));
        python.runPython(`parts.add("${name}", "/lib/${name}.zip")`);
        added.add(name);
        archives.delete(name);
      }
    },
  };
}
