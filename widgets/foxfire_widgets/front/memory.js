/** What the front end knows and the engine does not. It is kept from one scene to the next. */

/**
 * @typedef {object} Memory
 * @property {string} pointerType Of the latest press: "mouse", "touch" or "pen".
 * @property {Record<string, unknown>} board Lent to the game's board, which declares its own type for it.
 * @property {MovesMemory} moves
 * @property {TableMemory} table
 * @property {ReviewMemory} review
 * @property {ExerciseMemory} exercise
 * @property {number} [guess] The place of the choice made in a prediction.
 * @property {import("./builder/builder.js").Builder} [builder]
 *
 * @typedef {object} MovesMemory
 * @property {import("./types.js").Ruling | null} refusal The one on show.
 * @property {string} [lastSent]
 *
 * @typedef {object} TableMemory
 * @property {HTMLElement} [element] The table as it was last drawn.
 * @property {boolean} isOnlyProgress Whether the latest scene changes nothing but a review's progress bar.
 * @property {number} [currentRuling] Its place, while the rulings are read one at a time.
 * @property {boolean} [isDrawerOpen]
 * @property {boolean} [isAskingToOpen] Whether two players are being asked to agree to open hands.
 * @property {LookingUp} [lookingUp]
 * @property {string} [focusNext] A selector for the part to scroll to and focus after the next drawing.
 *
 * @typedef {object} LookingUp What is open over the table.
 * @property {"rules" | "cards"} what
 * @property {string} [rule] The id of the rule that the book was opened at.
 *
 * @typedef {object} ReviewMemory
 * @property {boolean} isWorking Whether the engine has been asked for the next step of the review.
 * @property {import("./types.js").Intent} [queued] What the player asked for in the meantime.
 * @property {number} [timer]
 *
 * @typedef {object} ExerciseMemory
 * @property {import("./questions/exercise.js").ExerciseScene} [scene] The one last drawn.
 * @property {Set<number>} picked The places of the choices that are ticked.
 * @property {string} [typed] What is in the box for a number or for sentences, if it has not been sent.
 * @property {number} [watched] How many of a study's moves have been stepped through.
 */

/** @returns {Memory} */
export function newMemory() {
  return {
    pointerType: "",
    board: {},
    moves: { refusal: null },
    table: { isOnlyProgress: false },
    review: { isWorking: false },
    exercise: { picked: new Set() },
  };
}
