// A student's own folder, such as "classroom (Ada S 1a2b3c4d)". It stands beside the lesson's folder, so a path such as
// "../shared/deck.txt" leads to the same file from both. web/jupyter/patches/contents.js shows the site's files in it.

import { fingerprint } from "./fingerprint.js";

/** What a student's folder adds to the name of the lesson's. web/jupyter/kernel/folder.py knows it too. */
const LABEL = / ?\([^()/]* [0-9a-f]{8}\)(?=\/|$)/;

/**
 * It goes in the notebook's address, so it has only the first of the student's names in full.
 * @param {{ key: string, name: string, lesson: string }} owner
 */
export function ownFolderOf({ key, name, lesson }) {
  const [first = "Student", ...others] = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}-]{0,29}/gu) ?? [];
  const initials = others.slice(0, 3).map(([letter]) => letter);
  const lessonFolder = lesson.split("/").slice(0, -1).join("/");
  return `${lessonFolder} (${[first, ...initials, fingerprint(key)].join(" ")})`.trimStart();
}

/** @param {string} path Gives the same place in the lesson's folder, if it is in a student's. */
export const sitePathOf = (path) => path.replace(LABEL, "").replace(/^\//, "");
