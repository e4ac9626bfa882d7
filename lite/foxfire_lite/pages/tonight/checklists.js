// The checklists' ticks, which are kept over a reload.

import { all, byId } from "../../web/lib/dom.js";
import { checked } from "../../web/lib/checked.js";

/** @param {ParentNode} parent */
const boxesIn = (parent) => [...parent.querySelectorAll("input")];
/** @param {ParentNode} parent */
const tickedIn = (parent) => boxesIn(parent).filter((box) => box.checked);

/** @param {string} game */
export function keepTicks(game) {
  const lists = byId("box");
  const ticks = checked(`checklists:${game}`, 1, { what: "your checklist", isWhole: Array.isArray, place: lists });
  const clear = byId("clear");

  function show() {
    const ticked = ticks.read() ?? [];
    for (const box of boxesIn(lists)) box.checked = ticked.includes(box.value);
    for (const list of all(lists, ".checklist")) {
      all(list, ".ticked")[0].textContent = `${tickedIn(list).length} of ${boxesIn(list).length}`;
    }
    clear.textContent = tickedIn(lists).length ? "Clear the ticks" : "Bring back the ticks";
    clear.hidden = !tickedIn(lists).length && !ticks.canUndo();
  }

  lists.addEventListener("change", () => {
    ticks.forgetUndo();
    ticks.write(tickedIn(lists).map((box) => box.value));
    show();
  });
  clear.addEventListener("click", () => {
    if (tickedIn(lists).length) ticks.replace([]);
    else ticks.undo();
    show();
  });
  ticks.onChangeElsewhere(show);
  show();
  for (const list of all(lists, ".checklist")) if (tickedIn(list).length) list.toggleAttribute("open", true);
}
