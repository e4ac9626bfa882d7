"""Short ways to write a live example of a rule, and the examples that hold in both editions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from foxfire.core.game import Example
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import Cost
from foxfire.duel.state import DuelState

_ROUTINE = {"pay": "pay", "order": "resolve all"}
_RHINO, _KNIGHT, _WORKER = "Iron Rhino", "Hammer Knight", "Iron Worker"


@dataclass(frozen=True)
class Maker:
    """It makes examples in one edition. `rules` are ids without their first word, as in "TURN CARD-GILDER"."""

    position: Callable[..., DuelState]
    card: Callable[[str], DuelCard]

    def show(self, rules: str, line: str, **facts: Any) -> Example:
        """Some moves from a position."""
        return walk(rules, self.position(**facts), line)

    def cast(self, rules: str, name: str, line: str = "", **facts: Any) -> Example:
        """South plays a card, with just the dice for it."""
        played = self.card(name)
        facts = {"hands": (name, ""), "dice": (_dice_for(played.cost), "")} | facts
        return self.show(f"{rules} {_short(played.rule)}", f"play {name}, {line}", **facts)

    def use(self, rules: str, name: str, line: str = "", **facts: Any) -> Example:
        """South uses a card that is in play, with just the dice for it."""
        used = self.card(name)
        assert used._use
        zone = "units" if used.is_unit else "spells" if used.is_spell else "phoenixborn"
        facts = {zone: (name, None), "dice": (_dice_for(used._use.cost), "")} | facts
        return self.show(f"{rules} {_short(used.rule)}", f"use {name}, {line}", **facts)

    def react(self, rules: str, name: str, before: str, after: str, **facts: Any) -> Example:
        """North answers South's moves with a reaction spell."""
        played = self.card(name)
        facts = {"hands": ("", name), "dice": ("", _dice_for(played.cost))} | facts
        return self.show(f"{rules} {_short(played.rule)}", f"{before}, play {name}, {after}", **facts)


def walk(rules: str, start: DuelState, line: str) -> Example:
    """The example, with each plain payment and order that its line leaves out filled in."""
    state, moves = start, []
    for move in (*filter(None, line.split(", ")), None):
        while state.question and (routine := _ROUTINE.get(state.question.kind, "")) in state.legal_moves():
            state = state.play(routine)
            moves.append(routine)
        if move:
            moves.append(str(state.read_move(move)))
            state = state if state.why_not(move) else state.play(move)
    ids = {_short(id): id for id in start.rule_set.rules}
    return Example(tuple(ids[word] for word in rules.split()), start, tuple(moves))


def _short(id: str) -> str:
    return id.partition("-")[2]


def _dice_for(cost: Cost) -> str:
    return ", ".join(symbol if symbol.kind else "natural basic" for symbol in cost.dice)


def shared_examples(make: Maker) -> list[Example]:
    """Those whose position and moves suit both editions."""
    return [*_rules(make), *_spells(make), *_abilities(make)]


def _rules(make: Maker) -> list[Example]:
    return [
        make.show("TURN PASS", "end turn, pass, end turn, pass, end turn"),
        make.show(
            "SIDE MEDITATE",
            "meditate, discard top, done, turn natural basic to power, done",
            dice=("natural basic", ""),
        ),
        make.show(
            "RECOVERY STATUS GAP-EXHAUSTED",
            "pass, end turn",
            passes=1,
            units=(f"{_KNIGHT} (1 wound, exhausted, 1 status)", ""),
        ),
        make.show(
            "DICEPOWER NATURAL", "use natural power, target Gilder", units=("", "Gilder"), dice=("natural power", "")
        ),
        make.cast("MAIN COST SUBST ALLY", _WORKER, dice=("natural power, natural basic", "")),
        make.show("EXHAUST", "use Rose Fire Dancer", units=("Rose Fire Dancer (exhausted)", "")),
        make.cast("READY GAP-MISC", "Shifting Mist", "use Shifting Mist"),
        make.cast(
            "SPELLBOARD FOCUS",
            "Strengthen",
            "use Strengthen, target Gilder",
            units=("Gilder", ""),
            spells=("2 Strengthen", ""),
        ),
        make.cast("GAP-NOTARGET", "Out of the Mist", "accept"),
    ]


def _spells(make: Maker) -> list[Example]:
    enemies = ("", f"{_RHINO}, Mist Spirit")
    return [
        make.cast("", "Bound Soul", f"take {_KNIGHT}", discards=(_KNIGHT, "")),
        make.cast("", "Call Upon the Realms", "turn charm basic to power, done", dice=("2 charm basic", "")),
        make.cast(
            "CONTROL",
            "Fade Away",
            f"attach to {_KNIGHT}, end turn, pass, end turn, pass, end turn",
            units=("", _KNIGHT),
        ),
        make.cast("", "Massive Growth", "attach to Mist Spirit", units=("Mist Spirit", "")),
        make.cast("ACTION", "Mist Typhoon", "accept", units=enemies),
        make.cast("", "One Hundred Blades", "target Coal", units=enemies),
        make.cast("", "Open Memories", "take Root Armor"),
        make.cast("", "Out of the Mist", f"target {_RHINO}, accept", units=("4 Mist Spirit", _RHINO)),
        make.cast("", "Reflections in the Water", "attach to Gilder", units=("", "Gilder")),
        make.cast("", "Refresh", f"target {_RHINO}", units=(f"{_RHINO} (2 exhaustion)", "")),
        make.cast("ALTERATION", "Root Armor", "attach to Mist Spirit", units=("Mist Spirit", "")),
        make.cast("", "Seal", "target North, choose Strengthen", spells=("", "2 Strengthen")),
        make.cast("", "Sleight of Hand"),
        make.cast("TARGET", "Steady Gaze", f"target {_RHINO}", units=enemies),
        make.cast(
            "MOVE",
            "Transfer",
            "target North, choose Iron Rhino, choose wound, choose Mist Spirit",
            units=("", f"{_RHINO} (1 wound), Mist Spirit"),
        ),
        make.cast("", "Undying Heart", "attach to Living Doll", units=("Living Doll", "")),
    ]


def _abilities(make: Maker) -> list[Example]:
    rhino, aimed, zap = ("", _RHINO), f"target {_RHINO}", "use natural power, target Mist Spirit"
    return [
        make.use("", "Abundance", "choose 2, choose 1"),
        make.use("", "Aradel", aimed, units=rhino),
        make.use("", "Blood Transfer", f"{aimed}, choose Gilder", units=(f"{_RHINO}, Gilder (1 wound)", "")),
        make.use("", "Purge", "target North"),
        make.use("", "Rose Fire Dancer", aimed, units=("Rose Fire Dancer", _RHINO)),
        make.use("", "Small Sacrifice", "target Gilder, target Mist Spirit", units=("Gilder", "Mist Spirit")),
        make.use("", "Strengthen", aimed, units=(_RHINO, "")),
        make.use("", "Summon Blood Puppet", "target North"),
        make.use("CONJURATION", "Summon Blue Jaguar"),
        make.use("CARD-BUTTERFLY-MONK", "Summon Butterfly Monk"),
        make.use("CARD-GILDER", "Summon Gilder", aimed, units=rhino),
        make.use("CARD-IRON-RHINO", "Summon Iron Rhino"),
        make.use("CARD-MASKED-WOLF", "Summon Masked Wolf"),
        make.use("CARD-MIST-SPIRIT", "Summon Mist Spirit", "choose extra", dice=("2 illusion class", "")),
        make.use("", "Summon Silver Snake", spells=("2 Summon Silver Snake", "")),
        make.show("CARD-BLOOD-PUPPET", "pass, end turn", passes=1, units=("", "their Blood Puppet")),
        make.show("CARD-SILVER-SNAKE", zap, units=("Silver Snake", "Mist Spirit"), dice=("frog", "")),
    ]
