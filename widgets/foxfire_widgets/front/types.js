/**
 * The types of the JSON that passes between the engine and the front end. `foxfire.teaching` builds them.
 *
 * @typedef {Pick<Ruling, "rule" | "statement" | "basis" | "caveat" | "house_note">} Rule
 * @typedef {{ name: string, base: string, changes: Rule[], is_data: boolean }} Variant
 *
 * @typedef {object} Ruling
 * @property {string} rule
 * @property {string | null} game Whose rule book has the rule; null if every book has.
 * @property {string} text
 * @property {string[]} cards
 * @property {boolean} secret
 * @property {string} statement
 * @property {string} basis
 * @property {string} caveat
 * @property {string} house_note
 * @property {"same" | "changed" | "only"} [mark] How it compares with the other side of a comparison.
 * @property {boolean} [refused]
 * @property {boolean} [in_variant] If so, the site's rule book may say otherwise.
 *
 * @typedef {{ move: string, label: string, refusal: Ruling | null, warning: string }} Control
 * @typedef {{ do: string, [detail: string]: unknown }} Intent
 *
 * @typedef {object} Position What a picture of a position and a live table have in common.
 * @property {string} game
 * @property {string} edition
 * @property {Variant | null} variant
 * @property {number | null} viewer
 * @property {number | null} to_act
 * @property {{ name: string, role: string }[]} players
 * @property {unknown} board Only the game's own module reads this.
 *
 * @typedef {object} LiveParts What a live table adds to its position.
 * @property {"table"} kind
 * @property {number} turn
 * @property {string} prompt
 * @property {Ruling[]} rulings
 * @property {number} set_up How many of the rulings, from the first, only tell how the game was laid out.
 * @property {unknown[]} [slow_motion] The board after each of the rulings, in answer to the intent "watch".
 * @property {{ rules?: { topic: string, rules: Rule[] }[], grid?: Grid } | null} [look_up] In answer to the intent "look up".
 * @property {number} logged How many rulings the viewer has had in the whole game.
 * @property {Ruling | null} refusal
 * @property {Control[]} controls
 * @property {{ winners: number[], rule: string, text: string } | null} outcome
 * @property {{ progress: number | null, length: number, move: string | null, note: string } | null} guide
 * @property {string[]} old_rulings How this game is played, where a ruling has been corrected since it began.
 * @property {boolean} waiting
 * @property {number | null} handover
 * @property {{ shown: number[] } | null} hot_seat If two people share the screen, the seats whose cards are on it.
 * @property {"watch" | "go on" | "move" | "send" | "wait" | "over"} [by_link] What a game by link is waiting for.
 * @property {Record<string, boolean>} can Which of the table's own buttons work now, by their intents.
 * @property {{ cancel: string, change: string, asks_all: boolean | null }} assist
 * @property {string | null} error
 * @property {Coach} [coach]
 * @property {Puzzle} [puzzle]
 *
 * @typedef {object} Coach
 * @property {boolean} can_hint
 * @property {{ move: string, label: string, reason: string, rule: string, caveat: string } | null} hint
 * @property {number[]} can_review The seats whose play can be reviewed now.
 * @property {{ name: string, steps: number, steps_done: number, findings: Findings | null } | null} review
 *
 * @typedef {object} Findings
 * @property {string} summary
 * @property {string} title What the chart shows.
 * @property {[number, number] | null} range
 * @property {{ round: number, where: string, before: number, after: number, is_bad: boolean, moment: number | null }[]} points
 * @property {Moment[]} moments
 *
 * @typedef {object} Moment A decision that a review singles out.
 * @property {number} decision
 * @property {string} where
 * @property {string} played
 * @property {string | null} best
 * @property {string} verdict
 * @property {string} comment
 * @property {boolean} is_retried Whether the table has gone back to it.
 * @property {boolean} can_retry
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} grade
 * @property {string} goal
 * @property {"solving" | "wrong" | "solved" | "shown"} status
 * @property {boolean} is_begun
 * @property {boolean} was_move_shown If so, this try does not count.
 * @property {string[]} themes
 * @property {string[]} refutation After a wrong try, how best play ends, and then its moves if there are any.
 * @property {string | null} ending
 * @property {{ move: string, label: string } | null} next The best move, if it is being shown.
 *
 * @typedef {Position & LiveParts} TableScene
 * @typedef {Position & { kind: "position" }} PositionScene
 * @typedef {Position & Pick<LiveParts, "controls" | "prompt"> & Partial<Omit<LiveParts, "kind">>} Playable A position
 *   with moves to make, on a table or in an exercise.
 * @typedef {{ kind: "cards", cards: { game: string, face: unknown, versions?: unknown }[] }} CardsScene
 * @typedef {import("./shared/deck-grid.js").Grid} Grid
 * @typedef {{ kind: "grid", game: string, grid: Grid }} GridScene
 * @typedef {{ title: string, position: PositionScene, rulings: Ruling[], changed: string[], note?: string }} Side
 * @typedef {{ kind: "compare", sides: Side[] }} CompareScene
 *
 * @typedef {object} PredictScene
 * @property {"predict"} kind
 * @property {string} question
 * @property {string[]} choices
 * @property {number} answer
 * @property {Ruling[]} rulings
 * @property {PositionScene | CardsScene | null} position
 *
 * @typedef {object} BuilderScene
 * @property {"builder"} kind
 * @property {string} game
 * @property {string} edition
 * @property {string} text The deck list.
 * @property {string} title
 * @property {string[]} [earlier] In a first scene, the lists that Undo leads back to, the oldest first.
 * @property {Ruling[]} problems
 * @property {{ game: string, text: string, label: string }} [other_edition] If the list seems to be the other edition's.
 * @property {unknown} draft Only the game's own module reads this.
 * @property {string | null} error
 *
 * @typedef {import("./questions/exercise.js").ExerciseScene} ExerciseScene
 * @typedef {import("./questions/losses.js").LossesScene} LossesScene
 * @typedef {BuilderScene | ExerciseScene | LossesScene | TableScene | PositionScene | CardsScene | CompareScene | PredictScene
 *   | GridScene} Scene
 *
 * @typedef {object} Host Whatever the front end lives in: a notebook or a plain page.
 * @property {(intent: Intent) => void} send Answered, now or later, by a call of `draw`.
 * @property {(rule: string, game: string | null) => string | null} [ruleUrl] The address of a rule in the rule book.
 * @property {() => string | null} [nextPuzzleUrl] Where to go once a puzzle is solved.
 * @property {() => void} [share] For a page whose own Share button is out of sight under the table.
 * @property {boolean} [isOnlyShare] Whether the page has no such button, so that the table's must always show.
 *
 * @typedef {object} Touch How a move's button behaves before it is pressed.
 * @property {boolean} [lift] By touch, the first tap only lifts it and the second makes the move.
 * @property {(on: boolean) => void} [onPoint] It is pointed at, focused or lifted, or no longer.
 * @property {string} [describe] More for a screen reader to say after the control's label.
 */

/**
 * @template [BoardMemory=Record<string, unknown>]
 * @typedef {object} Context What a game's board is drawn with.
 * @property {Position} scene
 * @property {number} near The seat at the bottom of the screen.
 * @property {boolean} live False in a picture, which has no controls and less room.
 * @property {(move: string) => Control | undefined} control
 * @property {(move: string) => boolean} isMarked Whether a lesson or a hint points to the move.
 * @property {(move: string, content: HTMLElement, touch?: Touch) => HTMLElement} button Wraps `content` in the
 *   move's button, or returns it as it is if the move is not on offer. Moves that a board leaves out get plain
 *   buttons beside the prompt.
 * @property {(rule: string) => string | null} ruleUrl The address of one of the game's rules, if the host has a book.
 * @property {(intent: Intent) => void} send
 * @property {BoardMemory} memory The board's own notes, kept from one scene to the next. It starts as `{}`.
 */

/**
 * @template [BoardMemory=Record<string, unknown>]
 * @typedef {Pick<Stage, "send" | "redraw"> & { memory: BoardMemory }} DraftContext What a deck builder's picker is
 *   drawn with.
 */

/**
 * @typedef {object} Board What `boards/<game>/board.js` exports.
 * @property {(board: unknown, context: Context) => HTMLElement} drawBoard
 * @property {(face: unknown) => HTMLElement} drawCard
 * @property {(draft: unknown, context: DraftContext) => HTMLElement} [drawDraft] For a game with decks to build.
 * @property {(face: unknown, versions: unknown) => HTMLElement} [drawVersions] For a game with two editions.
 * @property {(key: string) => HTMLElement} [drawPiece] For a game with a chart of pieces, such as its dice.
 *
 * @typedef {object} Stage What every kind of scene is drawn with.
 * @property {Record<string, Board>} boards
 * @property {Host} host
 * @property {(intent: Intent) => void} send
 * @property {() => void} redraw
 * @property {(rule: string) => void} [openRule] At a table, opens its variant's own rule book.
 * @property {(text: string) => void} announce Tell a screen reader.
 * @property {() => boolean} isBusy Whether an intent is unanswered.
 * @property {(click: MouseEvent) => boolean} isStale Whether a click was aimed at a scene that has gone, or soon will.
 * @property {import("./memory.js").Memory} memory
 */
export {};
