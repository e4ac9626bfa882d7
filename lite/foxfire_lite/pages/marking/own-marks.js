// The fields in which a teacher gives marks and comments. What is typed is kept as it is, and the engine judges it.

import { h, rowButton } from "../../web/lib/dom.js";

/**
 * @typedef {{ mark: string, comment: string, work: string }} PartMarks See foxfire/teaching/marking/marks_file.py.
 * @typedef {{ name: string, id: string, saved: string, comment: string, parts: Record<string, PartMarks> }} HandInMarks
 * @typedef {Record<string, { out_of: Record<string, string>, hand_ins: Record<string, HandInMarks> }>} Marks
 *
 * @typedef {object} Classroom The class that is being marked, as marking.js offers it to the sheets that open over it.
 * @property {() => Marks} marks
 * @property {() => void} marksChanged Keeps them, and makes the report again.
 * @property {() => Promise<void>} whenSettled Resolves once the report holds all that has been typed.
 * @property {(id: string) => any} section An assignment's part of the report.
 * @property {(file: string) => string} textOf
 * @property {() => import("./kept-class.js").Roster | null} roster
 * @property {() => boolean} isLasting
 * @property {() => void} saveMarks
 * @property {(name: string, text: string, type: string, remark?: string) => void} save
 */

const LONGEST_MARK = 20;
const LONGEST_COMMENT = 2000;

/**
 * @param {string} label
 * @param {"mark" | "comment"} kind
 * @param {string} value
 * @param {(text: string) => void} onInput
 */
function field(label, kind, value, onInput) {
  const longest = kind === "mark" ? LONGEST_MARK : LONGEST_COMMENT;
  const box = kind === "mark" ? h("input", { inputmode: "decimal", autocomplete: "off" }) : h("textarea", { rows: 2 });
  box.maxLength = longest;
  box.value = value;
  // A paste may bring control codes, which the engine would take for damage.
  box.oninput = () => onInput(box.value.slice(0, longest).replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, " "));
  return h("label", { class: `field work-${kind}` }, label, box);
}

/**
 * The fields for one hand-in.
 * @param {Classroom} classroom
 * @param {any} mark Its entry in the report.
 */
export function fieldsFor(classroom, mark) {
  const stored = () => classroom.marks()[mark.assignment];
  /** @returns {HandInMarks} */
  const given = () => stored()?.hand_ins[mark.fingerprint] ?? mark.given;

  /** @param {(handIn: HandInMarks, outOf: Record<string, string>) => unknown} edit */
  function change(edit) {
    const assignment = (classroom.marks()[mark.assignment] ??= { out_of: {}, hand_ins: {} });
    edit((assignment.hand_ins[mark.fingerprint] ??= structuredClone(mark.given)), assignment.out_of);
    classroom.marksChanged();
  }

  /** @param {any} writing Code or sentences. */
  function forWriting({ key, work }) {
    const { mark: typed = "", comment = "" } = given().parts[key] ?? {};
    const set = (/** @type {Partial<PartMarks>} */ news) =>
      change(({ parts }) => (parts[key] = { ...(parts[key] ?? { mark: "", comment: "" }), ...news, work }));
    const fields = h(
      "div.work-fields",
      {},
      field("Mark", "mark", typed, (text) => set({ mark: text })),
      field("Out of, for everybody", "mark", stored()?.out_of[key] ?? "", (text) =>
        change((_, outOf) => (outOf[key] = text)),
      ),
      field("Comment on this", "comment", comment, (text) => set({ comment: text })),
    );
    const status = h("p.mark-flag", { role: "status" });
    const keep = rowButton("My mark still stands", () => set({}));

    /** @param {any} latest The same writing in a newer report. */
    function show(latest) {
      const text = latest.problem || latest.waits;
      if (status.textContent !== text) status.textContent = text;
      keep.hidden = !latest.is_changed;
    }
    return { elements: [fields, status, keep], show };
  }

  const forComment = () =>
    field("Your comment to the student", "comment", given().comment, (text) => change((own) => (own.comment = text)));

  return { forWriting, forComment };
}
