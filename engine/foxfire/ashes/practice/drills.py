"""Ashes' drills. The lists here only find positions where a rule matters: every answer comes from playing them."""

from collections.abc import Callable
from functools import partial

from foxfire.ashes.decks import card
from foxfire.ashes.state import AshesState
from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Drill, Question, citing, since
from foxfire.core.rulings import Ruling
from foxfire.core.words import listed
from foxfire.duel.practice.drills import Box, actions, block, fought, pay, recovery, unit_text, with_random_wounds

_PRICED = (
    *("Blood Archer", "Hammer Knight", "Leech Warrior", "Living Doll", "Rose Fire Dancer", "Stormwind Sniper"),
    *("Mist Typhoon", "Molten Gold", "Open Memories", "Out of the Mist", "Refresh", "Sleight of Hand", "Steady Gaze"),
    *("Empower", "Expand Energy", "Protect", "Strengthen", "Spiked Armor", "Undying Heart"),
)
_PLAIN = (
    "Blue Jaguar",
    "Iron Rhino",
    "Iron Worker",
    "Masked Wolf",
    "Mist Spirit",
    "Rose Fire Dancer",
    "Sleeping Widow",
)
"""Units whose abilities play no part in a fight."""
_WITH_ADVANTAGE = ((0, "Seaside Raven"), (1, "Seaside Raven"), (1, "Blood Archer"))
"""Units with Battle Advantage, each with a seat in which it has no other decision to make."""
_GUARDS = ("False Demon", "Gilder")
_RECOVERING = ("Blood Archer", "Hammer Knight", "Leech Warrior", "Living Doll", "Iron Rhino")
_PHOENIXBORN = ("Aradel Summergaard", "Coal Roarkwin", "Noah Redmoon", "Saria Guideman")
_DAMAGE_RULES = (
    *("ASH-BLOCK", "ASH-ATTACK-UNIT", "ASH-ATTACK-PB", "ASH-COUNTER", "ASH-FIRSTSTRIKE", "ASH-GAP-STRIKE"),
    "ASH-DAMAGE",
)


def _battle(box: Box, chance: Chance, rule: str) -> Question:
    names = chance.shuffled(_PLAIN)[:2]
    if rule == "ASH-FIRSTSTRIKE":
        seat, name = chance.choice(_WITH_ADVANTAGE)
        names[seat] = name
    attacker, defender = names
    counters = rule != "ASH-ATTACK-UNIT"
    before = box.position(units=(with_random_wounds(box, chance, attacker), with_random_wounds(box, chance, defender)))
    after = fought(before.play("attack unit", f"send {attacker}", "done", f"target {defender}"), counters)
    rulings = since(before, after)
    lost = tuple(not player.units for player in after.players)
    labels = {(False, False): "Neither", (True, False): attacker, (False, True): defender, (True, True): "Both"}
    choices = []
    for outcome, label in labels.items():
        mistaken_rule = "ASH-COUNTER" if outcome[0] != lost[0] else "ASH-ATTACK-UNIT"
        choices.append(Choice(label, outcome == lost, citing(rulings, "ASH-FIRSTSTRIKE", mistaken_rule)))
    answer = "counters" if counters else "does not counter"
    text = f"South's {attacker} attacks North's {defender}, which is not guarded and {answer}. Which is destroyed?"
    reminder = "".join(f"{name} has Battle Advantage. " for name in names if name not in _PLAIN)
    return Question(reminder + text, before, tuple(choices), box.about_damage(rulings))


def _guard(box: Box, chance: Chance, rule: str) -> Question:
    attacker, target, bystander = chance.shuffled(_PLAIN)[:3]
    phoenixborn, guards = chance.choice(_PHOENIXBORN), chance.shuffled(_GUARDS)[: chance.choice((1, 2))]
    units = [target, bystander, unit_text(guards[0], exhaustion=int(rule == "ASH-EXHAUST")), *guards[1:]]
    start = box.position(
        phoenixborn=(unit_text(phoenixborn, exhaustion=int(rule == "ASH-GUARD")), "Maeoni"),
        units=(", ".join(chance.shuffled(units)), attacker),
        turn=1,
    )
    state = start.play("attack unit", f"send {attacker}", "done", f"target {target}")
    choices: list[Choice] = []
    because: list[Ruling] = []
    for name in chance.shuffled([phoenixborn, bystander, *guards]):
        refusal = state.why_not(f"guard with {name}")
        because.append(refusal or since(state, state.play(f"guard with {name}"))[0])
        choices.append(Choice(name, refusal is None, because[-1]))
    printed = f"Unit Guard is printed on {listed(guards)}."
    text = f"{printed} North's {attacker} attacks South's {target}. Who may guard it?"
    return Question(text, state, tuple(choices), tuple(because), several=True, seat=0)


def drills(position: Callable[..., AshesState]) -> tuple[Drill, ...]:
    """The drills under one rule set. Hand-ins are marked by asking these questions again, so they never change."""
    box = Box(position, card, _PRICED, _PLAIN, _RECOVERING, _DAMAGE_RULES)
    return (
        Drill("pay", "Can you pay for this?", ("ASH-COST", "ASH-SUBST"), partial(pay, box)),
        Drill("actions", "What is left of your turn?", ("ASH-TURN",), partial(actions, box)),
        Drill(
            "battle",
            "Who survives the fight?",
            ("ASH-ATTACK-UNIT", "ASH-COUNTER", "ASH-FIRSTSTRIKE"),
            partial(_battle, box),
        ),
        Drill("block", "How much damage gets through?", ("ASH-BLOCK",), partial(block, box)),
        Drill("guard", "Who may guard?", ("ASH-GUARD", "ASH-UNITGUARD", "ASH-EXHAUST"), partial(_guard, box)),
        Drill("recovery", "What does Recovery mend?", ("ASH-RECOVERY",), partial(recovery, box)),
    )
