// What a hand-in holds of a function or a bot, in words. The assignment page and the notebook both say this.

import { counted } from "../../web/lib/dom.js";
import { partsOf } from "../../web/lib/own-notebook.js";

/** @typedef {import("./saved-work.js").Item} Item */

/** @param {Item} item */
export const isCode = ({ kind }) => kind === "function" || kind === "games";

/** @param {Item} item */
export function standingOf({ kind, name, versions, note }) {
  const [latest] = versions;
  const marked = versions.find((version) => version.counts);
  if (!marked?.text && !marked?.games) return `Your hand-in has no code for “${name}” yet.`;
  const what = marked.is_starter ? "the starter code" : "your code";
  const { files, statements } = partsOf(marked.helpers);
  const helpers = statements.filter((statement) => !/^(import |from |#)/.test(statement));
  const extras = [
    helpers.length && counted(helpers.length, "helper"),
    files.length && (files.length === 1 ? `the file ${files[0].name}` : counted(files.length, "file")),
    marked.games && `its ${counted(marked.games, "game")}`,
  ].filter((extra) => typeof extra === "string");
  const held = `${what} for “${name}”${extras.length ? `, with ${new Intl.ListFormat("en-GB").format(extras)}` : ""}`;
  if (latest !== marked) {
    const fate = latest.check ? "failed its check" : "is not checked";
    return `Your latest try ${fate}, so your hand-in keeps what last passed: ${held}. Your teacher sees both.`;
  }
  const result = marked.check ? `Its check ${marked.check}.` : "It has not been checked.";
  const noGames = kind === "games" && !marked.games ? "It earns its point once it plays every deal to the end." : "";
  const refusal = marked.verdict.startsWith("Its games are not") ? marked.verdict : "";
  return [`Your hand-in has ${held}.`, result, note || refusal || noGames].filter(Boolean).join(" ");
}

/**
 * What a file has done to the code that was on this computer.
 * @param {Item[]} here
 * @param {Item[]} inFile
 * @param {Item[]} merged
 * @returns {string[]}
 */
export function mergeNotes(here, inFile, merged) {
  const codeOf = (/** @type {Item} */ { versions: [latest] }) => latest && [latest.text, ...latest.helpers].join("\n");
  return merged.flatMap((item, index) => {
    const [ours, theirs] = [codeOf(here[index]), codeOf(inFile[index])];
    if (!ours || !theirs || ours === theirs) return [];
    const [newer, older] = codeOf(item) === theirs ? ["your file", "this computer"] : ["this computer", "your file"];
    return `The code for “${item.name}” from ${newer} is newer, so you carry on from that. The code from ${older} is under Earlier versions.`;
  });
}
