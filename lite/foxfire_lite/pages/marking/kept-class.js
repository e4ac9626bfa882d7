// The class that is being marked. It holds students' names and marks, and a school's computer is often shared. So it
// stays in the tab, and goes when that is closed, unless the teacher asks for it to last.

import { checked, hasTypes } from "../../web/lib/checked.js";
import { asides } from "../../web/lib/storage.js";

/**
 * @typedef {{ name: string, text: string, problem: string }} Upload See foxfire/teaching/marking/uploads.py.
 *
 * @typedef {{ name: string, data: string, count: number, encoding?: string }} Roster Its file is in Base64.
 *
 * @typedef {object} Class
 * @property {Upload[]} uploads
 * @property {Roster | null} roster
 * @property {Record<string, number | null>} matches
 * @property {Record<string, import("./destination.js").Choice>} [choices] By an assignment's id.
 * @property {import("./own-marks.js").Marks} [marks] The teacher's own marks and comments.
 * @property {string[]} unread The names of the files that have been given, and not yet marked.
 */

const NAME = "marking";
/** @type {Class} */
export const NO_CLASS = { uploads: [], roster: null, matches: {}, unread: [] };

/** @param {any} value */
function isWhole({ uploads, roster, matches, unread }) {
  const isUpload = (/** @type {unknown} */ one) => hasTypes(one, { name: "string", text: "string", problem: "string" });
  const isRoster = roster === null || hasTypes(roster, { name: "string", data: "string", count: "number" });
  return Array.isArray(uploads) && uploads.every(isUpload) && isRoster && Boolean(matches) && Array.isArray(unread);
}

/**
 * @param {HTMLElement} place For a notice of damage.
 * @param {() => void} onChangeElsewhere Called when another tab changes a lasting class that this one shows.
 */
export function keptClass(place, onChangeElsewhere) {
  const options = { what: "the class that you are marking", isWhole, place };
  const inTab = checked(NAME, 1, { ...options, area: "sessionStorage" });
  const lasting = checked(NAME, 1, options);
  let work = !inTab.read() && lasting.read() ? lasting : inTab;
  lasting.onChangeElsewhere(() => {
    if (work !== lasting) return;
    if (!lasting.read()) work = inTab;
    onChangeElsewhere();
  });

  function wipe() {
    work.write(undefined);
    work.forgetUndo();
  }

  return {
    /** @returns {Class} */
    read: () => work.read() ?? NO_CLASS,
    /** @returns {Class | undefined} Unless there is nothing in it. */
    readReplaced() {
      const earlier = work.readReplaced();
      return earlier?.uploads.length || earlier?.roster || Object.keys(earlier?.marks ?? {}).length
        ? earlier
        : undefined;
    },
    write: (/** @type {Class} */ value) => work.write(value),
    replace: (/** @type {Class} */ value) => work.replace(value),
    undo: () => work.undo(),
    setDamagedAside: () => work.setDamagedAside(),
    isLasting: () => work === lasting,

    /** @param {boolean} isLasting */
    makeLasting(isLasting) {
      const [earlier, present] = [work.readReplaced(), work.read() ?? NO_CLASS];
      wipe();
      work = isLasting ? lasting : inTab;
      if (!work.read()) work.write(earlier); // Another tab's class may be there, and is then the one to go back to.
      work.replace(present);
    },

    /** Leave nothing of these students in the browser. */
    forget() {
      wipe();
      work = inTab;
      place.replaceChildren();
      const copies = [...asides("sessionStorage"), ...asides()].filter(({ name }) => name === NAME);
      for (const copy of copies) copy.remove();
    },
  };
}
