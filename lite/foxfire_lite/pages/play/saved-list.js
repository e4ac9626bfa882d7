// The lobby's list of saved games.

import { gameNamed, opponents } from "./lobby.js";
import { downloadRecord } from "./record-files.js";
import { deleteGame, savedGames, writeGame } from "./saved-games.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";

/** @typedef {import("./saved-games.js").SavedGame} SavedGame */

const LISTED = 3;

/** @param {(id: string) => void} resume */
export function drawSavedGames(resume) {
  const { games: saved, newer } = savedGames();
  const action = (/** @type {string} */ label, /** @type {() => void} */ act, className = "action") =>
    // The second half of a double click would land on the next game's button.
    h("button", { type: "button", class: className, onclick: (event) => !isRepeatClick(event) && act() }, label);

  /** @param {{ id: string, game: SavedGame }} entry */
  function row({ id, game }) {
    const known = gameNamed(game.game);
    const opponent = known && opponents(known).find(({ value }) => value === game.opponent)?.label;
    const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    function remove() {
      deleteGame(id);
      drawSavedGames(resume);
      const undo = action("Undo", () => {
        writeGame(id, game);
        drawSavedGames(resume);
        byId("saved-title").focus();
      });
      byId("saved").hidden = false;
      byId("saved-status").replaceChildren("The game is deleted. ", undo);
      undo.focus();
    }
    return h(
      "li",
      {},
      h("h3", {}, known?.title ?? game.game),
      h("p.note", {}, [opponent, when, game.outcome].filter(Boolean).join(" · ")),
      h(
        "div.actions",
        {},
        game.outcome ? action("Look again", () => resume(id)) : action("Carry on", () => resume(id), "action primary"),
        action("Download", () => downloadRecord(game)),
        action("Delete", remove),
      ),
    );
  }

  const list = (/** @type {typeof saved} */ some) => h("ul.saved-games", {}, some.map(row));
  const open = Boolean(byId("saved-list").querySelector("details[open]"));
  const older = h(
    "details",
    { open },
    h("summary", {}, `Older games (${saved.length - LISTED})`),
    list(saved.slice(LISTED)),
  );
  byId("saved-list").replaceChildren(list(saved.slice(0, LISTED)), saved.length > LISTED ? older : "");
  const leftAlone = `${newer === 1 ? "One game was" : `${newer} games were`} saved by a newer Foxfire, and left alone.`;
  byId("saved-status").textContent = newer ? `${leftAlone} Reload the page to update.` : "";
  byId("saved").hidden = !saved.length && !newer;
}
