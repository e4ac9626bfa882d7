/** A puzzle's note: the task, and then how the try went. */
import { art, button, h } from "../dom.js";

/** @typedef {import("../types.js").Puzzle} Puzzle */

/**
 * The note's headline and its text, which are also announced to a screen reader.
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
export function puzzleWords({ status, is_begun, goal, refutation, ending }) {
  if (status === "wrong") return ["There is better.", refutation[0]];
  if (status === "solved") return ["Solved!", ending ?? ""];
  if (status === "shown") return ["That is the solution.", ending ?? ""];
  return [is_begun ? "Right so far. Play it out." : "Find South's best move.", goal];
}

/**
 * What showing a move does to the try: said before it is asked for, and from then on.
 * @param {Puzzle} puzzle
 */
export function wordsOnCounting(puzzle) {
  if (puzzle.status === "shown")
    return "A move was shown, so this try does not count as solved. To earn it, start a fresh try and find every move yourself.";
  if (puzzle.was_move_shown)
    return "A move was shown, so this try will not count as solved. Play it to the end to get a fresh try.";
  return offersTheMove(puzzle) ? "If a move is shown, this try will not count as solved." : "";
}

/**
 * Whether the next hint is a move. The first is the puzzle's theme.
 * @param {Puzzle} puzzle
 */
const offersTheMove = ({ status, themes, is_begun }) => status === "solving" && (themes.length > 0 || is_begun);

/** @param {import("../types.js").TableScene} scene */
export function drawPuzzle({ puzzle }) {
  if (!puzzle) return null;
  const { status, themes, refutation } = puzzle;
  const [headline, text] = puzzleWords(puzzle);
  const icon = status === "wrong" ? art("no") : status === "solved" ? art("star") : puzzle.is_begun ? art("yes") : null;
  const counting = wordsOnCounting(puzzle);
  return h(
    "div.ff-note",
    { "data-puzzle": puzzle.id, "data-status": status },
    h("p", {}, h("strong", {}, icon, ` ${headline}`), ` ${text}`),
    refutation.length > 1 &&
      h("details", {}, h("summary", { "data-key": "refutation" }, "See how"), h("p", {}, refutation[1])),
    themes.map((theme) => h("p.ff-caveat", {}, theme)),
    counting && h(puzzle.was_move_shown ? "p" : "p.ff-caveat", {}, counting),
  );
}

/**
 * The one button that a puzzle offers now, if any.
 * @param {import("../types.js").TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function puzzleButton({ puzzle, waiting }, stage) {
  if (!puzzle) return null;
  const { status, next } = puzzle;
  /**
   * @param {string} name
   * @param {import("../dom.js").Child[]} content
   * @param {import("../types.js").Intent} intent
   */
  const offer = (name, content, intent) =>
    button("puzzle", content, (click) => waiting || stage.isStale(click) || stage.send(intent), {
      class: status !== "solving" && "ff-primary",
      "data-do": name,
    });
  if (status === "wrong") return offer("try again", ["Try again"], { do: "try again" });
  if (status === "shown") return offer("fresh try", ["Start a fresh try"], { do: "restart" });
  if (next) return offer("follow", [next.label], { do: "play", move: next.move });
  if (status === "solved") {
    const href = stage.host.nextPuzzleUrl?.();
    return href
      ? h("a.ff-button.ff-primary", { href, "data-key": "puzzle", "data-do": "another" }, "Another puzzle")
      : null;
  }
  return offer("hint", [art("lantern"), offersTheMove(puzzle) ? "Show the move" : "Hint"], { do: "hint" });
}
