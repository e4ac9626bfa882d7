/** A puzzle's note: the task, and then how the try went. */
import { art, button, h } from "../dom.js";

/** @typedef {import("../types.js").Puzzle} Puzzle */

/**
 * The note's headline and its text, which are also announced to a screen reader.
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
export function puzzleWords({ status, is_begun, goal, refutation, ending }) {
  if (status === "wrong") return ["There is better.", refutation ?? ""];
  if (status === "solved") return ["Solved!", ending ?? ""];
  if (status === "shown") return ["That is the solution.", ending ?? ""];
  return [is_begun ? "Right so far. Play it out." : "Find South's best move.", goal];
}

/**
 * @param {import("../types.js").TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawPuzzle({ puzzle, waiting }, stage) {
  if (!puzzle) return null;
  const { status, next, themes } = puzzle;
  const [headline, text] = puzzleWords(puzzle);
  const icon = status === "wrong" ? art("no") : status === "solved" ? art("star") : puzzle.is_begun ? art("yes") : null;
  const hint = () => waiting || stage.send({ do: "hint" });
  const isFirstHint = themes.length === 0 && !puzzle.is_begun;
  return h(
    "div.ff-note",
    { "data-puzzle": puzzle.id, "data-status": status },
    h("p", {}, h("strong", {}, icon, ` ${headline}`), ` ${text}`),
    themes.map((theme) => h("p.ff-caveat", {}, theme)),
    h(
      "div.ff-row",
      {},
      status === "wrong" &&
        button("try again", "Try again", () => stage.send({ do: "try again" }), {
          class: "ff-primary",
          "data-do": "try again",
        }),
      next &&
        button(
          "puzzle next",
          next.label,
          (click) => stage.isStale(click) || stage.send({ do: "play", move: next.move }),
          {
            "data-do": "follow",
          },
        ),
      status === "solving" &&
        !next &&
        button("hint", [art("lantern"), isFirstHint ? "Hint" : "Show the move"], hint, { "data-do": "hint" }),
    ),
  );
}
