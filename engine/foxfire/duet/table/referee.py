"""Duet's forms: one trick, a whole position, the score of a win, and the options of a new game."""

from typing import Any

from foxfire.core.errors import PositionError
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.duet.box import GIFT, PACK
from foxfire.duet.cards import HAND_SIZE, DuetCard
from foxfire.duet.rules.ending import DUET_LOST, DUET_SCORE
from foxfire.duet.rules.levels import LEVELS, MOST_GEMS, Board
from foxfire.duet.rules.moves import distance_of, signed
from foxfire.duet.rules.path import START, Path, place
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.state import DuetState, position
from foxfire.duet.table.move_words import tracker_label
from foxfire.tricks.moves import KEEP
from foxfire.tricks.referee import UNCHANGED, OneTrick, WholePosition

LEVEL_NAMES = {1: "1, easiest", 2: "2", 3: "3, hardest"}


def options(sheet: Sheet, usual: int = 1) -> dict[str, Any]:
    """The arguments of `new_game`."""
    return {"level": sheet.setting("level", "Level", LEVEL_NAMES, usual)}


def one_trick(sheet: Sheet) -> None:
    """Who takes a trick, and where that sends the tracker."""
    trick = OneTrick(sheet, PACK)
    main = sheet.sections[-1]
    sheet.section("Level and forest", folded=True)
    level = options(sheet)["level"]
    path = _ask_forest(sheet, LEVELS[level], (0, 0))
    sheet.go_back_to(main)
    tracker = sheet.choice("tracker", "Where is the tracker? Minus is toward South", _spaces(path))
    round = _ask_round(sheet, 1) if trick.ask_last() else 1
    led, answer = trick.led, trick.answer
    trumps = (trick.ask_new_trump(led), UNCHANGED if trick.is_last else trick.ask_new_trump(answer))
    trick.ask_hand()
    if not (trick.trump and led and trick.north and trumps[0]):
        return

    hands, decree, powers = _lay_out(trick, trick.trump, led, trumps)
    state = position(hands, decree, level=level, round=round, tracker=tracker or START, forest=path.forest)
    invented: list[Ruling] = []
    state = _finish_power(state.play(led), powers[0], invented)
    if not trick.judge_hand(state) or answer is None or trumps[1] is None:
        trick.explain(state, but=invented)
        return

    before = state._path
    state = _finish_power(state.play(answer), powers[1], invented)
    trick.announce_winner(state.last_trick.winner if state.last_trick else state._actor)
    if state.decree.suit != trick.trump:
        sheet.verdict.append(f"{state.decree.suit_name} are trump now.")
    if tracker is None:
        sheet.verdict.append("Tap the tracker's space to see its move.")
        return
    if state.asks == "move":
        sheet.go_back_to(main)
        moves = {m: tracker_label(before, distance_of(m)) for m in state.legal_moves()}
        move = sheet.choice(f"move {led} {answer}", f"Which move does {NAMES[state._actor]} choose?", moves)
        if move is None:
            sheet.verdict.append(f"{NAMES[state._actor]} has a choice of moves.")
            trick.explain(state, but=invented)
            return
        state = state.play(move)
    sheet.verdict += _after_the_move(before, state, trick.is_last)
    sheet.notes.append("The gems are counted as at the start of a game. Whole position lets you place them.")
    trick.explain(state, but=invented)


def _lay_out(
    trick: OneTrick[DuetCard], trump: str, led: DuetCard, trumps: tuple[str | None, str | None]
) -> tuple[tuple[list[DuetCard], list[DuetCard]], DuetCard, list[list[str]]]:
    """Hands and a decree from which the trick can happen, and the moves that settle each card's power."""
    south, north = [led], trick.north
    suits = [None if suit == UNCHANGED else suit for suit in trumps]
    if trick.is_last:
        if not suits[0]:
            return (south, north), trick.stand_in(trump), [["ask 1", KEEP], []]
        if north[0].suit != trump:
            raise PositionError(
                f"On the last trick only North has a card to swap, and must then play the old decree. The "
                f"{north[0].name} is not one of the {PACK.suits[trump]}, so it cannot have been the decree."
            )
        laid = trick.stand_in(suits[0])
        return (south, [laid]), north[0], [["ask 1", f"swap {laid}"], []]

    decree = trick.stand_in(trump)
    powers: list[list[str]] = []
    for suit in suits:  # South makes every swap, which leaves North's hand as it was named
        if suit:
            south.append(trick.stand_in(suit))
        powers.append(["ask 0", f"swap {south[-1]}" if suit else KEEP])
    if led.rank == GIFT:  # North's hand is named as it is after the Gift
        south.append(north[0])
        north[0] = trick.stand_in(PACK.suits)
        powers[0] = [f"give {south[-1]}", f"give {north[0]}"]
    return trick.evened(south, north), decree, powers


def _finish_power(state: DuetState, moves: list[str], invented: list[Ruling]) -> DuetState:
    """Settle the Foxes or a Gift. Nobody said who was asked to swap, so that ruling is noted as `invented`."""
    planned = iter(moves)
    while state.asks in ("ask", "swap", "give"):
        asked = state.asks == "ask"
        move = next(planned, "")
        state = state.play(move if move in state.legal_moves() else state.legal_moves()[0])
        invented += state.history.rulings if asked else ()
    return state


def _after_the_move(before: Path, state: DuetState, is_last: bool) -> list[str]:
    if state.outcome and not is_last:
        return [state.outcome.text]
    if state.forest != before.forest:
        lines = ["The tracker runs off the path and goes back to the start. Place a forest token at that end."]
    elif state.outcome and state.outcome.rule == DUET_LOST:
        lines = []
    else:
        verb = "stays on" if state.tracker == before.tracker else f"moves from {place(before.tracker)} to"
        lines = [f"The tracker {verb} {place(state.tracker)}. Collect one gem there, if it has any."]
    if state.outcome:
        return [*lines, state.outcome.text if not lines else "That was the last trick: any gem left loses the game."]
    return [*lines, "The round is over." if is_last else f"{NAMES[state.leader]} leads next."]


def whole_position(sheet: Sheet) -> None:
    """Any position, to be played out."""
    whole = WholePosition(sheet, PACK, position(("1D 6R 10S", "5D 3R 8S"), "4R"))
    start: DuetState = whole.start
    sheet.section("The path", folded=True)
    level = options(sheet, start.level)["level"]
    board = start._path.board if level == start.level else LEVELS[level]
    round = _ask_round(sheet, start.round)
    path = _ask_forest(sheet, board, start.forest)
    tracker = sheet.setting("tracker", "Tracker", _spaces(path), start.tracker if start.tracker in path.open else START)
    usual = start._path if (board, path.forest) == (start._path.board, start.forest) else path
    sheet.section("Gems", folded=True)
    gems = {
        space: sheet.number(f"gems {space}", f"Gems on {place(space)}", 0, MOST_GEMS, usual.gems_on(space))
        for space in path.open
    }
    details: dict[str, Any] = {"level": level, "round": round, "tracker": tracker, "gems": gems, "forest": path.forest}
    whole.finish(position(**whole.common, **details, board=board.as_option(), seed=start.seed))


def score_pad(sheet: Sheet) -> None:
    """What a win is worth. The engine scores a game whose last gem is collected just so."""
    level, round = options(sheet)["level"], _ask_round(sheet, ROUNDS, "Round in which you won")
    left = sheet.number("cards", "Cards left in each hand", 0, HAND_SIZE - 1, 0)
    tokens = LEVELS[level].tokens
    used = tokens - sheet.number("stock", "Forest tokens never placed", 0, tokens, 0)
    pawless = PACK.several("9D 9R")
    decree, *rest = (card for card in PACK.cards if card not in pawless)
    hands = ([pawless[0], *rest[:left]], [pawless[1], *rest[left : 2 * left]])
    state = position(hands, decree, level=level, round=round, gems={START: 1}, forest=(0, used)).play(*pawless)
    assert state.outcome is not None
    sheet.verdict.append(state.outcome.text)
    sheet.rulings += [ruling for ruling in state.log if ruling.rule == DUET_SCORE]


def _ask_round(sheet: Sheet, usual: int, label: str = "Round") -> int:
    return sheet.setting("round", label, {number: str(number) for number in range(1, ROUNDS + 1)}, usual)


def _ask_forest(sheet: Sheet, board: Board, usual: tuple[int, int]) -> Path:
    path = Path(board, board.gems)
    for end in SEATS:
        label = f"Forest tokens at {NAMES[end]}'s end"
        for _ in range(sheet.number(f"forest {end}", label, 0, path.stock, min(usual[end], path.stock))):
            path = path.covered(end)
    return path


def _spaces(path: Path) -> dict[int, str]:
    return {space: signed(space) for space in path.open}


FORMS = (
    Form("trick", "One trick", one_trick),
    Form("position", "Whole position", whole_position, edits=True),
    Form("score", "Score a win", score_pad),
)
