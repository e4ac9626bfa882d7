"""An edition's whole `Tonight`, from its decks, its guided round and its passages."""

from collections.abc import Mapping, Sequence

from foxfire.core.hooks.tonight import FirstRound, Passage, Tonight
from foxfire.duel.deckbuilding.deck import DuelDeck
from foxfire.duel.practice.tonight import box
from foxfire.duel.practice.tonight.first_round import FIRST_DECKS
from foxfire.duel.practice.tonight.layout import layout
from foxfire.duel.state import DuelState


def tonight(
    decks: Mapping[str, DuelDeck],
    first_round: FirstRound,
    set_up: Sequence[Passage],
    script: Sequence[Passage],
    mistakes: Sequence[Passage],
) -> Tonight:
    start = first_round.start
    assert isinstance(start, DuelState)

    def with_own_rules(passages: Sequence[Passage]) -> list[Passage]:
        return [passage._replace(rules=[start._position.cited(id) for id in passage.rules]) for passage in passages]

    return Tonight(
        box=box.contents(decks.values()),
        checklists=[box.checklist(deck, key in FIRST_DECKS) for key, deck in decks.items()],
        set_up=with_own_rules(set_up),
        layout=layout(decks[FIRST_DECKS[0]], start.players[0].dice),
        card=box.labelled(start.rule_set.read_card("Hammer Knight")),
        pieces=box.DICE,
        script=with_own_rules(script),
        mistakes=with_own_rules(mistakes),
        first_round=first_round._replace(
            calls=[call._replace(rule=start._position.cited(call.rule)) for call in first_round.calls]
        ),
    )
