"""Fox as the rest of Foxfire knows it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from foxfire.core.bots import RandomBot
from foxfire.core.game import AnyGame, Game
from foxfire.core.hooks.deck_grid import DeckGrid
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.situations import Situations
from foxfire.core.hooks.tonight import Tonight
from foxfire.core.registry import register
from foxfire.fox.bots.casual import CasualBot
from foxfire.fox.bots.expert import ExpertBot
from foxfire.fox.box import PACK, RULES, card
from foxfire.fox.practice import coaching
from foxfire.fox.practice.examples import examples
from foxfire.fox.practice.puzzles import THEMES, puzzles
from foxfire.fox.rules.setup import set_ups
from foxfire.fox.state import FoxState, new_game, position
from foxfire.fox.table import board, referee
from foxfire.fox.table.aid import player_aid
from foxfire.fox.table.measures import MEASURES, SIDES
from foxfire.fox.table.standing import standing
from foxfire.fox.table.switches import WHAT_IFS, switches
from foxfire.fox.view import FoxView
from foxfire.tricks import move_words
from foxfire.tricks.aid import cards_by_rule
from foxfire.tricks.board import face, is_settled, last_card
from foxfire.tricks.words import WORDS

# Loaded on first use, because a page that only plays does not need them.


def _deck_grid(view: FoxView) -> DeckGrid:
    from foxfire.fox.knowledge import deck_grid

    return deck_grid(view)


def _imagine(view: FoxView, seed: int) -> FoxState:
    from foxfire.fox.knowledge import imagine

    return imagine(view, seed)


def _drills() -> Sequence[Drill]:
    from foxfire.fox.practice.drills import DRILLS

    return DRILLS


def _situations() -> Situations:
    from foxfire.fox.table.situations import SITUATIONS

    return SITUATIONS


def _tonight() -> Tonight:
    from foxfire.fox.practice.tonight import TONIGHT

    return TONIGHT


def _vary(name: str, /, **changes: Any) -> AnyGame:
    from foxfire.fox.variants.making import variant

    return variant(GAME, name, changes)


GAME = register(
    Game(
        name="fox",
        title="The Fox in the Forest",
        summary="A duel of tricks for two, with fairy-tale powers. Win most of the tricks, but do not get greedy.",
        credit="Designed by Joshua Buergel. Published by Foxtrot Games and Renegade Game Studios.",
        rules=RULES,
        state=FoxState,
        new_game=new_game,
        position=position,
        set_ups=set_ups(PACK),
        cards=PACK.cards,
        read_card=card,
        bots={"random": RandomBot, "casual": CasualBot, "expert": ExpertBot},
        face=face,
        board=board.board,
        prompt=board.prompt,
        controls=board.controls,
        label=move_words.label,
        story=move_words.story,
        is_shared=board.is_shared,
        standing=standing,
        measures=MEASURES,
        sides=lambda start: SIDES,
        is_settled=is_settled,
        forced=last_card,
        usual_links=70,
        examples=examples,
        forms=referee.FORMS,
        options=referee.options,
        cards_by_rule=partial(cards_by_rule, PACK),
        aid=player_aid(PACK),
        vary=_vary,
        switches=switches,
        what_ifs=WHAT_IFS,
        tonight=_tonight,
        situations=_situations,
        drills=_drills,
        imagine=_imagine,
        deck_grid=_deck_grid,
        hint=coaching.hint,
        judge=coaching.JUDGE,
        analyst=coaching.ANALYST,
        puzzles=puzzles,
        themes=THEMES,
        words=WORDS
        | {
            "pile": "The six face-down cards that were not dealt. Only a Woodcutter draws from it.",
            "match": "A whole game: rounds are played until somebody has 21 points.",
            "Humble": "Ending a round with 3 tricks or fewer, which scores 6 points.",
            "Defeated": "Ending a round with 4, 5 or 6 tricks, which scores 1, 2 or 3 points.",
            "Victorious": "Ending a round with 7, 8 or 9 tricks, which scores 6 points.",
            "Greedy": "Ending a round with 10 tricks or more, which scores nothing.",
        },
    )
)

bot = GAME.bot


def variant(name: str, /, **changes: Any) -> AnyGame:
    """Fox with house rules, as a whole game of its own. Whatever is not named stays as in the box.

    points:       by a number of tricks, what it scores: `{10: 2}`.
    powers:       by a rank, "swan", "fox", "woodcutter", "treasure", "witch", "monarch", None or a `fox.Power`.
    two_witches:  "cancel", or both are trumps and the "first" or the "second" wins.
    follow:       "suit", "suit or trump" (without the suit, you must trump) or "free".
    """
    return GAME.variant(name, **changes)
