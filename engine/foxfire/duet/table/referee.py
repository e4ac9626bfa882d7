"""Duet's forms: a whole position, the score of a win, the options of a new game, and the list of them all."""

from typing import Any

from foxfire.core.errors import PositionError
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.duet.box import PACK, deck_of
from foxfire.duet.cards import HAND_SIZE, DuetCard
from foxfire.duet.rules.ending import DUET_SCORE
from foxfire.duet.rules.levels import MOST_GEMS, Board
from foxfire.duet.rules.path import START, place
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.state import DuetState, position
from foxfire.duet.table.fields import ask_forest, ask_level, ask_round, boards_of, spaces
from foxfire.duet.table.one_trick import one_trick
from foxfire.tricks.whole_position import WholePosition


def options(sheet: Sheet, game: AnyGame | None = None) -> dict[str, Any]:
    """The arguments of `new_game`."""
    return {"level": ask_level(sheet, game)}


def whole_position(sheet: Sheet, game: AnyGame | None = None) -> None:
    """Any position, to be played out."""
    whole = WholePosition[DuetCard](sheet, position(("1D 6R 10S", "5D 3R 8S"), "4R", rule_set=game))
    start: DuetState = whole.start
    sheet.section("The path", folded=True)
    level = ask_level(sheet, start.rule_set, start.level)
    board = start._path.board if level == start.level else boards_of(start.rule_set)[level]
    round = ask_round(sheet, whole.deck.settings.rounds, start.round)
    path = ask_forest(sheet, board, start.forest)
    tracker = sheet.setting("tracker", "Tracker", spaces(path), start.tracker if start.tracker in path.open else START)
    usual = start._path if (board, path.forest) == (start._path.board, start.forest) else path
    sheet.section("Gems", folded=True)
    gems = {
        space: sheet.number(f"gems {space}", f"Gems on {place(space)}", 0, MOST_GEMS, usual.gems_on(space))
        for space in path.open
    }
    details: dict[str, Any] = {"level": level, "round": round, "tracker": tracker, "gems": gems, "forest": path.forest}
    whole.finish(position(**whole.common, **details, board=board.as_option(), seed=start.seed))


def score_pad(sheet: Sheet, game: AnyGame | None = None) -> None:
    """What a win is worth. The engine scores a game whose last gem is collected just so."""
    deck = deck_of(game)
    rounds = deck.settings.rounds
    level, round = ask_level(sheet, game), ask_round(sheet, rounds, rounds, "Round in which you won")
    left = sheet.number("cards", "Cards left in each hand", 0, HAND_SIZE - 1, 0)
    board = boards_of(game)[level]
    tokens = board.tokens
    used = tokens - sheet.number("stock", "Forest tokens never placed", 0, tokens, 0)
    _check_time(sheet, board, level, round, left)
    # A score does not depend on the cards, so the last trick is played with two of the box's that have no paws.
    pawless = PACK.several("9D 9R")
    decree, *rest = (card for card in PACK.cards if card not in pawless)
    hands = ([pawless[0], *rest[:left]], [pawless[1], *rest[left : 2 * left]])
    state = position(
        hands, decree, level=level, round=min(round, ROUNDS), gems={START: 1}, forest=(0, used), board=board
    )
    state = state.play(*pawless)
    assert state.outcome is not None
    sheet.verdict.append(state.outcome.text)
    sheet.rulings += [ruling for ruling in state.log if ruling.rule == DUET_SCORE]


def _check_time(sheet: Sheet, board: Board, level: int, round: int, cards_left: int) -> None:
    """A trick collects at most one gem. Only one source gives the refills, so a later round is doubted, not refused."""
    gems, tricks = sum(board.gems) + (round - 1) * len(board.plus), round * HAND_SIZE - cards_left
    if gems <= tricks:
        return
    if round == 1:
        raise PositionError(
            f"Nobody can win in round 1. It has {HAND_SIZE} tricks, each collects at most one gem, and level {level} "
            f"starts with {gems} gems."
        )
    sheet.notes.append(
        f"Check the round and the cards left. By our count that win takes {gems} gems, one to a trick, and you played "
        f"only {tricks} tricks."
    )


FORMS = (
    Form("trick", "One trick", one_trick),
    Form("position", "Whole position", whole_position, edits=True),
    Form("score", "Score a win", score_pad),
)
