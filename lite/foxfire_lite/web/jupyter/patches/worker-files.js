// In the kernel's worker: /drive, a copy in memory of Jupyter's file list. The page's half is ../files.js.
// JupyterLite's own /drive needs shared memory, loses a file that is left open, and hides a failure to store one.

/**
 * @typedef {object} Change
 * @property {string} path From the top of the file list.
 * @property {"folder" | "file" | "gone"} kind
 * @property {Uint8Array<ArrayBuffer>} [bytes]
 * @property {string} [url] In place of `bytes`, for a file of the site's. It is fetched when Python first opens it.
 * @property {number} [size]
 * @typedef {{ mode: number, usedBytes: number, contents: any }} Node A file or folder of Emscripten's.
 */

const DRIVE = "/drive";

export class Drive {
  /** Whether Python may have changed anything since `takeChanges`. */
  isChanged = false;
  /** @type {Map<string, Node>} What the page has, by path. */
  #known = new Map();
  /** @type {WeakSet<Node>} */
  #written = new WeakSet();
  /** @type {WeakMap<Node, string>} */
  #unfetched = new WeakMap();
  #folder = "/";

  /**
   * @param {any} python
   * @param {() => void} onChange Called at the first change after `takeChanges`.
   */
  constructor({ FS, ERRNO_CODES }, onChange) {
    this.FS = FS;
    this.unreachable = () => new FS.ErrnoError(ERRNO_CODES.ENETUNREACH);
    FS.mkdirTree(DRIVE);
    /** @type {(name: string, note: (...inputs: any[]) => void) => void} */
    const before = (name, note) => {
      const plain = FS[name];
      FS[name] = (/** @type {unknown[]} */ ...inputs) => (note(...inputs), plain.apply(FS, inputs));
    };
    /** @param {Node} [node] */
    const changed = (node) => {
      if (node && !FS.isFile(node.mode)) return;
      if (node) this.#written.add(node);
      if (!this.isChanged) onChange();
      this.isChanged = true;
    };
    for (const name of ["open", "rename", "truncate"]) before(name, (path) => this.#fetchIfNeeded(path));
    for (const name of ["mknod", "rename", "unlink", "rmdir"]) before(name, () => changed());
    for (const name of ["write", "msync"]) before(name, (stream) => changed(stream.node));
    before("doTruncate", (_, node) => changed(node));
  }

  /** @param {string} path */
  #find(path) {
    try {
      return this.FS.lookupPath(path, { follow: true }).node;
    } catch {
      return undefined;
    }
  }

  /** @param {string | Node} path */
  #fetchIfNeeded(path) {
    const node = typeof path === "string" ? this.#find(path) : path;
    const url = node && this.#unfetched.get(node);
    if (!url) return;
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", url, false);
    try {
      request.send();
    } catch {
      throw this.unreachable();
    }
    if (request.status !== 200) throw this.unreachable();
    node.contents = new Uint8Array(request.response);
    node.usedBytes = node.contents.length;
    this.#unfetched.delete(node);
  }

  /**
   * Bring the copy up to date. Call `takeChanges` first.
   * @param {Change[]} changes A folder comes before what is in it, and is gone after it.
   * @param {string} folder The notebook's.
   */
  apply(changes, folder) {
    const { FS } = this;
    for (const { path, kind, bytes, url, size } of changes) {
      const place = `${DRIVE}/${path}`;
      const old = this.#find(place);
      this.#known.delete(path);
      if (old && !(kind === "folder" && FS.isDir(old.mode))) {
        delete old.parent.contents[old.name]; // `rmdir` would refuse the working directory.
        FS.destroyNode(old);
      }
      if (kind === "gone") continue;
      if (kind === "folder") FS.mkdirTree(place);
      else {
        FS.mkdirTree(place.slice(0, place.lastIndexOf("/")));
        FS.writeFile(place, bytes ?? "", { canOwn: true });
      }
      const node = this.#find(place);
      if (url) this.#unfetched.set(Object.assign(node, { usedBytes: size }), url);
      this.#written.delete(node);
      this.#known.set(path, node);
    }
    if (folder !== this.#folder || !this.#find(FS.cwd())) {
      FS.mkdirTree(`${DRIVE}/${folder}`);
      FS.chdir(`${DRIVE}/${folder}`);
      this.#folder = folder;
    }
  }

  /** @returns {Change[]} What Python has changed since the last call. What is gone comes last, so a move loses nothing. */
  takeChanges() {
    if (!this.isChanged) return [];
    const now = new Map(this.#walk(this.#find(DRIVE), ""));
    /** @type {Change[]} */
    const changes = [];
    for (const [path, node] of now) {
      if (this.#known.get(path) === node && !this.#written.has(node)) continue;
      this.#written.delete(node);
      if (this.FS.isDir(node.mode)) changes.push({ path, kind: "folder" });
      else if (this.#unfetched.has(node)) changes.push({ path, kind: "file", url: this.#unfetched.get(node) });
      else changes.push({ path, kind: "file", bytes: new Uint8Array(node.contents.subarray(0, node.usedBytes)) });
    }
    for (const path of [...this.#known.keys()].sort().reverse())
      if (!now.has(path)) changes.push({ path, kind: "gone" });
    this.#known = now;
    this.isChanged = false;
    return changes;
  }

  /**
   * @param {Node} folder
   * @param {string} prefix
   * @returns {Generator<[string, Node]>}
   */
  *#walk(folder, prefix) {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (name === "__pycache__" || this.FS.isLink(node.mode)) continue;
      yield [prefix + name, node];
      if (this.FS.isDir(node.mode)) yield* this.#walk(node, `${prefix}${name}/`);
    }
  }

  /** Whether Python has a file open for writing, and so may be holding back some of its text. */
  get hasOpenFile() {
    const isOurs = (/** @type {any} */ stream) => stream?.isWrite && stream.path.startsWith(`${DRIVE}/`);
    return this.FS.streams.some(isOurs);
  }
}
