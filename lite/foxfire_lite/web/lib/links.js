// Making links. foxfire/teaching/links.py reads them, and docs/formats.md describes the format.

import { siteUrl } from "./site.js";

const LONGEST_LINK = 60_000;
const LONGEST_TEXT = 300_000;

/** The pages that open a game, from the top of the site. */
export const GAME_PAGES = {
  referee: "referee/index.html",
  play: "play/index.html",
  notebook: "jupyter/notebooks/index.html?path=shared-game.ipynb",
  embed: "embed/index.html",
  study: "study/index.html",
};

/**
 * Any text as the fragment of an address. It rejects if the text is too long.
 * @param {string} kind
 * @param {number} version
 * @param {string} text
 */
export async function pack(kind, version, text) {
  const plain = new Blob([text]);
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `${kind}.${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.end`;
  if (plain.size > LONGEST_TEXT || fragment.length > LONGEST_LINK) {
    throw new Error(`This ${kind} is too long for a link. Share it as a file.`);
  }
  return fragment;
}

/**
 * The address of a game on each page that can open it.
 * @param {string} record
 * @returns {Promise<Record<keyof typeof GAME_PAGES, string>>}
 */
export async function gameLinks(record) {
  const fragment = await pack("game", 1, record);
  const links = Object.entries(GAME_PAGES).map(([name, page]) => [name, `${siteUrl(page)}#${fragment}`]);
  return Object.fromEntries(links);
}

/**
 * Pass on the page's fragment, if it has one, and any later one that is pasted into the address bar.
 * @param {(fragment: string) => void} open
 * @returns {boolean} Whether there is one now.
 */
export function onLink(open) {
  const check = () => {
    if (location.hash.length > 1) open(location.hash.slice(1));
    return location.hash.length > 1;
  };
  addEventListener("hashchange", check);
  return check();
}
