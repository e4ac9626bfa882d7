// Looks up the verdicts that the engine gave when the site was built. referee.py writes them.

import { downloadJson } from "../../web/lib/fetching.js";
import { siteUrl } from "../../web/lib/site.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * One of the referee's data files, or null if it cannot be downloaded just now.
 * @param {string} path
 */
export function dataFile(path) {
  if (!files.has(path)) {
    const data = downloadJson(siteUrl(path));
    files.set(
      path,
      data.catch(() => (files.delete(path), null)),
    );
  }
  return files.get(path);
}

/**
 * @param {import("./referee.js").Form} form
 * @param {Record<string, unknown>} answers
 * @returns {Promise<import("../shared/form.js").Sheet | null>} Null if only the engine knows.
 */
export async function recordedSheet({ recorded, verdicts, blank }, answers) {
  if (!blank || Object.keys(answers).some((name) => !recorded.includes(name))) return null;
  const [first, ...rest] = recorded.map((name) => String(answers[name] ?? ""));
  let sheet = blank;
  if (first) {
    const file = Object.hasOwn(verdicts, first) && (await dataFile(verdicts[first]));
    const found = file?.sheets?.[rest.join("|")];
    if (!found) return null;
    const rulings = found.rulings.map((/** @type {number} */ index) => file.parts[index]);
    sheet = { ...found, sections: file.parts[found.sections], rulings };
  }
  const filled = (/** @type {import("../shared/form.js").Field} */ field) => ({
    ...field,
    value: answers[field.name] ?? field.value,
  });
  return { ...sheet, sections: sheet.sections.map((section) => ({ ...section, fields: section.fields.map(filled) })) };
}
