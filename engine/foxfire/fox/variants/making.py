"""From the keywords of `fox.variant` to a whole game."""

from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.core.house_rules import HouseRules
from foxfire.fox.box import PACK
from foxfire.fox.cards import PILE_SIZE, SUITS
from foxfire.fox.rules.book import rule_book
from foxfire.fox.rules.power import Power, deck_with
from foxfire.fox.rules.scoring import POINTS
from foxfire.fox.rules.setup import set_ups
from foxfire.fox.settings import FOLLOW, MOST_POINTS, TWO_WITCHES, Settings
from foxfire.fox.table.aid import player_aid
from foxfire.fox.variants import wording
from foxfire.tricks.variants import reading
from foxfire.tricks.variants.making import power_changes, variant_book, variant_of

KEYWORDS = ("points", "powers", "two_witches", "follow")


def variant(box: AnyGame, name: str, given: dict[str, Any]) -> AnyGame:
    """The game in the `box`, with the changes that are `given`."""
    reading.check_keywords(given, KEYWORDS)
    usual = dict(enumerate(POINTS))
    points = reading.changed_numbers("points", given.get("points", {}), "a number of tricks", usual, MOST_POINTS)
    changed = reading.changed_powers(given.get("powers", {}), PACK, Power)
    powers = reading.placed(changed, PACK)
    follow = reading.one_of("follow", given.get("follow", "suit"), FOLLOW)
    two_witches = reading.one_of("two_witches", given.get("two_witches", "cancel"), TWO_WITCHES)
    from_the_box = [power.name for power in powers if not power.is_home_made]
    if "Witch" not in from_the_box:  # then a rule for two of them changes nothing
        two_witches = "cancel"
    settings = Settings(tuple((usual | points).values()), follow, two_witches)
    _check_it_can_be_played(settings, from_the_box, has_home_made_powers=len(from_the_box) < len(powers))

    changes = {
        "points": points,
        "powers": changed,
        "two_witches": two_witches != "cancel" and two_witches,
        "follow": follow != "suit" and follow,
    }
    stated = wording.point_changes(points) + power_changes(changed, PACK, powers) + wording.other_changes(settings)
    house_rules = HouseRules(name, box.version, reading.standard_form(changes), tuple(rule.id for rule in stated))
    deck = deck_with(powers, settings, house_rules) if stated else PACK
    return variant_of(
        box,
        house_rules,
        deck,
        wording.words(deck),
        rules=variant_book(box.rules, deck, stated, rule_book(deck), wording.restated(deck, box.rules)),
        set_ups=set_ups(deck),
        aid=player_aid(deck),
        summary="A duel of tricks for two, played with house rules.",
    )


def _check_it_can_be_played(settings: Settings, from_the_box: list[str], has_home_made_powers: bool) -> None:
    if not any(settings.points) and "Treasure" not in from_the_box and not has_home_made_powers:
        raise FoxfireError("No number of tricks scores a point and no card is a Treasure, so a match could never end.")
    woodcutters = len(SUITS) * from_the_box.count("Woodcutter")
    if woodcutters > PILE_SIZE:
        raise FoxfireError(
            f"The pile has {PILE_SIZE} cards, so it would run out of new ones for {woodcutters} Woodcutters. "
            f"Put them on at most {PILE_SIZE // len(SUITS)} ranks."
        )
