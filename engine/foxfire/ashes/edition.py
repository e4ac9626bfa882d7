"""The first edition's own steps, each of which is in `flow/`."""

from types import MappingProxyType

from foxfire.ashes.flow import answering, attacking, damage, phases, resolving
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.effects.base import EffectTask
from foxfire.duel.flow import casting, turn
from foxfire.duel.flow.tasks import Task
from foxfire.duel.model.edition import Edition
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position


class FirstEdition(Edition):
    """Ashes as the rulebook of 2015 and its FAQ have it."""

    title = "Ashes, first edition (2015)"
    box = "first-edition core set"
    a_deck = "an ashes.Deck"
    other_box = "Reborn Master Set"
    other_cards = ("Blood Shaman", "Close Combat", "Cover", "Resummon", "Shadow Strike")
    successors = flags = MappingProxyType[str, str]({})
    charm_attack = charm_life = 1
    most_charms = POOL_SIZE
    can_gang_up = True
    must_counter = False
    settle = damage.SETTLE

    prepare = staticmethod(phases.Prepare)
    recover = staticmethod(phases.Recover)
    end_turn = staticmethod(turn.end)
    why_no_room = staticmethod(resolving.why_no_room)
    why_untargetable = staticmethod(casting.why_immune)
    effect_task = staticmethod(EffectTask)
    cancel = staticmethod(resolving.cancel)
    open_window = staticmethod(answering.open_window)
    declare_attackers = staticmethod(attacking.DeclareAttackers)
    deal = staticmethod(damage.deal)
    wound = staticmethod(damage.wound)
    destroy = staticmethod(damage.destroy)
    receive_token = staticmethod(damage.receive_token)

    def charm_owner(self, seat: int) -> int:
        return seat

    def resolution(self, position: Position, act: Act) -> Task:
        return resolving.ChooseTargets(act)
