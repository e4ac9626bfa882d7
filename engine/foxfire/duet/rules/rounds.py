"""Between two rounds: new gems, more forest, and the next deal, in that order."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules import ending
from foxfire.duet.rules.dealing import DUET_INFO, DUET_ROUNDS, deal
from foxfire.duet.rules.levels import DUET_SUPPLY, LEVELS, layout_rule
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import Path, end_of, grow_forest, place
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.sources import ARENA, GAME_RULES, PUBLISHER, REVIEW, SUMMARY, summary_and

RULES = RuleBook("Between rounds")
_rule = RULES.topic("Between rounds")

DUET_REFILL = _rule(
    "DUET-REFILL",
    "After rounds 1 and 2, every space with a plus mark gets one more gem, however many it has. A gem that arrives "
    "beside the tracker is not collected.",
    "community",
    "two sources",
    source=summary_and(GAME_RULES, ARENA),
)
DUET_REFILL_COVERED = _rule(
    "DUET-REFILL-COVERED",
    "A plus mark under forest still brings its gem, which goes on the last open space at that end.",
    "house",
)
DUET_ROUND_FOREST = _rule(
    "DUET-ROUND-FOREST",
    "After the refill, agree on an end of the path and cover its last open space with a forest token from the "
    "stock. You cannot cover the space that the tracker is on.",
    "community",
    "two sources",
    source=summary_and(PUBLISHER, GAME_RULES),
    house_note="If you cannot agree, South decides.",
)
DUET_ROUND_NO_TOKEN = _rule(
    "DUET-ROUND-NO-TOKEN",
    "If the stock is empty between rounds, no space is covered and the game goes on.",
    "community",
    "conflict",
    source=f"{SUMMARY} says so; {GAME_RULES} can be read as making it a defeat",
)
DUET_NEW_ROUND = _rule(
    "DUET-NEW-ROUND",
    "For the next round the other player shuffles and deals all the cards again. The gems and the forest are left "
    "as they are.",
    "community",
    "two sources",
    source=summary_and(GAME_RULES),
)
DUET_TRACKER_STAYS = _rule(
    "DUET-TRACKER-STAYS",
    "The tracker begins a new round on the space where it ended the last.",
    "community",
    "conflict",
    source=f"{SUMMARY} and {GAME_RULES} agree; {REVIEW} sends it back to the start",
)


def end_round(position: Position, step: Step) -> None:
    """The hands are empty and there are gems left."""
    rounds = position.deck.settings.rounds
    if position.round == rounds:
        ending.run_out_of_time(position, step)
        return
    step.log(DUET_ROUNDS, "The hands are empty, which ends round {0} of {1}.", position.round, rounds)
    position.path = refill(position.path, position.level, step)
    if position.path.stock:
        position.ask(0, "cover")
    elif position.path.board.round_needs_token:
        template = "No forest token is left to place between rounds. By your own board's rule, you lose together."
        ending.lose(position, ruling(DUET_ROUND_NO_TOKEN, template), step)
    else:
        step.log(DUET_ROUND_NO_TOKEN, "No forest token is left, so no space is covered and the game goes on.")
        position.ask(1 - position.dealer, "deal")


def coverable(path: Path) -> tuple[int, ...]:
    """The ends that may be covered between rounds."""
    return tuple(end for end in SEATS if path.last_open(end) != path.tracker)


def refuse_cover(path: Path, end: int) -> Ruling:
    """Why this end may not be covered."""
    template = "The tracker stands on {0}, so the forest has to grow at {1}'s end."
    return ruling(DUET_ROUND_FOREST, template, place(path.tracker), NAMES[1 - end])


def cover(position: Position, end: int, step: Step) -> None:
    """Place the forest token that is due between rounds."""
    step.log(DUET_ROUND_FOREST, "The team lets the forest grow at {0}'s end.", NAMES[end])
    position.path = grow_forest(position.path, end, step)
    position.ask(1 - position.dealer, "deal")


def deal_next(position: Position, step: Step) -> Position:
    """Begin the next round."""
    step.log(
        DUET_NEW_ROUND, "The deal passes to {0}. The gems and the forest stay as they are.", NAMES[1 - position.dealer]
    )
    step.log(DUET_TRACKER_STAYS, "The tracker stays on {0}.", place(position.path.tracker))
    return deal(position.deck, position.level, position.round + 1, 1 - position.dealer, position.path, step)


def note_first_trick(position: Position, step: Step) -> None:
    """Say, once in a game, that finished tricks are not looked at again."""
    if position.round == 1 and len(position.taken) == 1 and len(position.hands[0]) == HAND_SIZE - 1:
        step.log(DUET_INFO, "Each finished trick goes face down, and is not looked at again.")


def refill(path: Path, level: int, step: Step) -> Path:
    """The path with a new gem for each plus mark."""
    board = path.board
    step.log(DUET_REFILL, "Each space with a plus mark gets a new gem.")
    rule = layout_rule(level) if board.plus == LEVELS[level].plus else DUET_REFILL
    step.log(rule, "This board has {0}, on {1}.", counted(len(board.plus), "plus mark"), tuple(map(signed, board.plus)))
    for space in board.plus:
        if space in path.open:
            path = path.with_gems(space, 1)
        elif board.refill_covered:
            edge = path.last_open(end_of(space))
            step.log(
                DUET_REFILL_COVERED,
                "The mark on {0} is under forest, so its gem goes on {1}.",
                place(space),
                place(edge),
            )
            path = path.with_gems(edge, 1)
        else:
            template = "The mark on {0} is under forest. By your own board's rule, it brings no gem."
            step.log(DUET_REFILL_COVERED, template, place(space))
    step.log(DUET_SUPPLY, "The new gems come from the supply, and the board now has {0}.", path.gems_left)
    return path
