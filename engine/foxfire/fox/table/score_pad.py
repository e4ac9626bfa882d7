"""The score pad: a match at a real table, round by round."""

from itertools import count

from foxfire.core.errors import PositionError
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Sheet
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted, listed
from foxfire.fox.box import deck_of
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.scoring import FOX_ROUND, USUAL_TARGET
from foxfire.fox.rules.setup import treasure_count
from foxfire.fox.state import position
from foxfire.tricks.cards import Deck

TARGETS = {16: "16, short", USUAL_TARGET: "21", 35: "35, long"}
TREASURES = 3

_SPLITS = {won: f"{won} : {HAND_SIZE - won}" for won in range(HAND_SIZE + 1)}
_FIELDS = ("treasures 0", "treasures 1", "tricks")


def ask_target(sheet: Sheet) -> int:
    """The total that ends the match."""
    return sheet.setting("target", "Play to", TARGETS, USUAL_TARGET)


def ask_treasures(
    sheet: Sheet, deck: Deck[FoxCard], prefix: str, usual: tuple[int, int], label: str
) -> tuple[int, int]:
    """How many of the deck's Treasures each seat has won."""
    if not treasure_count(deck):
        return 0, 0
    labels = {f"{prefix}treasures {seat}": label.format(NAMES[seat]) for seat in SEATS}
    south, north = sheet.share_out(labels, treasure_count(deck), usual)
    return south, north


def score_pad(sheet: Sheet, game: AnyGame | None = None) -> None:
    """Each round is scored as the end of a real one."""
    target, deck = ask_target(sheet), deck_of(game)
    which = listed(f"{rank}s" for rank in deck.ranks_of("Treasure"))
    decree = next((card for card in deck.cards[1:] if card.character != "Treasure"), deck.cards[0])
    entered = next(number for number in count() if not _is_begun(sheet, number + 1))
    scores = (0, 0)
    for number in count(1):
        section = sheet.section(f"Round {number}")
        treasures = ask_treasures(sheet, deck, f"round {number} ", (0, 0), which + " that {} won")
        won = sheet.choice(f"round {number} tricks", "Tricks, South : North", _SPLITS)
        if won is not None:
            sheet.action(f"remove {number}", f"Remove round {number}", "Undo remove", renames=_without(number, entered))
        if sum(treasures) > treasure_count(deck):
            raise PositionError(
                f"Round {number} has {sum(treasures)} Treasures, but only {treasure_count(deck)} of the {which} exist."
            )
        if won is None:
            return
        tricks = (won, HAND_SIZE - won)
        so_far = (scores[0] + treasures[0], scores[1] + treasures[1])
        try:
            state = position(
                ("", ""), decree, tricks=tricks, treasures=treasures, scores=so_far, target=target, rule_set=game
            )
        except PositionError as error:
            raise PositionError(f"In round {number}, {error}") from error
        scores = state.scores
        gains = [deck.settings.points[tricks[seat]] + treasures[seat] for seat in SEATS]
        section |= {"title": f"Round {number}: South +{gains[0]}, North +{gains[1]}", "folded": True}
        sheet.verdict[:] = [f"South {scores[0]}, North {scores[1]}."]
        sheet.rulings[:] = [ruling for ruling in state.log if ruling.rule != FOX_ROUND]
        if state.outcome:
            sheet.verdict.insert(0, state.outcome.text)
            if entered > number:
                later = counted(entered - number, "later round")
                sheet.notes.append(f"The match ended in round {number}. The pad keeps {later}, uncounted.")
            return


def _is_begun(sheet: Sheet, number: int) -> bool:
    return any(sheet.given(f"round {number} {field}") is not None for field in _FIELDS)


def _without(removed: int, entered: int) -> dict[str, str | None]:
    """Each later round moves up one."""
    return {
        f"round {number} {field}": f"round {number - 1} {field}" if number > removed else None
        for number in range(removed, entered + 1)
        for field in _FIELDS
    }
