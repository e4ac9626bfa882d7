/** A popup that shows a card in full, beside whatever is pointed at, focused or tapped. */
import { h } from "../../front/dom.js";

const GAP = 10;
const EDGE = 4;

/** @typedef {{ pinned?: string }} Memory `pinned` is the key of the card that a tap has opened. */
/**
 * @typedef {object} Popup
 * @property {HTMLElement} element To be put anywhere in the board.
 * @property {(anchor: HTMLElement, key: string, draw: () => (HTMLElement | null)[]) => void} watch
 */

/**
 * A tap pins the popup open. That is kept in `memory`, so it stays open when the board is drawn again.
 * @param {Memory} memory
 * @returns {Popup}
 */
export function makePopup(memory) {
  const element = h("div.ff-ashes-popup", { popover: "manual", "aria-hidden": "true" });
  /** @type {AbortController | undefined} */
  let listening;

  function hide() {
    listening?.abort();
    element.removeAttribute("data-open");
    if (element.isConnected) element.togglePopover?.(false);
  }

  function unpin() {
    if (element.isConnected) memory.pinned = undefined;
    hide();
  }

  /**
   * @param {HTMLElement} anchor
   * @param {(HTMLElement | null)[]} content
   */
  function show(anchor, content) {
    if (!anchor.getClientRects().length) return;
    hide();
    element.replaceChildren(h("div", {}, content));
    element.setAttribute("data-open", memory.pinned ? "pinned" : "");
    element.setAttribute("aria-hidden", String(!memory.pinned)); // Only a pinned one has a link to follow.
    element.togglePopover?.(true);
    place(element, anchor);
    listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    const isOutside = (/** @type {Event} */ event) =>
      ![anchor, element].some((part) => event.composedPath().includes(part));
    document.addEventListener("scroll", () => (anchor.isConnected ? place(element, anchor) : hide()), options);
    element.addEventListener("toggle", (event) => event.target !== element && place(element, anchor), options);
    const putAway = () => {
      if (element.contains(document.activeElement)) anchor.focus();
      unpin();
    };
    document.addEventListener("keydown", (event) => event.key === "Escape" && putAway(), options);
    document.addEventListener("pointerdown", (event) => isOutside(event) && unpin(), options);
  }

  element.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("summary") || unpin());
  return {
    element,
    watch(anchor, key, draw) {
      const open = () => show(anchor, draw());
      const leave = () => memory.pinned || hide();
      const pin = () => {
        const byKeyboard = anchor.matches(":focus-visible");
        memory.pinned = key;
        open();
        if (byKeyboard) element.querySelector("a")?.focus();
      };
      let wasLifted = false;
      let byTouch = false;
      anchor.addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"));
      anchor.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && !memory.pinned && open());
      anchor.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leave());
      anchor.addEventListener("focus", () => {
        if (!anchor.matches(":focus-visible")) return;
        memory.pinned = undefined;
        open();
      });
      anchor.addEventListener("blur", leave);
      anchor.addEventListener("click", () => (wasLifted = anchor.classList.contains("ff-lifted")), true);
      anchor.addEventListener("click", () => {
        const shouldPin =
          anchor.matches("[data-read], .ff-lifted") ||
          (byTouch && anchor.matches(".ff-forbidden[data-move]:not(.ff-marked)"));
        if (!shouldPin || wasLifted || memory.pinned === key) {
          memory.pinned = undefined;
          return hide();
        }
        pin();
      });
      // A click would play the card. A right click, a long press or the menu key only opens it.
      anchor.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        pin();
      });
      requestAnimationFrame(() => memory.pinned === key && open());
    },
  };
}

/**
 * Above or below the anchor, and never over a table's prompt. A pinned popup that fits in neither place covers its
 * anchor, unless that is waiting for a second tap.
 * @param {HTMLElement} element
 * @param {HTMLElement} anchor
 */
function place(element, anchor) {
  const box = anchor.getBoundingClientRect();
  const felt = anchor.closest(".ff-table > .ff-felt")?.getBoundingClientRect();
  const floor = Math.min(felt?.bottom ?? Infinity, innerHeight) - EDGE;
  // With no `popover`, it stays inside the felt, which cuts it off and is what its place is measured from.
  const frame = "popover" in element ? undefined : anchor.closest(".ff-felt")?.getBoundingClientRect();
  const ceiling = Math.max(frame?.top ?? 0, 0) + EDGE;
  const [above, below] = [box.top - GAP - ceiling, floor - box.bottom - GAP];
  const mayCover = element.dataset.open === "pinned" && !anchor.matches(".ff-lifted");
  element.style.maxHeight = `${mayCover ? floor - ceiling : Math.max(above, below)}px`;
  element.style.left = element.style.top = "0";
  const origin = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const wall = frame?.right ?? document.documentElement.clientWidth;
  const left = Math.min(box.left + (box.width - width) / 2, wall - width - EDGE);
  const top = height <= Math.ceil(above) ? box.top - GAP - height : Math.min(box.bottom + GAP, floor - height);
  element.style.left = `${Math.max((frame?.left ?? 0) + EDGE, left) - origin.left}px`;
  element.style.top = `${top - origin.top}px`;
}
