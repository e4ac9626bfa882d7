"""The drills that both editions have. Every answer comes from playing a position.

Hand-ins are marked by asking these questions again, so what a seed gives never changes.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Question, citing, since
from foxfire.core.rulings import Ruling
from foxfire.core.words import listed, spoken
from foxfire.duel.dice import KINDS, match, sides
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import tallied
from foxfire.duel.state import DuelState


class Box(NamedTuple):
    """What an edition's drills are made from. The lists of cards only find positions where a rule matters."""

    position: Callable[..., DuelState]
    """That of one rule set."""
    card: Callable[[str], DuelCard]
    priced: tuple[str, ...]
    """Cards whose costs are worth working out."""
    plain: tuple[str, ...]
    """Units whose abilities play no part in a fight."""
    recovering: tuple[str, ...]
    """Units that can outlive a wound."""
    damage_rules: tuple[str, ...]

    def about_damage(self, rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
        """Those of a fight's rulings that say who is hurt, and why."""
        return tuple(ruling for ruling in rulings if ruling.rule in self.damage_rules)


def unit_text(name: str, wounds: int = 0, exhaustion: int = 0, armoured: bool = False) -> str:
    """A unit as a position's text has it."""
    notes = [f"{wounds} wounds"] * bool(wounds) + [f"{exhaustion} exhaustion"] * bool(exhaustion)
    notes += ["Root Armor"] * armoured
    return f"{name} ({', '.join(notes)})" if notes else name


def with_random_wounds(box: Box, chance: Chance, name: str) -> str:
    """A unit that may have armour, and wounds that do not destroy it."""
    armoured = chance.choice((False, False, True))
    life = (box.card(name).life or 1) + armoured * (box.card("Root Armor").life or 0)
    return unit_text(name, chance.choice((0, *range(life))), armoured=armoured)


def fought(state: DuelState, counters: bool) -> DuelState:
    """The end of an attack in which nobody does anything optional, except perhaps to counter."""
    wanted = ("resolve all", *["counter"] * counters, "decline", "continue")
    while state.question and state.question.kind != "turn":
        state = state.play(next(move for move in wanted if move in state.legal_moves()))
    return state


def names_unit(ruling: Ruling, unit: str) -> bool:
    """Whether a ruling is about a unit. This goes by its values, since its wording may change."""
    return any(unit in spoken(value) for value in ruling.values)


def pay(box: Box, chance: Chance, rule: str) -> Question:
    """Which cards of a hand do the dice pay for?"""
    while True:
        kinds = chance.shuffled(KINDS)[:2]
        pool = tuple(chance.choice(sides(chance.choice(kinds))) for _ in range(chance.choice((3, 4))))
        fitting = [
            spell for spell in map(box.card, box.priced) if {die.kind for die in spell.cost.dice} <= {"", *kinds}
        ]
        hand = chance.shuffled(fitting)[:4]
        paid = [(held.cost.dice, *match(pool, held.cost.dice)) for held in hand]
        affordable = [zip(spent, symbols, strict=True) for symbols, spent, unpaid in paid if not unpaid]
        stands_in = any(symbol.kind and die != symbol for pairs in affordable for die, symbol in pairs)
        if 0 < len(affordable) < len(hand) and stands_in == (rule == "ASH-SUBST"):
            break
    state = box.position(hands=(", ".join(hand), ""), dice=(", ".join(pool), ""), units=("Mist Spirit", "Masked Wolf"))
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


def actions(box: Box, chance: Chance, rule: str) -> Question:
    """What may follow a main action, or a side action?"""
    ally = chance.choice(("Anchornaut", "Enchanted Violinist", "Iron Worker"))
    mine, theirs = chance.shuffled(box.plain)[:2]
    spent = chance.choice(("main", "side"))
    state = box.position(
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


def block(box: Box, chance: Chance, rule: str) -> Question:
    """How many wounds get past one blocker?"""
    blocker, *attackers = chance.shuffled(box.plain)[: chance.choice((3, 4))]
    blocked = max(attackers, key=lambda name: box.card(name).attack or 0)
    start = box.position(units=(", ".join(attackers), blocker))
    before = start.play("attack phoenixborn", *(f"send {name}" for name in attackers), "done")
    after = fought(before.play(f"block {blocked} with {blocker}", "done"), counters=False)
    rulings, wounds = since(before, after), after.players[1].phoenixborn.wounds
    edition = card_set_of(before.rule_set).edition
    on_phoenixborn = edition.successors.get("ASH-ATTACK-PB", "ASH-ATTACK-PB")
    unblocked = citing((ruling for ruling in rulings if not names_unit(ruling, blocked)), on_phoenixborn)
    choices = tuple(
        Choice(str(count), count == wounds, citing(rulings, rule) if count > wounds else unblocked)
        for count in range(sum(box.card(name).attack or 0 for name in attackers) + 1)
    )
    text = (
        f"South attacks the Phoenixborn with {listed(attackers)}. North blocks {blocked} with {blocker}"
        f"{'' if edition.must_counter else ', which does not counter'}. How many wounds does North's Phoenixborn take?"
    )
    return Question(text, before, choices, box.about_damage(rulings))


def recovery(box: Box, chance: Chance, rule: str) -> Question:
    """What state is a wounded and exhausted unit in after Recovery?"""
    name = chance.choice(box.recovering)
    wounds, tokens = chance.choice(range(1, box.card(name).life or 1)), chance.choice((1, 2))
    before = box.position(units=(unit_text(name, wounds, tokens), ""), passes=1)
    after = before.play("pass", "end turn")
    rulings = tuple(ruling for ruling in since(before, after) if names_unit(ruling, name) and ruling.seen_by is None)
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
