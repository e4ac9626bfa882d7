// The puzzles' page. The address after the # names the puzzle that is open, so Back and links work.

import { startEngine } from "../../web/python/engine.js";
import { byId, h } from "../../web/lib/dom.js";
import { downloadJson } from "../../web/lib/fetching.js";
import { siteUrl } from "../../web/lib/site.js";
import { kept } from "../../web/lib/kept.js";
import { showTable } from "../../web/python/table-host.js";

const solvedIds = kept("solved puzzles", 1, "your list of solved puzzles");
const filter = /** @type {HTMLFormElement} */ (byId("puzzle-filter"));
const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("a[data-id]")]);
const choice = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (filter.elements.namedItem(name));
/** Each puzzle's table as it was left, by the puzzle's id. */
const keptTables = new Map(links.map(({ dataset: { id = "" } }) => [id, kept(`puzzle:${id}`, 1, "this puzzle")]));

/** @type {{ link: HTMLAnchorElement, table?: { remove: () => void } } | undefined} The puzzle that is open. */
let current;

/** @returns {string[]} */
function solved() {
  const ids = solvedIds.read();
  return Array.isArray(ids) ? ids : [];
}

/** @param {HTMLAnchorElement} link */
function fits({ dataset }) {
  const [game, grade, theme] = ["game", "grade", "theme"].map((name) => choice(name).value);
  return (
    ["", dataset.game].includes(game) &&
    ["", dataset.grade].includes(grade) &&
    (!theme || dataset.themes?.split("|").includes(theme))
  );
}

/** Show the puzzles that fit the filter, tick the solved ones, and point the buttons at the next to solve. */
function drawList() {
  const done = solved();
  const isSolved = (/** @type {HTMLAnchorElement} */ link) => done.includes(link.dataset.id ?? "");
  for (const group of filter.querySelectorAll("optgroup")) {
    group.hidden = group.disabled = !["", group.dataset.game].includes(choice("game").value);
    if (group.hidden && group.contains(choice("theme").selectedOptions[0])) choice("theme").value = "";
  }
  const shown = links.filter(fits);
  for (const link of links) {
    /** @type {HTMLElement} */ (link.parentElement).hidden = !shown.includes(link);
    link.toggleAttribute("data-solved", isSolved(link));
    link.ariaLabel = `${link.dataset.title}${isSolved(link) ? ", solved" : ""}`;
  }
  for (const group of document.querySelectorAll("[data-group]")) {
    group.toggleAttribute("hidden", !shown.some((link) => group.contains(link)));
  }
  const count = `${shown.filter(isSolved).length} of ${shown.length} solved.`;
  const meaning = choice("theme").selectedOptions[0].dataset.meaning ?? "";
  byId("puzzle-count").textContent = shown.length > 0 ? `${meaning} ${count}` : "No puzzle fits all three choices.";

  const index = current ? links.indexOf(current.link) : -1;
  const next = [...links.slice(index + 1), ...links.slice(0, Math.max(index, 0))].find(
    (link) => fits(link) && !isSolved(link),
  );
  for (const button of [byId("puzzle-next"), byId("puzzle-start")]) {
    button.hidden = !next;
    button.setAttribute("href", next?.hash ?? "#all");
  }
}

/** @param {string} id */
function markSolved(id) {
  byId("puzzle-next").classList.add("puzzle-start");
  if (solved().includes(id)) return;
  solvedIds.write([...solved(), id]);
  drawList();
}

/** @param {boolean} isFirst Whether the page has just loaded, or the like, in which case the focus is left alone. */
async function followAddress(isFirst) {
  const id = location.hash.slice(1).toLowerCase();
  const link = links.find(({ dataset }) => dataset.id === id);
  const previous = current;
  previous?.table?.remove();
  const opening = (current = link && { link });
  const isUnknown = !link && id !== "" && id !== "all";
  byId("puzzle-trouble").textContent = isUnknown
    ? `There is no puzzle “${id.slice(0, 40)}”. Here are those that there are.`
    : "";
  byId("puzzle").hidden = !link;
  byId("puzzle-list").hidden = Boolean(link);
  byId("puzzle-next").classList.remove("puzzle-start");
  document.title = `${link?.dataset.title ?? "Puzzles"} · Foxfire`;
  drawList();
  if (!opening) return previous?.link.focus();

  const holder = h("div");
  byId("puzzle-table").replaceChildren(holder);
  byId("puzzle-title").textContent = link?.dataset.title ?? "";
  if (!isFirst) byId("puzzle-title").focus();
  window.scrollTo(0, 0);
  try {
    const puzzle = await downloadJson(siteUrl(`puzzles/${id}.json`));
    const table = await showTable(holder, puzzle, {
      isOnlyShare: true,
      onChange: ({ done }) => done && markSolved(id),
      keep: keptTables.get(id),
      nextPuzzleUrl: () => byId("puzzle-next").getAttribute("href"),
    });
    if (current !== opening) return table.remove();
    current.table = table;
    table.bringIntoView();
    startEngine(puzzle.game);
  } catch (error) {
    if (current !== opening) return;
    const again = h("button.action.try-again", { type: "button", onclick: () => followAddress(false) }, "Try again");
    byId("puzzle-trouble").replaceChildren(`${/** @type {Error} */ (error).message} `, again);
  }
}

filter.addEventListener("change", drawList);
solvedIds.onChangeElsewhere(drawList);
// Follow another tab, so that a move here does not overwrite what was played or shown there.
for (const [id, table] of keptTables)
  table.onChangeElsewhere(() => current?.link.dataset.id === id && followAddress(true));
window.addEventListener("hashchange", () => followAddress(false));
followAddress(true);
