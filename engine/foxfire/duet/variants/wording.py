"""What a variant of Duet says of itself: its changes, and the general rules and words as they are true of it."""

from collections.abc import Mapping
from typing import Any

from foxfire.core.rules import Rule, RuleBook
from foxfire.core.words import counted, in_words, listed
from foxfire.duet.cards import PAWS, DuetCard
from foxfire.duet.rules.ending import ORDINALS
from foxfire.duet.rules.levels import LEVELS, Board
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.position import ROUNDS
from foxfire.tricks.cards import Deck
from foxfire.tricks.variants.making import POWERS_COME_FIRST, house_rule

_NO_COVERED_REFILL = "A plus mark under forest brings no gem."
_NEEDS_TOKEN = "If the stock is empty between rounds, you both lose."
_BENT_BY = {
    "DUET-FOLLOW": ("answers",),
    "DUET-MOVE": ("lengths", "directions"),
    "DUET-GEM": ("when_played", "after_trick"),
}
"""The hooks by which a home-made power can make an exception to a rule."""


def changes(paws: Mapping[int, int], rounds: int, board: Mapping[str, Any]) -> list[Rule]:
    """A house rule for each change but those of the powers."""
    statements = {
        f"PAWS-{rank}": f"The {rank}s have {counted(count, 'paw') if count else 'no paws'}, not {PAWS[rank]}."
        for rank, count in paws.items()
    }
    if rounds != ROUNDS:
        statements["ROUNDS"] = f"A game has at most {counted(rounds, 'round')}, not {ROUNDS}."
    statements |= {part.replace("_", "-"): _board_part(part, value) for part, value in board.items()}
    return [house_rule("duet", subject, statement) for subject, statement in statements.items()]


def restated(
    deck: Deck[DuetCard], board: Mapping[str, Any], boards: Mapping[int, Board], box: RuleBook
) -> dict[str, str | None]:
    """The general rules that may read otherwise in this variant. `boards` are the levels that can be played."""
    rules: dict[str, str | None] = {"DUET-ORDER": _order(deck), **_rounds(deck.settings.rounds, box)}
    if not deck.has("Royal Heir"):
        rules["DUET-FOLLOW"] = box["DUET-FOLLOW"].statement.replace(", unless the lead was a Royal Heir", "")
    if deck.settings.paws != tuple(PAWS.values()):
        rules["DUET-PAWS"] = _paws(deck)
    if board.keys() & {"ends", "gems", "plus"} or len(boards) < len(LEVELS):
        rules["DUET-BOARD-A"] = _layout(1, boards)
        rules["DUET-BOARD-B"] = f"{_layout(2, boards)} {_layout(3, boards)}"
    if board.keys() & {"gems", "tokens"} or len(boards) < len(LEVELS):
        rules["DUET-LEVELS"] = " ".join(
            f"Level {level} starts with {counted(sum(laid.gems), 'gem')} and {counted(laid.tokens, 'forest token')}."
            for level, laid in boards.items()
        )
    if board.get("plus") == []:
        rules["DUET-REFILL"] = _board_part("plus", [])
    if "refill_covered" in board:
        rules["DUET-REFILL-COVERED"] = _NO_COVERED_REFILL
    if "round_needs_token" in board:
        rules["DUET-ROUND-NO-TOKEN"] = _NEEDS_TOKEN
    for id, hooks in _BENT_BY.items():
        if any(power.is_home_made and any(map(power.has_hook, hooks)) for power in deck.powers):
            rules[id] = (rules.get(id) or box[id].statement) + POWERS_COME_FIRST
    return rules


def words(board: Mapping[str, Any]) -> dict[str, str | None]:
    """The game's own words that may mean something else on this board."""
    return {"level": "One of the set-ups of the board, from 1 to 3."} if board else {}


def _board_part(part: str, value: Any) -> str:
    match part:
        case "ends":
            return f"The path runs from {signed(value[0])} to {signed(value[1])}."
        case "gems":
            return f"The gems begin as {listed(f'{count} on {space}' for space, count in value.items())}."
        case "plus" if value:
            return f"The plus marks are on {listed(map(signed, value))}."
        case "plus":
            return "No space has a plus mark, so no new gems arrive between rounds."
        case "tokens":
            return f"The stock begins with {counted(value, 'forest token')}, on every level."
    return _NO_COVERED_REFILL if part == "refill_covered" else _NEEDS_TOKEN


def _layout(level: int, boards: Mapping[int, Board]) -> str:
    if level not in boards:
        return f"Level {level} cannot be played, since the house rules do not fit its board."
    parts = boards[level].as_option()
    ends, gems, plus = (_board_part(part, parts[part]) for part in ("ends", "gems", "plus"))
    return f"On level {level}, t{ends[1:]} {gems} {plus}"


def _rounds(rounds: int, box: RuleBook) -> dict[str, str]:
    refill = box["DUET-REFILL"].statement.replace("After rounds 1 and 2", "Between two rounds")
    rules = {
        "DUET-ROUNDS": f"A round is 11 tricks, and a game is {in_words(rounds)} round{'s' * (rounds > 1)} at most.",
        "DUET-TIME": f"You both lose if the {ORDINALS[rounds]} round ends with a gem on the board.",
        "DUET-REFILL": refill,
    }
    return {} if rounds == ROUNDS else rules


def _paws(deck: Deck[DuetCard]) -> str:
    groups = []
    for paws in sorted(set(deck.settings.paws), reverse=True):
        first, *others = (card for card in deck.one_of_each_rank if card.paws == paws)
        ranks = listed([first.power.a_rank, *(str(card.rank) for card in others)], "or")
        groups.append(f"{in_words(paws) if paws else 'none'} on {ranks}")
    return f"A card's number settles its paws, in every suit: {'; '.join(groups)}."


def _order(deck: Deck[DuetCard]) -> str:
    own = [power for power in deck.kinds if power.is_home_made]
    askers = [*filter(deck.has, ("Foxes", "Gift")), *(power.name for power in own if power.has_hook("when_played"))]
    steerers = [*filter(deck.has, ("Musician", "Gazelle")), *(power.name for power in own if power.steers_tracker)]
    playing = "The leader plays, and then the partner."
    if askers:
        playing = (
            f"The leader plays, and any {listed(askers, 'or')} are settled. The partner plays, and again they are "
            "settled."
        )
    choice = f"makes any {listed(steerers, 'or')} choice and " if steerers else ""
    return (
        f"{playing} The decree that now lies there decides the trick. Its winner {choice}moves the tracker, which "
        "collects a gem or leaves the path."
    )
