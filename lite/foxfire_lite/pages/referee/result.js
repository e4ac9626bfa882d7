// What stands beside the referee's form: the verdict, the table on which a position is played out, and their links.

import { byId, h } from "../../web/lib/dom.js";
import { keptInTab } from "../../web/lib/tab-state.js";
import { ruleUrl } from "../../web/lib/site.js";
import { shareBar } from "../../web/lib/share.js";
import { showTable } from "../../web/python/table-host.js";

const share = shareBar({ here: "referee" });
byId("share").append(share.element);

byId("to-table").addEventListener("click", () => byId("table").scrollIntoView());

/** The last table's snapshot, by which its undo and redo outlast a reload. */
const lastTable = keptInTab("table");
/** @type {Awaited<ReturnType<typeof showTable>> | undefined} */
let table;

export function clearResult() {
  for (const id of ["headline", "reasons"]) byId(id).replaceChildren();
  byId("variant").hidden = true;
  table?.remove();
  table = undefined;
  share.update(null);
}

/** @param {string} text */
export function drawWaiting(text) {
  byId("headline").replaceChildren(h("p.waiting", {}, text));
  byId("reasons").replaceChildren();
  share.update(null);
}

/**
 * @param {import("../shared/form.js").Sheet} sheet
 * @param {string} game
 * @param {any} parts From `partsOf`.
 */
export function drawVerdict({ verdict, rulings, notes, error, record, variant }, game, parts) {
  byId("variant").hidden = !variant;
  byId("variant").textContent = variant
    ? `This position is judged by the variant “${variant.name}”. The other forms judge by the rules in the box.`
    : "";
  const lines = error ? ["That cannot be, as it stands.", error] : verdict;
  const paragraphs = lines.map((line, index) => h("p", { class: index ? "" : "main" }, line));
  if (byId("headline").textContent !== lines.join("")) byId("headline").replaceChildren(...paragraphs);
  const host = { ruleUrl: (/** @type {string} */ rule) => ruleUrl(game, rule) };
  byId("reasons").replaceChildren(
    ...notes.map((note) => h("p.note", {}, note)),
    ...(rulings.length && !error ? [h("h2", {}, "Why"), parts.drawRulings(rulings, { host })] : []),
  );
  byId("table").hidden = !record;
  share.update(record);
}

/**
 * A move can add a line to the form, which on a phone is above the table. The table must stay under the finger.
 * @param {() => void} draw
 */
export function holdingTableStill(draw) {
  const top = () => byId("table").getBoundingClientRect().top;
  const before = top();
  draw();
  scrollBy({ top: top() - before, behavior: "instant" });
}

/**
 * @param {string} game
 * @param {string} record
 * @param {() => boolean} isCurrent
 * @param {(record: string) => void} onMove Called after a move, an undo or a redo.
 */
export async function showPosition(game, record, isCurrent, onMove) {
  if (table?.report().record === record) return;
  const place = h("div");
  let shown = record;
  let isOpen = false;
  /** @param {{ record: string }} report */
  function onChange({ record: now }) {
    const isMove = isOpen && shown !== now;
    shown = now;
    if (isOpen) share.update(now);
    if (isMove) onMove(now);
  }
  const keep = {
    read: () => (lastTable.read()?.record === record ? lastTable.read().snapshot : undefined),
    write: (/** @type {unknown} */ snapshot) => lastTable.write({ record: table?.report().record, snapshot }),
  };
  const newTable = await showTable(place, { game, record, recall: true }, { onChange, keep });
  if (!isCurrent()) return newTable.remove();
  table?.remove();
  table = newTable;
  isOpen = true;
  share.update(shown);
  byId("table").replaceChildren(place);
}
