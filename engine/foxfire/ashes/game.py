"""Ashes as the rest of Foxfire knows it."""

from collections.abc import Sequence

from foxfire.ashes.book import RULES
from foxfire.ashes.bots.players import CasualBot, ExpertBot
from foxfire.ashes.model.cards import card
from foxfire.ashes.state import AshesState, new_game, position
from foxfire.ashes.table import aid, assists, board, faces, referee
from foxfire.ashes.table.draft import Draft
from foxfire.ashes.view import AshesView
from foxfire.core.bots import RandomBot
from foxfire.core.game import Example, Game
from foxfire.core.hooks.coaching import Hint
from foxfire.core.hooks.drills import Drill
from foxfire.core.registry import register

# Loaded on first use, because a page that only plays does not need them.


def _drills() -> Sequence[Drill]:
    from foxfire.ashes.practice.drills import DRILLS

    return DRILLS


def _examples() -> Sequence[Example]:
    from foxfire.ashes.practice.examples import examples

    return examples()


def _hint(view: AshesView, seed: int) -> Hint:
    from foxfire.ashes.practice.hints import hint

    return hint(view, seed)


GAME = register(
    Game(
        name="ashes",
        title="Ashes: Rise of the Phoenixborn",
        edition="first edition (2015)",
        summary="A duel of mages for two. Spend magic dice on spells and creatures, and bring down the other hero.",
        credit="Designed by Isaac Vega. Published by Plaid Hat Games.",
        rules=RULES,
        state=AshesState,
        new_game=new_game,
        position=position,
        read_card=card,
        bots={"random": RandomBot, "casual": CasualBot, "expert": ExpertBot},
        hint=_hint,
        face=faces.face,
        board=board.board,
        prompt=assists.prompt,
        controls=assists.controls,
        is_settled=assists.is_settled,
        is_out_of_turn=assists.is_out_of_turn,
        is_secret=assists.is_secret,
        automatic=assists.automatic,
        suggested=assists.suggested,
        routine="dice",
        shortcuts=assists.shortcuts,
        unfinished=assists.unfinished,
        waiting=assists.waiting,
        unfold=assists.unfold,
        forms=referee.FORMS,
        options=referee.options,
        draft=Draft,
        words=aid.WORDS,
        aid=aid.AID,
        cards_by_rule=aid.cards_by_rule,
        examples=_examples,
        drills=_drills,
    )
)

bot = GAME.bot
