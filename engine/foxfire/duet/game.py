"""Duet as the rest of Foxfire knows it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from foxfire.core.game import AnyGame, Game
from foxfire.core.hooks.deck_grid import DeckGrid
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.situations import Situations
from foxfire.core.hooks.tonight import Tonight
from foxfire.core.registry import register
from foxfire.duet.bots.expert import ExpertPartner
from foxfire.duet.bots.partners import CasualPartner, RandomPartner
from foxfire.duet.box import PACK, RULES, card
from foxfire.duet.practice import coaching
from foxfire.duet.practice.examples import examples
from foxfire.duet.practice.puzzles import THEMES, puzzles
from foxfire.duet.rules.setup import set_ups
from foxfire.duet.state import DuetState, new_game, position
from foxfire.duet.table import board, move_words, referee
from foxfire.duet.table.aid import player_aid
from foxfire.duet.table.measures import MEASURES
from foxfire.duet.table.standing import standing
from foxfire.duet.table.switches import WHAT_IFS, switches
from foxfire.duet.view import DuetView
from foxfire.tricks.aid import cards_by_rule
from foxfire.tricks.board import last_card
from foxfire.tricks.words import WORDS

# Loaded on first use, because a page that only plays does not need them.


def _deck_grid(view: DuetView) -> DeckGrid:
    from foxfire.duet.knowledge import deck_grid

    return deck_grid(view)


def _imagine(view: DuetView, seed: int) -> DuetState:
    from foxfire.duet.knowledge import imagine

    return imagine(view, seed)


def _drills() -> Sequence[Drill]:
    from foxfire.duet.practice.drills import DRILLS

    return DRILLS


def _situations() -> Situations:
    from foxfire.duet.table.situations import SITUATIONS

    return SITUATIONS


def _tonight() -> Tonight:
    from foxfire.duet.practice.tonight import TONIGHT

    return TONIGHT


def _vary(name: str, /, **changes: Any) -> AnyGame:
    from foxfire.duet.variants.making import variant

    return variant(GAME, name, changes)


GAME = register(
    Game(
        name="duet",
        title="The Fox in the Forest Duet",
        summary="Two players on one side. Each trick moves you along a forest path: gather every gem, and stay on it.",
        credit="Designed and published by Foxtrot Games, with Renegade Game Studios.",
        rules=RULES,
        state=DuetState,
        new_game=new_game,
        position=position,
        set_ups=set_ups(PACK),
        cards=PACK.cards,
        read_card=card,
        bots={"random": RandomPartner, "casual": CasualPartner, "expert": ExpertPartner},
        face=board.face,
        board=board.board,
        prompt=board.prompt,
        controls=board.controls,
        label=move_words.label,
        story=move_words.story,
        is_shared=board.is_shared,
        standing=standing,
        measures=MEASURES,
        is_cooperative=True,
        forced=last_card,
        usual_links=40,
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
        imagine=_imagine,
        deck_grid=_deck_grid,
        hint=coaching.hint,
        judge=coaching.JUDGE,
        analyst=coaching.ANALYST,
        puzzles=puzzles,
        themes=THEMES,
        drills=_drills,
        words=WORDS
        | {
            "path": "The row of spaces between the two players.",
            "start": "The space where the tracker begins, numbered 0.",
            "tracker": "The one piece that the team moves along the path.",
            "paw": "A mark on a card. Each paw in a trick moves the tracker one space.",
            "gem": "What the team collects by stopping beside it. Collect them all to win.",
            "plus mark": "A mark on a space that gets a new gem between rounds.",
            "forest token": "A piece that covers the last space at one end, and shortens the path for good.",
            "stock": "The forest tokens not yet placed. Leaving the path with none in stock loses the game.",
            "level": "One of three set-ups of the board, from 1 (the easiest) to 3.",
        },
    )
)

bot = GAME.bot


def variant(name: str, /, **changes: Any) -> AnyGame:
    """Duet with house rules, as a whole game of its own. Whatever is not named stays as in the box.

    powers:  by a rank, "musician", "foxes", "gazelle", "gift", "royal heir", None or a `duet.Power`.
    paws:    by a rank, its paws: `{10: 1}`.
    rounds:  how many a game has at most.
    board:   what differs on every level's board, as `new_game` takes it: `{"tokens": 2}`.
    """
    return GAME.variant(name, **changes)
