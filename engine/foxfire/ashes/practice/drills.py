"""Ashes' drills. The lists here only find positions where a rule matters: every answer comes from playing them."""

from collections.abc import Callable, Iterable
from functools import partial

from foxfire.ashes.decks import card
from foxfire.ashes.state import AshesState
from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Drill, Question, citing, since
from foxfire.core.rulings import Ruling
from foxfire.core.words import listed, spoken
from foxfire.duel.dice import KINDS, match, sides
from foxfire.duel.model.costs import tallied

SetUp = Callable[..., AshesState]
"""The `position` of one rule set."""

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


def _unit(name: str, wounds: int = 0, exhaustion: int = 0, armoured: bool = False) -> str:
    """A unit as a position's text has it."""
    notes = [f"{wounds} wounds"] * bool(wounds) + [f"{exhaustion} exhaustion"] * bool(exhaustion)
    notes += ["Root Armor"] * armoured
    return f"{name} ({', '.join(notes)})" if notes else name


def _with_random_wounds(chance: Chance, name: str) -> str:
    """A unit that may have armour, and wounds that do not destroy it."""
    armoured = chance.choice((False, False, True))
    life = (card(name).life or 1) + armoured * (card("Root Armor").life or 0)
    return _unit(name, chance.choice((0, *range(life))), armoured=armoured)


def _fought(state: AshesState, counters: bool) -> AshesState:
    """The end of an attack in which nobody does anything optional, except perhaps to counter."""
    wanted = ("resolve all", *["counter"] * counters, "decline", "continue")
    while state.question and state.question.kind != "turn":
        state = state.play(next(move for move in wanted if move in state.legal_moves()))
    return state


def _damage_rulings(rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
    """Those of a fight's rulings that say who is hurt, and why."""
    rules = ("ASH-BLOCK", "ASH-ATTACK-UNIT", "ASH-ATTACK-PB", "ASH-COUNTER", "ASH-FIRSTSTRIKE", "ASH-GAP-STRIKE")
    return tuple(ruling for ruling in rulings if ruling.rule in (*rules, "ASH-DAMAGE"))


def _pay(position: SetUp, chance: Chance, rule: str) -> Question:
    while True:
        kinds = chance.shuffled(KINDS)[:2]
        pool = tuple(chance.choice(sides(chance.choice(kinds))) for _ in range(chance.choice((3, 4))))
        fitting = [spell for spell in map(card, _PRICED) if {die.kind for die in spell.cost.dice} <= {"", *kinds}]
        hand = chance.shuffled(fitting)[:4]
        paid = [(held.cost.dice, *match(pool, held.cost.dice)) for held in hand]
        affordable = [zip(spent, symbols, strict=True) for symbols, spent, unpaid in paid if not unpaid]
        stands_in = any(symbol.kind and die != symbol for pairs in affordable for die, symbol in pairs)
        if 0 < len(affordable) < len(hand) and stands_in == (rule == "ASH-SUBST"):
            break
    state = position(hands=(", ".join(hand), ""), dice=(", ".join(pool), ""), units=("Mist Spirit", "Masked Wolf"))
    choices: list[Choice] = []
    because: list[Ruling] = []
    for held in sorted(hand):
        refusal = state.why_not(f"play {held}")
        rulings = [refusal] if refusal else since(state, state.play(f"play {held}", "pay"))
        label = f"{held.name} ({', '.join(tallied(held.cost.dice))})"
        choices.append(Choice(label, refusal is None, citing(rulings, "ASH-SUBST", "ASH-COST")))
        because += [ruling for ruling in rulings if ruling.rule in ("ASH-COST", rule)]
    text = f"South's dice are {listed(tallied(sorted(pool)))}. Which cards, each by itself, can they pay for?"
    return Question(text, state, tuple(choices), tuple(dict.fromkeys(because)), several=True, seat=0)


def _actions(position: SetUp, chance: Chance, rule: str) -> Question:
    ally = chance.choice(("Anchornaut", "Enchanted Violinist", "Iron Worker"))
    mine, theirs = chance.shuffled(_PLAIN)[:2]
    spent = chance.choice(("main", "side"))
    state = position(
        hands=(f"{ally}, Root Armor", ""),
        units=(mine, theirs),
        dice=("2 natural power, natural class", ""),
        main_left=spent != "main",
        sides_left=int(spent != "side"),
    )
    mains = {f"play {ally}": f"Play {ally}", "attack unit": "Attack a unit", "pass": "Pass"}
    others = {"play Root Armor": "Play Root Armor", "meditate": "Meditate", "use natural power": "Use a dice power"}
    offered = [*chance.shuffled(list(mains.items()))[:2], *chance.shuffled(list(others.items()))[:2]]
    choices: list[Choice] = []
    because: list[Ruling] = []
    for move, label in [*chance.shuffled(offered), ("end turn", "End the turn")]:
        refusal = state.why_not(move)
        rulings = [refusal] if refusal else since(state, state.play(move))[:1]
        choices.append(Choice(label, refusal is None, rulings[0] if rulings else None))
        because += rulings
    text = f"South has taken a {spent} action this turn, and nothing else. What may South do next?"
    return Question(text, state, tuple(choices), tuple(dict.fromkeys(because)), several=True, seat=0)


def _battle(position: SetUp, chance: Chance, rule: str) -> Question:
    names = chance.shuffled(_PLAIN)[:2]
    if rule == "ASH-FIRSTSTRIKE":
        seat, name = chance.choice(_WITH_ADVANTAGE)
        names[seat] = name
    attacker, defender = names
    counters = rule != "ASH-ATTACK-UNIT"
    before = position(units=(_with_random_wounds(chance, attacker), _with_random_wounds(chance, defender)))
    after = _fought(before.play("attack unit", f"send {attacker}", "done", f"target {defender}"), counters)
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
    return Question(reminder + text, before, tuple(choices), _damage_rulings(rulings))


def _names(ruling: Ruling, unit: str) -> bool:
    """Whether a ruling is about a unit. This goes by its values, since its wording may change."""
    return any(unit in spoken(value) for value in ruling.values)


def _block(position: SetUp, chance: Chance, rule: str) -> Question:
    blocker, *attackers = chance.shuffled(_PLAIN)[: chance.choice((3, 4))]
    blocked = max(attackers, key=lambda name: card(name).attack or 0)
    start = position(units=(", ".join(attackers), blocker))
    before = start.play("attack phoenixborn", *(f"send {name}" for name in attackers), "done")
    after = _fought(before.play(f"block {blocked} with {blocker}", "done"), counters=False)
    rulings, wounds = since(before, after), after.players[1].phoenixborn.wounds
    unblocked = citing((ruling for ruling in rulings if not _names(ruling, blocked)), "ASH-ATTACK-PB")
    choices = tuple(
        Choice(str(count), count == wounds, citing(rulings, rule) if count > wounds else unblocked)
        for count in range(sum(card(name).attack or 0 for name in attackers) + 1)
    )
    text = (
        f"South attacks the Phoenixborn with {listed(attackers)}. North blocks {blocked} with {blocker}, "
        "which does not counter. How many wounds does North's Phoenixborn take?"
    )
    return Question(text, before, choices, _damage_rulings(rulings))


def _guard(position: SetUp, chance: Chance, rule: str) -> Question:
    attacker, target, bystander = chance.shuffled(_PLAIN)[:3]
    phoenixborn, guards = chance.choice(_PHOENIXBORN), chance.shuffled(_GUARDS)[: chance.choice((1, 2))]
    units = [target, bystander, _unit(guards[0], exhaustion=int(rule == "ASH-EXHAUST")), *guards[1:]]
    start = position(
        phoenixborn=(_unit(phoenixborn, exhaustion=int(rule == "ASH-GUARD")), "Maeoni"),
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


def _recovery(position: SetUp, chance: Chance, rule: str) -> Question:
    name = chance.choice(_RECOVERING)
    wounds, tokens = chance.choice(range(1, card(name).life or 1)), chance.choice((1, 2))
    before = position(units=(_unit(name, wounds, tokens), ""), passes=1)
    after = before.play("pass", "end turn")
    rulings = tuple(ruling for ruling in since(before, after) if _names(ruling, name) and ruling.seen_by is None)
    unit = after.piece(name)
    *healing, refreshing = (ruling for ruling in rulings if ruling.rule == rule)
    choices = tuple(
        Choice(
            f"{left or 'No'} wound{'s' * (left != 1)}, {'exhausted' if is_exhausted else 'unexhausted'}",
            (left, is_exhausted) == (unit.wounds, unit.exhaustion > 0),
            refreshing if left == unit.wounds else next(iter(healing), None),
        )
        for left in range(wounds + 1)
        for is_exhausted in (False, True)
    )
    text = f"Both players pass, so the round ends. What state is {name} in when the next round begins?"
    return Question(text, before, choices, rulings)


def drills(position: SetUp) -> tuple[Drill, ...]:
    """The drills under one rule set. Hand-ins are marked by asking these questions again, so they never change."""
    return (
        Drill("pay", "Can you pay for this?", ("ASH-COST", "ASH-SUBST"), partial(_pay, position)),
        Drill("actions", "What is left of your turn?", ("ASH-TURN",), partial(_actions, position)),
        Drill(
            "battle",
            "Who survives the fight?",
            ("ASH-ATTACK-UNIT", "ASH-COUNTER", "ASH-FIRSTSTRIKE"),
            partial(_battle, position),
        ),
        Drill("block", "How much damage gets through?", ("ASH-BLOCK",), partial(_block, position)),
        Drill("guard", "Who may guard?", ("ASH-GUARD", "ASH-UNITGUARD", "ASH-EXHAUST"), partial(_guard, position)),
        Drill("recovery", "What does Recovery mend?", ("ASH-RECOVERY",), partial(_recovery, position)),
    )
