// The search box: the answer appears as one types, under buttons that choose the game.

import { boxOf, otherBoxes } from "../../web/lib/boxes.js";
import { all, h } from "../../web/lib/dom.js";
import { importScript } from "../../web/lib/fetching.js";
import { lastGame, rememberGame } from "../../web/lib/last-game.js";
import { siteUrl } from "../../web/lib/site.js";

/** @typedef {Awaited<ReturnType<typeof import("./answering.js").loadAnswering>>} Answering */

/** @type {Promise<Answering> | undefined} */
let loading;

/** The index is fetched when the box is first used, and again after a failure. */
function load() {
  loading ??= importScript(new URL("answering.js", import.meta.url).href)
    .then(({ loadAnswering }) => loadAnswering())
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Start searching as the user types, if the page has a place for hits. */
export function searchAsTyped() {
  const [place] = all(document, "#hits");
  const input = /** @type {HTMLInputElement} */ (document.getElementById("ask"));
  if (!place) return;
  const asked = new URLSearchParams(location.search);
  /** A rule book searches only its own game. */
  const { only } = place.dataset;
  /** The game that the address or a tap chose, where "" is all of them. A query that names another overrules it. */
  let chosen = asked.get("game")?.toLowerCase();
  /** @type {string | undefined} The query at the time of that tap, which does not overrule it. */
  let tappedFor;
  /** What the hits on the page are for, and what the newest hits, which may wait for a download, will be for. */
  let [shown, latest] = ["", ""];

  const filter = h("div.hit-filter", { role: "group", "aria-label": "Game", hidden: Boolean(only) });
  const status = h("p.hit-count", { role: "status" });
  const list = h("ol.hits");
  const referee = h("a.action", {}, "Set it up in the referee");
  const book = h("a.action", {}, "Open the rule book");
  book.hidden = Boolean(only);
  const editions = h("span.hit-editions");
  const otherWays = h("p.actions", {}, editions, referee, book);
  place.append(filter, status, list, otherWays);

  /** @param {string} name The game whose referee and rule book are the other ways to an answer, or "" for any. */
  function offer(name) {
    referee.href = siteUrl(name ? `referee/index.html?game=${name}` : "referee/index.html");
    book.href = siteUrl(name ? `rules/${name}/index.html` : "rules/index.html");
    const others = only ? [] : otherBoxes(name);
    editions.replaceChildren(...others.map((other) => gameButton(other.game, `Ask this of ${other.name}`)));
  }

  /** @param {string} name */
  const filterButton = (name) =>
    gameButton(name, boxOf(name)?.family ?? (name ? name[0].toUpperCase() + name.slice(1) : "All"));

  /**
   * @param {string} name
   * @param {string} label
   */
  function gameButton(name, label) {
    function onclick() {
      chosen = name;
      tappedFor = input.value;
      rememberGame(name);
      update();
    }
    return h("button.action", { type: "button", value: name, onclick }, label);
  }

  /** @param {Answering} answering */
  async function show({ games, reply }) {
    const query = input.value;
    if (chosen && !games.includes(chosen)) chosen = undefined;
    const fixed = only ?? (tappedFor === query ? chosen : undefined);
    // Pressing Enter must not undo the corrections that were tapped in a hit.
    const key = `${fixed} ${chosen} ${query}`;
    latest = key;
    if (shown === key) return;
    const replied = await reply(query.slice(0, input.maxLength), { fixed, chosen, likely: lastGame() });
    if (latest !== key || shown === key) return;
    shown = key;
    const { game, hits, heading } = replied;
    offer(game);
    const names = ["", ...replied.games];
    if (String(all(filter, "button").map((button) => button.getAttribute("value"))) !== String(names))
      filter.replaceChildren(...names.map(filterButton));
    for (const button of all(filter, "button")) button.ariaPressed = String(button.getAttribute("value") === game);
    list.replaceChildren(...hits);
    list.toggleAttribute("data-answered", !heading);
    // A situation announces its own verdict, which a tap may change, and leads to the referee by itself.
    const isSituation = hits[0]?.dataset.hit === "situation";
    referee.hidden = isSituation;
    say(
      heading || (isSituation ? "Your situation is set out below." : `Answer: ${hits[0].textContent}`),
      Boolean(heading),
    );
  }

  /**
   * @param {string} text
   * @param {boolean} isSeen Otherwise it is only for a screen reader.
   */
  function say(text, isSeen) {
    status.textContent = text;
    status.classList.toggle("unseen", !isSeen);
  }

  function clear(message = "") {
    shown = latest = "";
    list.replaceChildren();
    say(message, true);
  }

  async function update() {
    place.toggleAttribute("data-asked", Boolean(input.value.trim()));
    try {
      if (input.value.trim() && !shown) say("Looking…", true);
      const answering = input.value.trim() && (await load());
      const query = input.value;
      if (answering && query.trim()) await show(answering);
      else clear();
      if (query === input.value) place.dataset.query = query;
    } catch {
      clear("The search could not be downloaded. Check your connection and try again, or use these:");
    }
  }

  /** Put the question in the address, so that Back from an answer finds the hits again. */
  function remember() {
    const address = new URL(location.href);
    const query = new URLSearchParams({ q: input.value, ...(chosen !== undefined && { game: chosen }) });
    address.search = input.value.trim() ? String(query) : "";
    history.replaceState(history.state, "", address);
  }

  // An empty query downloads the edition that is most likely to be wanted.
  const warmUp = () => load().then(({ reply }) => reply("", { fixed: only, chosen, likely: lastGame() }));
  input.addEventListener("focus", () => warmUp().catch(() => {}));
  input.addEventListener("input", () => {
    // On a phone the keyboard takes half the screen, so the box goes to the top and leaves the rest to the hits.
    const isFirst = !place.hasAttribute("data-asked");
    update();
    if (isFirst && matchMedia("(max-width: 600px)").matches) input.scrollIntoView();
  });
  input.addEventListener("change", remember);
  place.addEventListener("click", remember);
  input.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    all(list, "a")[0]?.focus();
  });
  offer("");
  input.value ||= asked.get("q") ?? "";
  update();
}
