"""From the keywords of `duet.variant` to a whole game."""

from collections.abc import Mapping
from typing import Any

from foxfire.core.checks import whole_number
from foxfire.core.game import AnyGame
from foxfire.core.house_rules import HouseRules
from foxfire.duet.box import PACK
from foxfire.duet.cards import PAWS
from foxfire.duet.rules.book import rule_book
from foxfire.duet.rules.levels import LEVELS, Board, fitting_levels, read_board
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.rules.power import Power, deck_with
from foxfire.duet.rules.setup import set_ups
from foxfire.duet.settings import MOST_PAWS, MOST_ROUNDS, Settings
from foxfire.duet.table.aid import player_aid
from foxfire.duet.variants import wording
from foxfire.tricks.variants import reading
from foxfire.tricks.variants.making import power_changes, variant_book, variant_of

KEYWORDS = ("powers", "paws", "rounds", "board")


def variant(box: AnyGame, name: str, given: dict[str, Any]) -> AnyGame:
    """The game in the `box`, with the changes that are `given`."""
    reading.check_keywords(given, KEYWORDS)
    changed = reading.changed_powers(given.get("powers", {}), PACK, Power)
    powers = reading.placed(changed, PACK)
    paws = reading.changed_numbers("paws", given.get("paws", {}), "a rank", PAWS, MOST_PAWS)
    rounds = whole_number("rounds", given.get("rounds", ROUNDS), 1, MOST_ROUNDS)
    board = _board_changes(given.get("board"))
    settings = Settings(tuple((PAWS | paws).values()), rounds)

    changes = {"powers": changed, "paws": paws, "rounds": rounds != ROUNDS and rounds, "board": board}
    stated = power_changes(changed, PACK, powers) + wording.changes(paws, rounds, board)
    house_rules = HouseRules(name, box.version, reading.standard_form(changes), tuple(rule.id for rule in stated))
    deck = deck_with(powers, settings, house_rules) if changed or settings != PACK.settings else PACK
    restated = wording.restated(deck, board, fitting_levels(board), box.rules)
    rules = variant_book(box.rules, deck, stated, rule_book(deck), restated)
    return variant_of(
        box, house_rules, deck, wording.words(board), rules=rules, set_ups=set_ups(deck, board), aid=player_aid(deck)
    )


def _board_changes(given: object) -> dict[str, Any]:
    """The parts of a board that change some level. They must fit the first, which a game has unless told otherwise."""
    if isinstance(given, Mapping):  # a record may have been saved in capitals
        given = {part.lower() if isinstance(part, str) else part: value for part, value in given.items()}
    board = read_board(1, given).as_option()
    named = Board._fields if isinstance(given, Board) else given if isinstance(given, Mapping) else ()
    return {
        part: value
        for part, value in board.items()
        if part in named and any(level.as_option()[part] != value for level in LEVELS.values())
    }
