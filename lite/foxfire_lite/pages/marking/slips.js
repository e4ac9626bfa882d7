// The students' slips: one link, all the links for a mail merge, or a printout.

import { openSheet } from "./sheet.js";
import { fileStem } from "../shared/save-file.js";
import { drawSlip } from "../slip/drawing.js";
import { counted, h, rowButton } from "../../web/lib/dom.js";
import { siteUrl } from "../../web/lib/site.js";
import { call } from "../../web/python/engine.js";

/** @typedef {import("./own-marks.js").Classroom} Classroom */

const PAGE = siteUrl("slip/index.html");

/** @type {(classroom: Classroom, mark: any) => Promise<{ slip: unknown, link: string }>} */
const makeSlip = (classroom, mark) => call("marking.make_slip", { text: classroom.textOf(mark.file), mark });

/**
 * @param {Classroom} classroom
 * @param {any} mark A student's entry in the report.
 */
export async function slipAddress(classroom, mark) {
  const { link } = await makeSlip(classroom, mark);
  if (!link) throw new Error("This slip is too long for a link. Print it, or shorten your comments.");
  return `${PAGE}#${link}`;
}

/**
 * @param {Classroom} classroom
 * @param {string} id The assignment's.
 * @param {(fraction: number) => void} onProgress
 */
export async function saveSlipLinks(classroom, id, onProgress) {
  const { title, marks } = classroom.section(id);
  const links = [];
  for (const mark of marks) {
    onProgress(links.length / marks.length);
    links.push((await makeSlip(classroom, mark)).link);
  }
  const { data: roster = null, encoding } = classroom.roster() ?? {};
  const { csv, note } = await call("marking.slips_csv", { marks, links, page: PAGE, roster, encoding });
  classroom.save(`${fileStem(title)}-slips.csv`, csv, "text/csv", note);
}

/**
 * @param {Classroom} classroom
 * @param {string} id The assignment's.
 * @param {string} [file] For one student's alone.
 */
export function printSlips(classroom, id, file) {
  const sheet = openSheet("slips", "Slips to print");
  const status = h("span", { role: "status" });
  const print = rowButton("Print", () => window.print(), "button");
  print.disabled = true;
  sheet.bar.append(print, status);
  sheet.attempt(async () => {
    await classroom.whenSettled();
    const marks = classroom.section(id).marks.filter((/** @type {any} */ mark) => !file || mark.file === file);
    for (const [done, mark] of marks.entries()) {
      if (!sheet.dialog.open) return;
      status.textContent = `Making slip ${done + 1} of ${marks.length}…`;
      const { slip } = await makeSlip(classroom, mark);
      await drawSlip(sheet.body, slip, await call("feedback.show", { slip, is_paper: true }), { isPaper: true });
    }
    const waiting = marks.filter((/** @type {any} */ mark) => mark.is_waiting).length;
    status.textContent = `${counted(marks.length, "slip")}${waiting ? `, ${waiting} not all marked` : ""}.`;
    print.disabled = false;
  });
}
