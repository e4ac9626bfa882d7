// The guided round: one call at a time, under the board that it leads to. The calls are those of the page's list.

import { all, byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { checked } from "../../web/lib/checked.js";
import { showScene } from "../../web/python/host.js";

/** The widths at which a board is tried, as multiples of its room. A wider board is often a shorter one. */
const WIDTHS = [1, 1.1, 1.2, 1.35, 1.5, 1.7, 2];

/**
 * @param {string} game
 * @param {any[]} scenes The board at the start, and after each call.
 */
export async function guideFirstRound(game, scenes) {
  const saved = checked(`first round:${game}`, 1, {
    what: "your place in the round",
    isWhole: (value) => Number.isInteger(value) && value >= 0,
    place: byId("first-round"),
  });
  const calls = all(document, ".calls li");
  const ready = h("p", {}, h("strong.deed", {}, "Ready?"), " Check your table against this one, and press Next.");
  const texts = [ready, ...calls, byId("afterwards")];
  const last = texts.length - 1;
  const sheet = byId("board").appendChild(h("div"));
  let place = Math.min(saved.read() ?? 0, last);
  const board = showScene(sheet, scenes[0]);

  /** The words do not wait for the board to be downloaded. */
  async function show() {
    const isCall = place > 0 && place < last;
    byId("call").replaceChildren(...texts[place].cloneNode(true).childNodes);
    byId("place").textContent = isCall ? `${place} of ${calls.length}` : "";
    byId("back").disabled = place === 0;
    byId("next").hidden = place === last;
    byId("again").hidden = place < last;
    byId("go-on").hidden = !isCall;
    byId("go-on").textContent = `Go on from move ${place}`;
    (await board).draw(scenes[Math.min(place, calls.length)]);
    fit(sheet);
  }

  /** @param {number} next */
  function goTo(next) {
    place = next;
    saved.write(place);
    history.replaceState(history.state, "", "#guide"); // A reload comes back here.
    show();
    byId("guide").scrollIntoView({ block: "nearest" });
    if (place === 0 || place === last) byId(place ? "back" : "next").focus(); // The pressed button has gone.
  }

  byId("back").addEventListener("click", () => goTo(place - 1));
  byId("next").addEventListener("click", () => goTo(place + 1));
  // This takes the place of Next, so a double tap on the last move must not press it.
  byId("again").addEventListener("click", (/** @type {MouseEvent} */ click) => isRepeatClick(click) || goTo(0));
  await show();
  new ResizeObserver(() => fit(sheet)).observe(byId("board"));
}

/**
 * Shrink a board, as little as possible, until all of it is in its parent.
 * @param {HTMLElement} sheet
 */
function fit(sheet) {
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (sheet.parentElement);
  const tries = WIDTHS.map((times) => {
    sheet.style.width = `${clientWidth * times}px`;
    return { width: sheet.style.width, scale: Math.min(1 / times, clientHeight / sheet.offsetHeight) };
  });
  const [best] = tries.sort((a, b) => b.scale - a.scale);
  Object.assign(sheet.style, best);
}
