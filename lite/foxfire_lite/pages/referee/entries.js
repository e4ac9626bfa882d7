// What has been put into each of the referee's forms, and how to undo the last change that destroyed some of it.
// A lasting form, such as the score pad, is kept in the browser's storage. The others are kept in the tab.

import { earlierPads } from "./earlier-pads.js";
import { kept } from "../../web/lib/kept.js";

/**
 * @typedef {object} Entry What has been put into one form.
 * @property {Record<string, unknown>} answers
 * @property {string | null} [base] The record of the game that the answers change.
 * @property {boolean} [isLinked] Whether it is a pad that came with an address, and is not the reader's own.
 *
 * @typedef {{ was: Entry, label: string }} Undo
 */

const REDO = "Switch back";

/** @type {{ entries: Record<string, Entry>, undos: Record<string, Undo | undefined> }} By game and form. */
export const inTab = { entries: {}, undos: {} };

/** @returns {boolean} Whether this page of the tab's history has been here before, and so has entries. */
export function readTab() {
  if (!history.state?.entries) return false;
  Object.assign(inTab, { entries: history.state.entries, undos: history.state.undos ?? {} });
  return true;
}

/** @param {Entry} entry */
export const isEmpty = ({ answers, base }) => !base && !Object.keys(answers).length;

/**
 * The entry of one form.
 * @param {string} game
 * @param {import("./referee.js").Form} form
 */
export function entryOf(game, form) {
  const key = `${game}/${form.name}`;
  const pad = kept(`pad:${game}:${form.name}`, 1, "the pad");
  const isOwnPad = () => form.lasting && !inTab.entries[key]?.isLinked;

  /** @returns {Entry} */
  function read() {
    const saved = isOwnPad() && pad.read();
    return saved?.constructor === Object ? { answers: saved } : (inTab.entries[key] ?? { answers: {} });
  }

  /** @param {Entry} entry */
  function write({ answers, base }) {
    inTab.entries[key] = { answers, base, isLinked: inTab.entries[key]?.isLinked };
    if (isOwnPad()) pad.write(answers);
  }

  /**
   * @param {Entry} entry
   * @param {string} label For the button that brings back what was there. Nothing is not worth bringing back.
   */
  function replace(entry, label) {
    if (!isEmpty(read())) {
      if (isOwnPad()) pad.replace(entry.answers, label);
      else inTab.undos[key] = { was: read(), label };
    }
    write(entry);
  }

  /** @returns {Undo | undefined} */
  function lastReplaced() {
    if (!isOwnPad()) return inTab.undos[key];
    const answers = pad.readReplaced();
    return answers?.constructor === Object ? { was: { answers }, label: pad.undoLabel() ?? "Undo" } : undefined;
  }

  function forgetUndo() {
    if (isOwnPad()) pad.forgetUndo();
    else delete inTab.undos[key];
  }

  function undo() {
    const last = lastReplaced();
    forgetUndo();
    if (last) replace(last.was, REDO);
  }

  /** An ordinary entry. After it, a redo would no longer be what it seems. */
  function enter(/** @type {Entry} */ entry) {
    if (lastReplaced()?.label === REDO) forgetUndo();
    write(entry);
  }

  /** @param {Entry} entry From an address. A pad that differs from the reader's own is held beside it. */
  function receive({ answers, base }) {
    const isLinked = form.lasting && inOrder(answers) !== inOrder(pad.read() ?? {});
    inTab.entries[key] = { answers, base, isLinked };
    delete inTab.undos[key];
  }

  /** Put a pad that came with an address in place of the reader's own. */
  function adopt() {
    const linked = read();
    delete inTab.entries[key];
    if (!isEmpty(read())) earlierPads(game, form.name).add(read().answers, "Your own pad");
    replace(linked, "Undo replace");
  }

  return { read, enter, replace, lastReplaced, undo, receive, adopt, onChangeElsewhere: pad.onChangeElsewhere };
}

/** @param {object} answers */
const inOrder = (answers) => JSON.stringify(Object.entries(answers).sort());
