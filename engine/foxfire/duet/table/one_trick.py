"""The referee's form for one trick of Duet. It asks for no gems, so it says nothing of how many there are."""

from collections.abc import Iterator

from foxfire.core.errors import PositionError
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Sheet
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duet.box import deck_of
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.dealing import DUET_LEAD
from foxfire.duet.rules.distance import winner_of
from foxfire.duet.rules.ending import DUET_LOST, DUET_TIME, ORDINALS
from foxfire.duet.rules.following import DUET_FOLLOW
from foxfire.duet.rules.foxes import DUET_FOXES
from foxfire.duet.rules.gift import DUET_GIFT_LAST
from foxfire.duet.rules.moves import distance_of
from foxfire.duet.rules.path import DUET_FOREST, DUET_GEM, DUET_OFF_PATH, DUET_ZERO, START, Path, end_of, place
from foxfire.duet.rules.rounds import DUET_REFILL
from foxfire.duet.state import DuetState, position
from foxfire.duet.table.fields import ask_forest, ask_level, ask_round, boards_of, spaces
from foxfire.tricks.moves import KEEP
from foxfire.tricks.referee import UNCHANGED, OneTrick

_LANDING = (DUET_ZERO, DUET_GEM, DUET_OFF_PATH, DUET_LOST)
"""The first ruling on where the tracker lands has one of these rules."""


def one_trick(sheet: Sheet, game: AnyGame | None = None) -> None:
    """Who takes a trick, and where that sends the tracker."""
    trick = OneTrick(sheet, deck_of(game))
    main = sheet.sections[-1]
    board = sheet.section("Level and forest", folded=True)
    level = ask_level(sheet, game)
    path = ask_forest(sheet, boards_of(game)[level], (0, 0))
    board["title"] = f"Level {level}, {counted(sum(path.forest), 'forest token')} placed"
    sheet.go_back_to(main)
    tracker = sheet.choice("tracker", "Where is the tracker? Minus is toward South", spaces(path))
    round = ask_round(sheet, trick.deck.settings.rounds, 1) if trick.ask_last() else 1
    led, answer = trick.led, trick.answer
    trumps = (trick.ask_new_trump(led), UNCHANGED if trick.is_last else trick.ask_new_trump(answer))
    trick.ask_hand(_when_the_hand_counts(led))
    if not (trick.trump and led and trick.north and trumps[0]):
        return

    hands, decree, powers = _lay_out(trick, trick.trump, led, trumps)
    state = position(
        hands, decree, level=level, round=round, tracker=tracker or START, forest=path.forest, rule_set=game
    )
    state = _finish_power(state.play(led), powers[0])
    if not trick.judge_hand(state) or answer is None or trumps[1] is None:
        trick.explain(state, _until_the_landing(trick, state))
        return

    before = state._path
    state = _finish_power(state.play(answer), powers[1])
    winner = winner_of(0, led, answer, state.decree.suit)
    trick.announce_winner(winner)
    if winner != winner_of(0, led, answer, trick.trump):
        sheet.verdict.append(f"The Foxes decide it: {state.decree.suit_name} are trump now.")
    elif state.decree.suit != trick.trump:
        sheet.verdict.append(f"{state.decree.suit_name} are trump now.")

    if tracker is None:
        sheet.verdict.append("Tap the tracker's space to see its move.")
    elif state.asks == "move":
        sheet.go_back_to(main)
        moves = {move: _in_words(before, distance_of(move)) for move in state.legal_moves()}
        if move := sheet.choice(f"move {led} {answer}", f"Which move does {NAMES[winner]} choose?", moves):
            state = state.play(move)
        else:
            sheet.verdict.append(f"{NAMES[winner]} has a choice of moves.")
    trick.explain(state, _until_the_landing(trick, state))
    if tracker is not None and state.asks != "move":
        _tell_the_landing(sheet, before, state, trick.is_last)


def _when_the_hand_counts(led: DuetCard | None) -> str:
    if led and led.character == "Gift":
        return "after the Gift's exchange"
    return "after any swap for the Foxes" if led and led.power.changes_decree else ""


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
                f"{north[0].name} is not one of the {trick.deck.suits[trump]}, so it cannot have been the decree."
            )
        laid = trick.stand_in(suits[0])
        return (south, [laid]), north[0], [["ask 1", f"swap {laid}"], []]

    decree = trick.stand_in(trump)
    powers: list[list[str]] = []
    for suit in suits:  # South makes every swap, which leaves North's hand as it was named
        if suit:
            south.append(trick.stand_in(suit))
        powers.append(["ask 0", f"swap {south[-1]}" if suit else KEEP])
    if led.character == "Gift":  # North's hand is named as it is after the Gift
        south.append(north[0])
        north[0] = trick.stand_in(trick.deck.suits)
        powers[0] = [f"give {south[-1]}", f"give {north[0]}"]
    return trick.evened(south, north), decree, powers


def _finish_power(state: DuetState, moves: list[str]) -> DuetState:
    """Settle the Foxes or a Gift."""
    planned = iter(moves)
    while state.asks in ("ask", "swap", "give"):
        move = next(planned, "")
        state = state.play(move if move in state.legal_moves() else state.legal_moves()[0])
    return state


def _in_words(path: Path, distance: int) -> str:
    space, toward = path.tracker + distance, NAMES[end_of(distance)]
    if not distance:
        return f"Stay on {place(space)}"
    return f"{abs(distance)} toward {toward}, " + (f"to {place(space)}" if space in path.open else "off the path")


def _until_the_landing(trick: OneTrick[DuetCard], state: DuetState) -> Iterator[Ruling]:
    """The log, as far as it follows from what was entered."""
    for told in state.log:
        if told.rule in _LANDING:
            return
        if told.rule == DUET_FOXES:
            yield from _foxes_retold(trick, told)
        elif told.rule == DUET_FOLLOW:
            yield trick.unless_hand_is_unknown(told)
        elif told.rule != DUET_GIFT_LAST or trick.is_last:
            yield told


def _foxes_retold(trick: OneTrick[DuetCard], told: Ruling) -> Iterator[Ruling]:
    """Nobody said who was offered the swap, or which cards were swapped."""
    if told.cards:
        yield trick.without_the_decree(told, "Foxes")
    if len({trick.deck.card(card).suit for card in told.cards}) > 1:
        yield ruling(
            DUET_FOXES, "{0} are trump, starting with this very trick.", trick.deck.card(told.cards[-1]).suit_name
        )


def _tell_the_landing(sheet: Sheet, before: Path, state: DuetState, is_last: bool) -> None:
    sheet.rulings += [told for told in state.log if told.rule in (DUET_ZERO, DUET_OFF_PATH, DUET_LOST)]
    if state.outcome and state.outcome.rule == DUET_LOST:
        sheet.verdict.append(state.outcome.text)
        return

    ran_off = state.forest != before.forest
    if ran_off:
        sheet.verdict.append(
            "The tracker runs off the path and goes back to the start. Place a forest token at that end."
        )
        [covered] = set(before.open) - set(state._path.open)
        template = "Forest covers {0}, and any gems there move one space inward. The stock is down to {1}."
        sheet.rulings.append(ruling(DUET_FOREST, template, place(covered), counted(state._path.stock, "token")))
    else:
        verb = "stays on" if state.tracker == before.tracker else f"moves from {place(before.tracker)} to"
        sheet.verdict.append(f"The tracker {verb} {place(state.tracker)}. Collect one gem there, if it has any.")
        template = "The tracker stops on {0}. The team collects one gem if there is any, and wins if it is the last."
        sheet.rulings.append(ruling(DUET_GEM, template, place(state.tracker)))

    if not is_last:
        sheet.verdict.append(f"{NAMES[state.leader]} leads next.")
        sheet.rulings.append(ruling(DUET_LEAD, "{0} took the trick, and leads the next.", NAMES[state.leader]))
    elif state.round == state.decree.settings.rounds:
        sheet.verdict.append("That was the last trick: any gem left loses the game.")
        template = "The {0} round is over. If a gem is still on the board, you lose."
        sheet.rulings.append(ruling(DUET_TIME, template, ORDINALS[state.round]))
    else:
        sheet.verdict.append("The round is over.")
        sheet.rulings.append(ruling(DUET_REFILL, "Unless the board is clear, each plus mark now gets a new gem."))
