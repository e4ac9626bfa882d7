"""Reborn's drills. The lists here only find positions where a rule matters: every answer comes from playing them."""

from collections.abc import Callable
from functools import partial

from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Drill, Question, citing, since
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import counted, listed
from foxfire.duel.model.position import HAND_SIZE
from foxfire.duel.practice.drills import Box, actions, block, fought, pay, recovery, unit_text, with_random_wounds
from foxfire.duel.state import DuelState
from foxfire.reborn.decks import card
from foxfire.reborn.state import RebornState

_GENERATOR = 3

_PRICED = (
    *("Blood Archer", "Hammer Knight", "Living Doll", "Rose Fire Dancer", "Stormwind Sniper", "Close Combat"),
    *("Mist Typhoon", "Open Memories", "Out of the Mist", "Refresh", "Seal", "Sleight of Hand", "Steady Gaze"),
    *("Hidden Power", "Massive Growth", "Strengthen", "Undying Heart"),
)
"""No card here, or in the other lists, was rewritten after printing. So the answers hold for any box."""
_PLAIN = ("Blood Archer", "False Demon", "Iron Worker", "Masked Wolf", "Mist Spirit", "Rose Fire Dancer")
_RECOVERING = ("Blood Archer", "Hammer Knight", "Living Doll", "Iron Rhino", "Silver Snake")
_DAMAGE_RULES = (
    *("ASHR-BLOCK", "ASHR-ATTACK-PB", "ASHR-BATTLE", "ASHR-COUNTER", "ASHR-QUICKSTRIKE", "ASHR-DAMAGE"),
    "ASHR-CARD-ROOT-ARMOR",
)
_GUARDS = ("Butterfly Monk", "Gilder")
_PHOENIXBORN = ("Aradel Summergaard", "Coal Roarkwin", "Noah Redmoon", "Saria Guideman")
_WEAK = ("False Demon", "Iron Worker", "Masked Wolf", "Mist Spirit", "Enchanted Violinist")
"""Units whose attack the `_STURDY` all survive."""
_STURDY = ("Blood Archer", "Living Doll", "Iron Rhino", "Silver Snake")
_FILLERS = ("Mist Typhoon", "Steady Gaze", "Root Armor", "Massive Growth", "Shifting Mist", "Out of the Mist")


def _attack_on(state: DuelState, attacker: str, target: str) -> DuelState:
    return state.play("attack unit", f"send {attacker}", "done", f"target {target}")


def _battle(box: Box, chance: Chance, rule: str) -> Question:
    names, raven = chance.shuffled(_PLAIN)[:2], "Seaside Raven"
    if rule == "ASHR-QUICKSTRIKE":
        names[chance.choice((0, 0, 1))] = raven
    attacker, defender = names
    counters = rule != "ASHR-COUNTER"
    before = box.position(units=tuple(with_random_wounds(box, chance, name) for name in names))
    after = fought(_attack_on(before, attacker, defender), counters)
    rulings = box.about_damage(since(before, after))
    if defender == raven:
        rulings = (ruling(rule, "Quick Strike does nothing for {0} when it is the one attacked.", raven), *rulings)
    lost = tuple(not player.units for player in after.players)
    labels = {(False, False): "Neither", (True, False): attacker, (False, True): defender, (True, True): "Both"}
    choices = []
    for outcome, label in labels.items():
        is_about_the_counter = outcome[0] != lost[0] and not counters
        reply = citing(rulings, "ASHR-QUICKSTRIKE", "ASHR-COUNTER" if is_about_the_counter else "ASHR-BATTLE")
        choices.append(Choice(label, outcome == lost, reply))
    reminders = [f"{raven} has Quick Strike."] * (raven in names)
    reminders += ["Root Armor gives Armored 1."] * any(side.units[0].alterations for side in before.players)
    answer = "counters if it can" if counters else "does not counter"
    text = f"South's {attacker} attacks North's {defender}, which is not guarded and {answer}. Which is destroyed?"
    return Question(" ".join([*reminders, text]), before, tuple(choices), rulings)


def _guard(box: Box, chance: Chance, rule: str) -> Question:
    attacker, target, bystander = chance.shuffled(_PLAIN)[:3]
    phoenixborn, guards = chance.choice(_PHOENIXBORN), chance.shuffled(_GUARDS)
    has_guarded, is_exhausted = chance.choice((False, True)), chance.choice((False, True))
    if rule == "ASHR-EVASION":
        attacker = "Iron Rhino"
    units = [target, bystander, unit_text(guards[0], exhaustion=int(rule == "ASHR-EXHAUST")), guards[1]]
    start = box.position(
        phoenixborn=(unit_text(phoenixborn, exhaustion=int(is_exhausted)), "Maeoni"),
        units=(", ".join(chance.shuffled(units)), attacker),
        guarded=(has_guarded, False),
        turn=1,
    )
    state = _attack_on(start, attacker, target)
    choices: list[Choice] = []
    because: list[Ruling] = []
    for name in chance.shuffled([phoenixborn, bystander, *guards]):
        refusal = state.why_not(f"guard with {name}")
        because.append(refusal or since(state, state.play(f"guard with {name}"))[0])
        choices.append(Choice(name, refusal is None, because[-1]))
    sentences = [
        f"Unit Guard is printed on {listed(guards)}.",
        *[f"{attacker} has Gigantic 1."] * (rule == "ASHR-EVASION"),
        f"{phoenixborn} has {'already' if has_guarded else 'not yet'} guarded in this round.",
        f"North's {attacker} attacks South's {target}. Who may guard it?",
    ]
    return Question(" ".join(sentences), state, tuple(choices), tuple(because), several=True, seat=0)


def _counter(box: Box, chance: Chance, rule: str) -> Question:
    attacker, other = chance.shuffled(_PLAIN)[:2]
    role = "exhausted" if rule == "ASHR-EXHAUST" else chance.choice(("blocks", "guards", "attacked", "attacked"))
    unit = chance.choice(_GUARDS) if role == "guards" else other
    mine = f"{unit}, {other}" if role == "guards" else unit_text(unit, exhaustion=int(role == "exhausted"))
    start = box.position(units=(mine, attacker), turn=1)
    if role == "blocks":
        before = start.play("attack phoenixborn", f"send {attacker}", "done")
        after = before.play(f"block {attacker} with {unit}", "done")
        story = f"North's {attacker} attacks the Phoenixborn, and South blocks it with {unit}."
    else:
        before = _attack_on(start, attacker, other)
        after = before.play(f"guard with {unit}" if role == "guards" else "decline")
        guard = f"South guards with {unit}" if role == "guards" else "nobody guards it"
        story = f"North's {attacker} attacks South's {other}, and {guard}."
    is_asked = bool(after.question and after.question.kind == "counter")
    if is_asked:
        why = ruling(rule, "{0} is attacked directly, so South decides whether it counters.", unit)
    else:
        why = citing(since(before, after), "ASHR-COUNTER", "ASHR-EXHAUST")
    right = "It may" if is_asked else "It must" if why.rule == "ASHR-COUNTER" else "It cannot"
    choices = tuple(Choice(label, label == right, why) for label in ("It must", "It may", "It cannot"))
    return Question(f"{story} Can {unit} counter, and must it?", before, choices, (why,), seat=0)


def _afterwards(box: Box, chance: Chance, rule: str) -> Question:
    names = [chance.choice(_WEAK), chance.choice(_STURDY)]
    if rule == "ASHR-ALERT":
        names[1] = "Hammer Knight"
    attacker, defender = names
    blocks, counters = chance.choice(((True, True), (False, True), (False, False)))
    counters = counters or rule == "ASHR-ALERT"
    before = box.position(units=(f"{attacker} (Root Armor)" if chance.choice((False, True)) else attacker, defender))
    if blocks:
        sent = before.play("attack phoenixborn", f"send {attacker}", "done")
        after = fought(sent.play(f"block {attacker} with {defender}", "done"), counters)
        story = f"South's {attacker} attacks the Phoenixborn, and North's {defender} blocks it."
    else:
        after = fought(_attack_on(before, attacker, defender), counters)
        answer = "counters" if counters else "does not counter"
        story = f"South's {attacker} attacks North's {defender}, which {answer}."
    rules = ("ASHR-ALERT", "ASHR-AFTERBATTLE", "ASHR-COUNTER")
    rulings = [said for said in since(before, after) if said.rule in rules]
    is_exhausted = bool(after.piece(defender).exhaustion)
    why = citing(rulings, "ASHR-ALERT", "ASHR-AFTERBATTLE" if is_exhausted else "ASHR-COUNTER")
    choices = (Choice("Yes", is_exhausted, why), Choice("No", not is_exhausted, why))
    reminder = f"{defender} has Alert. " * (rule == "ASHR-ALERT")
    return Question(f"{reminder}{story} Is {defender} exhausted afterwards?", before, choices, tuple(rulings))


def _to_the_next_round(state: DuelState) -> DuelState:
    """The round ends, and nobody discards."""
    state = state.play("pass", "end turn")
    while state.question and state.question.kind != "turn":
        state = state.play("done")
    return state


def _cards(chance: Chance, count: int) -> str:
    return ", ".join(chance.shuffled(_FILLERS)[:count])


def _fatigue(box: Box, chance: Chance, rule: str) -> Question:
    return (_fatigue_wounds if rule == "ASHR-FATIGUE" else _fatigue_race)(box, chance)


def _fatigue_wounds(box: Box, chance: Chance) -> Question:
    held, pile = chance.choice(range(HAND_SIZE)), chance.choice(range(3))
    before = box.position(hands=(_cards(chance, held), ""), piles=(_cards(chance, pile), None), passes=1, round=5)
    after = _to_the_next_round(before)
    wounds = after.players[0].phoenixborn.wounds
    rulings = [said for said in since(before, after) if said.rule == "ASHR-FATIGUE"]
    why = rulings[0] if wounds else ruling("ASHR-FATIGUE", "South's hand is filled to five, so no wound is owed.")
    choices = tuple(Choice(str(count), count == wounds, why) for count in range(HAND_SIZE + 1))
    text = (
        f"The round ends. South holds {counted(held, 'card')}, discards none, and has {counted(pile, 'card')} in the "
        "draw pile. How many wounds does South's Phoenixborn take in the Prepare phase?"
    )
    return Question(text, before, choices, (why,), seat=0)


def _fatigue_race(box: Box, chance: Chance) -> Question:
    lives = [chance.choice((1, 2, 3)) for _ in NAMES]
    lives[1] = chance.choice((lives[0], lives[1]))
    held = [HAND_SIZE - life - chance.choice((0, 1)) for life in lives]
    first = chance.choice((0, 1))
    before = box.position(
        phoenixborn=tuple(
            unit_text(name, (card(name).life or 0) - life) for name, life in zip(_PHOENIXBORN, lives, strict=False)
        ),
        hands=tuple(_cards(chance, count) for count in held),
        piles=("", ""),
        first_player=1 - first,
        passes=1,
        round=5,
    )
    after = _to_the_next_round(before)
    assert after.outcome
    rulings = tuple(said for said in since(before, after) if said.rule in ("ASHR-FATIGUE", "ASHR-WIN"))
    why = citing(rulings, "ASHR-FATIGUE")
    choices = [Choice(name, seat not in after.outcome.winners, why) for seat, name in enumerate(NAMES)]
    facts = (
        f"{name} has {life} life left and holds {counted(count, 'card')}"
        for name, life, count in zip(NAMES, lives, held, strict=True)
    )
    text = (
        f"Both draw piles are empty. {', and '.join(facts)}. The round ends, {NAMES[first]} gets the first player "
        "token, and nobody discards. Who loses to fatigue?"
    )
    return Question(text, before, (*choices, Choice("Both: it is a draw", False, why)), rulings)


def drills(position: Callable[..., RebornState]) -> tuple[Drill, ...]:
    """The drills under one rule set. Hand-ins are marked by asking these questions again, so they never change."""
    box = Box(position, card, _PRICED, _PLAIN, _RECOVERING, _DAMAGE_RULES)
    kinds = (
        ("pay", "Can you pay for this?", ("ASH-COST", "ASH-SUBST"), pay),
        ("actions", "What is left of your turn?", ("ASH-TURN",), actions),
        ("battle", "Who survives the battle?", ("ASHR-BATTLE", "ASHR-COUNTER", "ASHR-QUICKSTRIKE"), _battle),
        ("block", "How much damage gets through?", ("ASHR-BLOCK",), block),
        ("guard", "Who may guard?", ("ASHR-GUARD", "ASHR-EXHAUST", "ASHR-EVASION"), _guard),
        ("counter", "Must it counter?", ("ASHR-COUNTER", "ASHR-EXHAUST"), _counter),
        ("exhaustion", "Is the defender exhausted?", ("ASHR-AFTERBATTLE", "ASHR-ALERT"), _afterwards),
        ("recovery", "What does Recovery mend?", ("ASHR-RECOVERY",), recovery),
        ("fatigue", "What does fatigue cost?", ("ASHR-FATIGUE", "ASHR-WIN"), _fatigue),
    )
    return tuple(Drill(name, title, rules, partial(ask, box), _GENERATOR) for name, title, rules, ask in kinds)
