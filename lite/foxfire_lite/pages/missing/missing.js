// 404.html: finds the top of the site, points the links there, and offers the page nearest to the address.
// The build puts this in the page itself, so it imports nothing.

/** The most folders that may be above the site. */
const DEEPEST_ROOT = 8;

/** @type {{ root: string, titles: Record<string, string> }} `root` is the build's guess, with which the links begin. */
const built = JSON.parse(document.getElementById("ff-missing")?.textContent ?? "");

/**
 * The folders that a path goes through, the deepest first: "a/b/" and "a/" for "a/b/c".
 * @param {string} path
 */
const foldersOf = (path) => [...path.matchAll(/\//g)].map(({ index = 0 }) => path.slice(0, index + 1)).reverse();

/** @param {string} folder */
async function isSite(folder) {
  try {
    return "assets" in (await (await fetch(`${location.origin}${folder}foxfire-site.json`)).json());
  } catch {
    return false;
  }
}

/** One site may be inside another's folder, so the deepest is ours. */
async function findRoot() {
  const folders = foldersOf(location.pathname).slice(-DEEPEST_ROOT - 1);
  const found = await Promise.all(folders.map(isSite));
  return (folders[found.indexOf(true)] ?? built.root).replace(/\/+$/, "/");
}

/** @param {string} root */
function pointLinksAt(root) {
  for (const element of document.querySelectorAll("a[href], form[action]")) {
    const name = element.matches("a") ? "href" : "action";
    element.setAttribute(name, location.origin + root + element.getAttribute(name)?.slice(built.root.length));
  }
}

/**
 * @param {string} root
 * @param {string} wanted The address from the top of the site.
 */
function offerNearest(root, wanted) {
  const paths = Object.keys(built.titles);
  const pageAt = (/** @type {string} */ path) => paths.find((own) => own.toLowerCase() === path);
  const page =
    pageAt(`${wanted}.html`) ??
    foldersOf(`${wanted}/`)
      .map((folder) => pageAt(`${folder}index.html`))
      .find(Boolean);
  if (!page) return;
  // The rest of the address may hold a game or an assignment.
  const href = location.origin + root + encodeURI(page) + location.search + location.hash;
  Object.assign(document.getElementById("nearest-link") ?? {}, { href, textContent: built.titles[page] });
  document.getElementById("nearest")?.removeAttribute("hidden");
}

/**
 * Without its capitals, its "index.html", and any punctuation that came with it from a sentence.
 * @param {string} path
 */
function tidied(path) {
  return path
    .toLowerCase()
    .replace(/(%20|[/.,;:!)])+$/, "")
    .replace(/\.html?$/, "")
    .replace(/\/+/g, "/")
    .replace(/^\/|(^|\/)index$/g, "");
}

const root = await findRoot();
const wanted = tidied(location.pathname.slice(root.length));
pointLinksAt(root);
offerNearest(root, wanted);
// The address of an answer is made of its question's words.
const box = /** @type {HTMLInputElement} */ (document.getElementById("ask"));
box.value ||= wanted.match(/^questions\/.+\/([a-z0-9-]+)$/)?.[1].replaceAll("-", " ") ?? "";
document.documentElement.dataset.root = root;

export {}; // For the type checker: this is a module.
