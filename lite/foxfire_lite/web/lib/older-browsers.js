// What the oldest browsers that run Pyodide lack, and Foxfire or Jupyter needs. Every page runs this first.
// docs/notebooks.md has the least versions.

// anywidget calls this for every widget. It came in Chrome 116, Safari 17.4 and Firefox 124.
AbortSignal.any ??= (signals) => {
  const joined = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason);
    else signal.addEventListener("abort", () => joined.abort(signal.reason), { signal: joined.signal });
  }
  return joined.signal;
};

// Jupyter's Mermaid diagrams check their links with this. It came in Chrome 120, Safari 17 and Firefox 115.
URL.canParse ??= (address, base) => {
  try {
    return Boolean(new URL(address, base));
  } catch {
    return false;
  }
};

// Jupyter's search calls this. It came in Safari 17.4.
Element.prototype.checkVisibility ??= /** @this {Element} */ function () {
  return this.getClientRects().length > 0;
};

// Firefox has properties such as `ariaBusy` only from 119, and our styles depend on the attributes that they set.
for (const name of ["Busy", "Current", "Disabled", "Expanded", "Hidden", "Label", "Pressed", "Selected"]) {
  const attribute = `aria-${name.toLowerCase()}`;
  if (`aria${name}` in Element.prototype) continue;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value == null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

// `popover` came in Chrome 114, Safari 17 and Firefox 125. Without it, the box that is open has `data-shown`.
if (!("popover" in HTMLElement.prototype)) {
  /** @type {HTMLElement | null} */
  let opener = null;
  const shown = () => document.querySelector("[popover][data-shown]");
  const close = () => {
    if (shown()?.contains(document.activeElement)) opener?.focus();
    shown()?.removeAttribute("data-shown");
  };
  addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const button = /** @type {HTMLElement | null} */ (target.closest("[popovertarget]"));
    const box = document.getElementById(button?.getAttribute("popovertarget") ?? "");
    const wasShown = shown();
    if (button || !wasShown?.contains(target)) close();
    if (!box || box === wasShown) return;
    opener = button;
    box.setAttribute("data-shown", "");
    box.querySelector("button")?.focus();
  });
}
