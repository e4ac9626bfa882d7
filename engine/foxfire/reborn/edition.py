"""Reborn's own steps, each of which is in `flow/`, and the rules that it puts in place of the first edition's."""

from types import MappingProxyType

from foxfire.duel.flow.tasks import Task
from foxfire.duel.model.edition import Edition
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position
from foxfire.reborn import book
from foxfire.reborn.cards import REWRITTEN
from foxfire.reborn.flow import answering, attacking, damage, phases, resolving

_SAME_NAME = (
    *("WIN", "CEREMONIAL", "CHARM", "ILLUSION", "PREPARE", "FIRSTPLAYER", "FATIGUE", "RECOVERY", "ROUNDEND", "PLAY"),
    *("RESOLVE", "TARGET", "CANCEL", "ALTERATION", "EXHAUST", "MOVE", "DECLARE", "BLOCK", "ATTACK-PB", "ATTACK-UNIT"),
    *("GUARD", "COUNTER", "AFTERBATTLE", "MIDATTACK", "DAMAGE", "DIRECT", "LEAVE", "ZERO", "WINDOWS", "SIMULTANEOUS"),
)
_RENAMED = {
    "GAP-DICE": "FIRSTPLAYER",
    "GAP-FATIGUE": "FATIGUE",
    "GAP-FULL": "FULL",
    "IMMUNE": "SPELLGUARD",
    "UNITGUARD": "GUARD",
    "FIRSTSTRIKE": "QUICKSTRIKE",
    "GAP-STRIKE": "QUICKSTRIKE",
    "BYPASS": "EVASION",
    "GAP-DEFENDER": "MIDATTACK",
    "GAP-ZERO": "ZERO",
    "NESTED": "MULTI",
    "NESTED-BATTLE": "BATTLE",
    "FIZZLE": "FINISH",
    "DECLAREORDER": "SIMULTANEOUS",
}
SUCCESSORS = MappingProxyType(
    {f"ASH-{old}": f"ASHR-{new}" for old, new in ({name: name for name in _SAME_NAME} | _RENAMED).items()}
)
"""Each rule of the first edition that Reborn replaces, with its replacement. ASH-RESPARK and ASH-FREE have none."""


class Reborn(Edition):
    """Ashes as the rulebook 1.5 of 2021 has it."""

    title = "Ashes Reborn"
    box = "Reborn Master Set"
    a_deck = "a reborn.Deck"
    other_box = "first-edition core set"
    other_cards = ("Bring Forth", "Leech Warrior", "Protect", "Shadow Counter", "Spiked Armor")
    rewritten = REWRITTEN
    successors = SUCCESSORS
    flags = MappingProxyType({"guarded": "guarded", "screamed": "used"})
    charm_attack, charm_life, most_charms = -1, 0, 1
    can_gang_up = False
    must_counter = True
    settle = damage.SETTLE

    prepare = staticmethod(phases.Prepare)
    recover = staticmethod(phases.Recover)
    end_turn = staticmethod(phases.end_turn)
    why_untargetable = staticmethod(resolving.why_untargetable)
    effect_task = staticmethod(resolving.NextEffect)
    cancel = staticmethod(resolving.cancel)
    open_window = staticmethod(answering.open_window)
    why_unattackable = staticmethod(attacking.why_unattackable)
    declare_attackers = staticmethod(attacking.DeclareAttackers)
    deal = staticmethod(damage.deal)
    wound = staticmethod(damage.wound)
    destroy = staticmethod(damage.destroy)
    receive_token = staticmethod(damage.receive_token)

    def charm_owner(self, seat: int) -> int:
        return 1 - seat

    def introduce(self, position: Position) -> None:
        position.log(book.UNIQUE, "Neither deck has more than 3 unique cards.")
        position.log(book.CHAINED, "The tournaments' Chained List is not in use.")
        for name in REWRITTEN:
            card = position.card_set.by_name[name]
            position.log(book.ERRATA, "{0} is played as {1}.", card, "rewritten" if card.errata else "printed in 2021")

    def resolution(self, position: Position, act: Act) -> Task:
        return resolving.Resolve(act, position.players[act.seat].dice)
