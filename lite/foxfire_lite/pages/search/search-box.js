// The search box: hits appear as one types, each with its game and its answer.

import { all, h } from "../../web/lib/dom.js";
import { downloadJson, importScript } from "../../web/lib/fetching.js";
import { siteUrl } from "../../web/lib/site.js";

/** @typedef {import("./search.js").Entry} Entry */
/** @typedef {{ games: Record<string, string>, books: string[], readers: import("./readers.js").Reader[], find: (query: string, game: string) => Entry[] }} Finder */

const SHOWN = 6;
const KINDS = { question: "", rule: "Rule", card: "Card", word: "Word", lesson: "Lesson", tonight: "Teach it tonight" };

/** @type {Promise<Finder> | undefined} */
let loading;

/** The index is fetched when the box is first used, and again after a failure. */
function load() {
  loading ??= Promise.all([
    importScript(new URL("search.js", import.meta.url).href),
    downloadJson(siteUrl("search.json")),
    importScript(new URL("readers.js", import.meta.url).href).then(({ loadReaders }) => loadReaders()),
  ])
    .then(([{ finder }, searchable, readers]) => ({ ...searchable, readers, find: finder(searchable) }))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/**
 * @param {Entry} entry
 * @param {string} game Its title.
 */
function drawHit(entry, game) {
  const where = [game, KINDS[entry.kind], entry.rule].filter(Boolean).join(" · ");
  const caveat = entry.caveat ? [h("span.caveat", {}, entry.caveat)] : [];
  const link = h(
    "a",
    { href: siteUrl(entry.url) },
    h("span.hit-game", {}, where, " ", caveat),
    h("strong", {}, entry.title),
    h("span.hit-text", {}, entry.text),
  );
  return h("li", {}, link);
}

/** Start searching as the user types, if the page has a place for hits. */
export function searchAsTyped() {
  const [place] = all(document, "#hits");
  const input = /** @type {HTMLInputElement} */ (document.getElementById("ask"));
  if (!place) return;
  const asked = new URLSearchParams(location.search);
  /** A rule book searches only its own game. */
  const { only } = place.dataset;
  let game = only ?? asked.get("game") ?? "";

  const filter = h("div.hit-filter", { role: "group", "aria-label": "Game", hidden: Boolean(only) });
  const status = h("p.hit-count", { role: "status" });
  const list = h("ol.hits");
  const referee = h("a.action", {}, "Set it up in the referee");
  const book = h("a.action", {}, "Open the rule book");
  book.hidden = Boolean(only);
  const otherWays = h("p.actions", {}, referee, book);
  place.append(filter, status, list, otherWays);

  /** @param {string} name The game whose referee and rule book are the other ways to an answer, or "" for any. */
  function offer(name) {
    referee.href = siteUrl(name ? `referee/index.html?game=${name}` : "referee/index.html");
    book.href = siteUrl(name ? `rules/${name}/index.html` : "rules/index.html");
  }

  /** @param {string} name */
  function filterButton(name) {
    function onclick() {
      game = name;
      update();
    }
    const label = name ? name[0].toUpperCase() + name.slice(1) : "All";
    return h("button.action", { type: "button", value: name, onclick }, label);
  }

  /** @param {Finder} finder */
  function show({ games, books, readers, find }) {
    if (!books.includes(game)) game = "";
    offer(game);
    if (!filter.childElementCount) filter.append(...["", ...books].map(filterButton));
    for (const button of all(filter, "button")) button.ariaPressed = String(button.getAttribute("value") === game);
    const hits = find(input.value, game).slice(0, SHOWN);
    list.replaceChildren(...hits.map((hit) => drawHit(hit, games[hit.game])));
    for (const reading of readers.map((read) => read(input.value, game))) {
      if (reading) list.insertBefore(reading.hit, list.children[reading.isAnswer ? 0 : 1] ?? null);
    }
    status.classList.toggle("unseen", hits.length > 0);
    status.textContent = hits.length
      ? `Best match: ${hits[0].title} ${hits[0].text}`
      : "Nothing matches that. Try a card's name, or one of these:";
  }

  async function update() {
    const query = input.value.trim();
    place.toggleAttribute("data-asked", Boolean(query));
    if (query) {
      try {
        show(await load());
      } catch {
        status.classList.remove("unseen");
        status.textContent = "The search could not be downloaded. Check your connection and try again, or use these:";
      }
    } else status.textContent = "";
  }

  /** Put the question in the address, so that Back from an answer finds the hits again. */
  function remember() {
    const address = new URL(location.href);
    address.search = input.value.trim() ? String(new URLSearchParams({ q: input.value, ...(game && { game }) })) : "";
    history.replaceState(null, "", address);
  }

  input.addEventListener("focus", () => load().catch(() => {}));
  input.addEventListener("input", () => {
    // On a phone the keyboard takes half the screen, so the box goes to the top and leaves the rest to the hits.
    const isFirst = !place.hasAttribute("data-asked");
    update();
    if (isFirst && matchMedia("(max-width: 600px)").matches) input.scrollIntoView();
  });
  if (!only) {
    // A rule book's address stays as it is, so that a hit further down it is a jump and not a new page.
    input.addEventListener("change", remember);
    place.addEventListener("click", remember);
  }
  input.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    all(list, "a")[0]?.focus();
  });
  offer("");
  input.value ||= asked.get("q") ?? "";
  update();
}
