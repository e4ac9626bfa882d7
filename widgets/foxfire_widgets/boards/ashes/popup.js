/** A popup that shows a card in full, beside whatever is pointed at, focused or tapped. */
import { h } from "../../front/dom.js";

const GAP = 10;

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
    if (!anchor.isConnected) return;
    hide();
    element.replaceChildren(h("div", {}, content));
    element.setAttribute("data-open", memory.pinned ? "pinned" : "");
    element.togglePopover?.(true);
    place(element, anchor);
    listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    const isOutside = (/** @type {Event} */ event) =>
      ![anchor, element].some((part) => event.composedPath().includes(part));
    document.addEventListener("scroll", () => (anchor.isConnected ? place(element, anchor) : hide()), options);
    document.addEventListener("keydown", (event) => event.key === "Escape" && unpin(), options);
    document.addEventListener("pointerdown", (event) => isOutside(event) && unpin(), options);
  }

  element.addEventListener("click", unpin);
  return {
    element,
    watch(anchor, key, draw) {
      const open = () => show(anchor, draw());
      const leave = () => memory.pinned || hide();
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
          anchor.matches("[data-read], .ff-lifted") || (byTouch && anchor.matches(".ff-forbidden:not(.ff-marked)"));
        if (!shouldPin || wasLifted || memory.pinned === key) {
          memory.pinned = undefined;
          return hide();
        }
        memory.pinned = key;
        open();
      });
      requestAnimationFrame(() => memory.pinned === key && open());
    },
  };
}

/**
 * Above the anchor if there is room, else below it, else beside it; always on the screen.
 * @param {HTMLElement} element
 * @param {HTMLElement} anchor
 */
function place(element, anchor) {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const room = { width: document.documentElement.clientWidth, height: window.innerHeight };
  let left = box.left + (box.width - width) / 2;
  let top = box.top - height - GAP;
  if (top < 0 && box.bottom + GAP + height <= room.height) top = box.bottom + GAP;
  else if (top < 0) left = box.left + box.width / 2 < room.width / 2 ? box.right + GAP : box.left - width - GAP;
  element.style.left = `${Math.max(4, Math.min(left, room.width - width - 4))}px`;
  element.style.top = `${Math.max(4, Math.min(top, room.height - height - 4))}px`;
}
