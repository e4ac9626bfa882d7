// The notebooks and other files that JupyterLite keeps in this browser's IndexedDB. See docs/upgrading.md.

import { ROOT } from "../../web/lib/site.js";

/**
 * @typedef {object} JupyterFile Jupyter's "contents model". It has more fields, which are passed on as they are.
 * @property {string} path
 * @property {string} name
 * @property {string} type "notebook", "file" or "directory".
 * @property {string} format Of its content: "json", "text" or "base64".
 * @property {any} content
 */

const DATABASE = `JupyterLite Storage - ${ROOT.pathname}jupyter/`;
const STORE = "files";

/** @returns {Promise<JupyterFile[]>} */
export async function readFiles() {
  const database = await open();
  return resultOf(database.transaction(STORE).objectStore(STORE).getAll()).finally(() => database.close());
}

/**
 * Add all of these files, or none of them. It fails sooner than overwrite one.
 * @param {JupyterFile[]} files
 */
export async function addFiles(files) {
  const database = await open();
  const transaction = database.transaction(STORE, "readwrite");
  for (const file of files) transaction.objectStore(STORE).add(file, file.path);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/**
 * Jupyter makes its stores one at a time, each with a new version of the database. This makes the one for files likewise.
 * @param {number} [version]
 * @returns {Promise<IDBDatabase>}
 */
async function open(version) {
  const request = indexedDB.open(DATABASE, version);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  if (database.objectStoreNames.contains(STORE)) return database;
  database.close();
  return open(database.version + 1);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
