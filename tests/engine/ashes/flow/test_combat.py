"""Attacks, told in full: what happens, in which words, and by which rule. Each is played from both seats."""

import pytest

from tests.engine.ashes import story


class Duel:
    """A position in which `seat` attacks. Pairs are given and read with the attacker's part first."""

    def __init__(self, seat):
        self.seat, self.names = seat, ("South", "North")[:: -1 if seat else 1]

    def mine_first(self, pair):
        return pair[:: -1 if self.seat else 1]

    def play(self, line, **facts):
        facts = {"phoenixborn": ("Aradel", "Coal"), **facts}
        return story.story(line, turn=self.seat, **{name: self.mine_first(pair) for name, pair in facts.items()})

    def units(self, state):
        return self.mine_first(story.units(state))

    def wounds(self, state):
        return self.mine_first(story.wounds(state))

    def said(self, ruling):
        text = f"{ruling.text} [{ruling.rule.removeprefix('ASH-')}]"
        return text.replace(self.names[0], "ATTACKER").replace(self.names[1], "DEFENDER")

    def told(self, state):
        return [self.said(ruling) for ruling in state.log]

    def asks(self, state):
        asked = state.question
        return (
            "ATTACKER" if asked.seat == self.seat else "DEFENDER",
            asked.kind,
            asked.rule.removeprefix("ASH-"),
            asked.source,
        )


@pytest.fixture(params=[0, 1], ids=["south", "north"])
def duel(request):
    return Duel(request.param)


def test_an_attack_on_the_phoenixborn(duel):
    state = duel.play(
        "attack phoenixborn", units=("Iron Rhino, Masked Wolf, Mist Spirit", "Rose Fire Dancer, Iron Worker")
    )
    assert (duel.asks(state), state.main_left) == (("ATTACKER", "attackers", "DECLARE", None), False)
    state = state.play("send Iron Rhino", "send Masked Wolf", "send Mist Spirit", "done")
    assert duel.asks(state) == ("DEFENDER", "block", "BLOCK", None)
    state = state.play("block Iron Rhino with Rose Fire Dancer", "block Mist Spirit with Iron Worker", "done")
    assert duel.asks(state) == ("ATTACKER", "order", "ATTACK-PB", None)
    assert state.waiting == (
        "Iron Rhino is to hit Rose Fire Dancer",
        "Masked Wolf is to hit Coal Roarkwin",
        "Mist Spirit is to hit Iron Worker",
    )
    state = state.play("resolve Masked Wolf", "resolve all")
    assert duel.asks(state) == ("DEFENDER", "counter", "COUNTER", "Rose Fire Dancer")
    assert (
        state.question.why == "Rose Fire Dancer is about to be hit for 5. It may counter for 3, and is then exhausted."
    )
    state = state.play("counter")
    assert state.waiting[:3] == (
        "Rose Fire Dancer is to be dealt 5 damage",
        "Iron Rhino is to be dealt 3 damage",
        "Iron Rhino is to be exhausted",
    )
    state = state.play("resolve all", "decline")
    assert duel.told(state) == [
        "ATTACKER spends the main action to attack the Phoenixborn. [MAIN]",
        "Iron Rhino attacks. [DECLARE]",
        "Masked Wolf attacks. [DECLARE]",
        "Mist Spirit attacks. [DECLARE]",
        "Rose Fire Dancer blocks Iron Rhino. [BLOCK]",
        "Iron Worker blocks Mist Spirit. [BLOCK]",
        "ATTACKER picks the order: Masked Wolf is next. [ATTACK-PB]",
        "Masked Wolf hits Coal Roarkwin for 2. [ATTACK-PB]",
        "Coal Roarkwin takes 2 wounds: that makes 2, against its life of 15. [DAMAGE]",
        "Masked Wolf gets an exhaustion token for fighting. [AFTERBATTLE]",
        "ATTACKER picks the order: Iron Rhino, then Mist Spirit. [ATTACK-PB]",
        "Rose Fire Dancer counters, so the units are in battle. [COUNTER]",
        "Iron Rhino hits Rose Fire Dancer for 5. [ATTACK-PB]",
        "Rose Fire Dancer hits Iron Rhino back for 3. [COUNTER]",
        "ATTACKER picks the order: Rose Fire Dancer, then Iron Rhino. [NESTED]",
        "Rose Fire Dancer takes 5 wounds: that makes 5, against its life of 1. [DAMAGE]",
        "Rose Fire Dancer's wounds have reached its life, so it is destroyed. [WOUND]",
        "Rose Fire Dancer leaves play for DEFENDER's discard pile. [LEAVE]",
        "Iron Rhino takes 3 wounds: that makes 3, against its life of 4. [DAMAGE]",
        "Iron Rhino gets an exhaustion token for fighting. [AFTERBATTLE]",
        "Iron Worker does not counter, so it is not in battle, and is not exhausted. [COUNTER]",
        "Mist Spirit hits Iron Worker for 1. [ATTACK-PB]",
        "Iron Worker takes 1 wound: that makes 1, against its life of 2. [DAMAGE]",
        "Mist Spirit gets an exhaustion token for fighting. [AFTERBATTLE]",
    ]
    assert (duel.wounds(state), duel.units(state)[1], state.attack) == ((0, 2), "Iron Worker (1 wound)", None)


def test_an_attack_on_a_unit_with_a_guard_and_a_shared_counter(duel):
    facts = {"units": ("Masked Wolf, Iron Worker", "Mist Spirit, Gilder (Massive Growth)")}
    state = duel.play("attack unit, send Masked Wolf, send Iron Worker, done", **facts)
    assert duel.asks(state) == ("ATTACKER", "attack target", "DECLARE", None)
    state = state.play("target Mist Spirit")
    assert duel.asks(state) == ("DEFENDER", "guard", "GUARD", "Mist Spirit")
    state = state.play("guard with Gilder", "counter", "hit Masked Wolf", "hit Iron Worker")
    assert (duel.asks(state), state.question.why[-8:]) == (("DEFENDER", "split", "COUNTER", "Gilder"), "3 to go.")
    assert state.waiting[:2] == ("The attack's damage", "The counter's damage")
    state = state.play("hit Masked Wolf", "hit Masked Wolf", "hit Masked Wolf", "resolve all")
    assert duel.units(state) == (
        "Iron Worker (1 wound, exhausted)",
        "Mist Spirit, Gilder (4 wounds, exhausted, Massive Growth)",
    )
    assert [duel.told(state)[0], *duel.told(state)[3:9]] == [
        "ATTACKER spends the main action to attack a unit. [MAIN]",
        "The attack is on Mist Spirit. [DECLARE]",
        "Gilder guards, and is attacked in place of Mist Spirit. [UNITGUARD]",
        "Gilder counters, so the units are in battle. [COUNTER]",
        "Masked Wolf and Iron Worker hit Gilder together, for 4. [ATTACK-UNIT]",
        "Gilder hits Masked Wolf back for 4. [COUNTER]",
        "Gilder hits Iron Worker back for 1. [COUNTER]",
    ]


WOLF_ON = "attack unit, send Masked Wolf, done, target"
THROW = "use Anchornaut, target Mist Spirit"


@pytest.mark.parametrize(
    ("units", "line", "told", "left"),
    [
        (
            ("Masked Wolf", "Gilder"),
            f"{WOLF_ON} Gilder, guard with Coal",
            "Coal Roarkwin guards, and is attacked in place of Gilder. [GUARD]",
            ("Masked Wolf (exhausted)", "Gilder"),
        ),
        (
            ("Masked Wolf", "Iron Rhino"),
            f"{WOLF_ON} Iron Rhino, decline",
            "DEFENDER does not guard Iron Rhino. [GUARD]",
            ("Masked Wolf", "Iron Rhino"),
        ),
        (
            ("Masked Wolf", "Iron Rhino (exhausted)"),
            f"{WOLF_ON} Iron Rhino, decline",
            "Iron Rhino is exhausted, and cannot counter. [EXHAUST]",
            ("Masked Wolf (exhausted)", "Iron Rhino (2 wounds, exhausted)"),
        ),
        (
            ("Masked Wolf", "Gilder"),
            "attack phoenixborn, send Masked Wolf, done, done",
            "DEFENDER does not block. [BLOCK]",
            ("Masked Wolf (exhausted)", "Gilder"),
        ),
        (
            ("Masked Wolf", "Living Doll"),
            f"{WOLF_ON} Living Doll, decline, counter",
            "With an attack of 0, Living Doll can deal no damage. [GAP-ZERO]",
            ("Masked Wolf (exhausted)", "Living Doll (2 wounds, exhausted)"),
        ),
        (
            ("Living Doll", ""),
            "attack phoenixborn, send Living Doll, done",
            "With an attack of 0, Living Doll can deal no damage. [GAP-ZERO]",
            ("Living Doll (exhausted)", ""),
        ),
        (
            ("Masked Wolf", "Seaside Raven"),
            f"{WOLF_ON} Seaside Raven, decline, counter",
            "Battle Advantage lets Seaside Raven hit first. [FIRSTSTRIKE]",
            ("", "Seaside Raven (exhausted)"),
        ),
        (
            ("Seaside Raven", "Masked Wolf"),
            "attack unit, send Seaside Raven, done, target Masked Wolf, decline, counter",
            "The slower side was destroyed first, and deals nothing back. [GAP-STRIKE]",
            ("Seaside Raven (exhausted)", ""),
        ),
        (
            ("Seaside Raven", "Iron Rhino"),
            "attack unit, send Seaside Raven, done, target Iron Rhino, decline, counter",
            "Battle Advantage lets Seaside Raven hit first. [FIRSTSTRIKE]",
            ("", "Iron Rhino (3 wounds, exhausted)"),
        ),
        (
            ("Seaside Raven", "Blood Archer"),
            "attack unit, send Seaside Raven, done, target Blood Archer, decline, counter, resolve all",
            "Both sides have Battle Advantage, so they hit at once. [GAP-STRIKE]",
            ("", ""),
        ),
        (
            ("Seaside Raven, Mist Spirit", "Masked Wolf"),
            "attack unit, send Seaside Raven, send Mist Spirit, done, target Masked Wolf, decline, counter, hit "
            "Seaside Raven, hit Seaside Raven, resolve all",
            "Not every attacker has Battle Advantage, so the group does not. [FIRSTSTRIKE]",
            ("Mist Spirit (exhausted)", ""),
        ),
        (
            ("Masked Wolf, Anchornaut", "Mist Spirit"),
            f"attack phoenixborn, send Masked Wolf, done, continue, block Masked Wolf with Mist Spirit, done, {THROW}",
            "Masked Wolf's blocker is gone, so it deals no damage at all. [MIDATTACK]",
            ("Masked Wolf (exhausted), Anchornaut (exhausted)", ""),
        ),
        (
            ("Masked Wolf, Anchornaut", "Mist Spirit"),
            f"attack unit, send Masked Wolf, done, {THROW}",
            "No unit is left to attack, so no damage is dealt. [MIDATTACK]",
            ("Masked Wolf (exhausted), Anchornaut (exhausted)", ""),
        ),
        (
            ("Masked Wolf, Anchornaut", "Mist Spirit"),
            f"{WOLF_ON} Mist Spirit, continue, decline, {THROW}",
            "The attack's target has left play, so no damage is dealt. [GAP-DEFENDER]",
            ("Masked Wolf (exhausted), Anchornaut (exhausted)", ""),
        ),
        (
            ("Anchornaut", "Iron Rhino (exhausted)"),
            "attack phoenixborn, send Anchornaut, done, use Anchornaut, target Iron Rhino",
            "Anchornaut was exhausted after it was sent, and still attacks. [MIDATTACK]",
            ("Anchornaut (2 exhaustion)", "Iron Rhino (1 wound, exhausted)"),
        ),
        (
            ("Mist Spirit, Anchornaut", "Gilder"),
            f"attack unit, send Mist Spirit, done, {THROW}",
            "Mist Spirit goes back to ATTACKER's conjuration pile. [CONJURATION]",
            ("Anchornaut (exhausted)", "Gilder"),
        ),
    ],
)
def test_how_a_fight_goes(duel, units, line, told, left):
    state = duel.play(line, units=units)
    assert told in duel.told(state)
    assert duel.units(state) == left
    assert duel.wounds(state)[1] == (2 if "Coal" in told or "not block" in told else 0)


def test_bypass(duel):
    facts = {"units": ("Masked Wolf, Mist Spirit", "Gilder"), "spells": ("Hypnotize", ""), "dice": ("2 heart", "")}
    state = duel.play("use Hypnotize, target Masked Wolf", **facts)
    both = "send Masked Wolf, send Mist Spirit, done"
    blocking = story.play(state, f"attack phoenixborn, {both}")
    assert blocking.legal_moves() == ("block Mist Spirit with Gilder", "done")
    refusal = "Masked Wolf has Bypass, and cannot be blocked. [BYPASS]"
    assert duel.said(blocking.why_not("block Masked Wolf with Gilder")) == refusal
    assert refusal in duel.told(blocking.play("done"))
    assert (
        duel.told(story.play(state, f"{WOLF_ON} Gilder"))[-1]
        == "Every attacker has Bypass, so Gilder cannot be guarded. [BYPASS]"
    )
    assert "Not every attacker has Bypass, so a guard is allowed. [BYPASS]" in duel.told(
        story.play(state, f"attack unit, {both}, target Gilder, decline")
    )


@pytest.mark.parametrize(
    ("line", "move", "told"),
    [
        ("attack unit", "done", "An attack needs at least one attacker. [DECLARE]"),
        ("attack unit", "send Iron Rhino", "Iron Rhino is exhausted, so it cannot attack. [EXHAUST]"),
        ("attack unit", "send Aradel", "Aradel Summergaard is not a unit, so it cannot attack. [PHOENIXBORN]"),
        ("attack unit", "send Purge", "Purge is not a unit, so it cannot attack. [DECLARE]"),
        ("attack unit", "send Gilder", "Gilder is on DEFENDER's side, so DEFENDER controls it. [CONTROL]"),
        ("attack unit", "send Blue Jaguar", "ATTACKER has no Blue Jaguar in play. [GAME-NOT-HELD]"),
        ("attack unit, send Masked Wolf", "send Masked Wolf", "Masked Wolf attacks already. [DECLARE]"),
        (
            "attack unit, send Masked Wolf, done",
            "target Coal",
            "This attack needs one of DEFENDER's units, and Coal Roarkwin is not that. [ATTACK-UNIT]",
        ),
        (
            "attack unit, send Masked Wolf, done",
            "use Aradel",
            "That takes an action, so it cannot be used in the middle of an attack. [ACTIVATED]",
        ),
        (
            f"{WOLF_ON} Gilder",
            "use natural power",
            "That takes an action, so it cannot be used in the middle of an attack. [ACTIVATED]",
        ),
        (
            f"{WOLF_ON} Gilder, continue",
            "guard with Gilder",
            "Gilder is the unit under attack, and cannot guard itself. [GUARD]",
        ),
        (f"{WOLF_ON} Gilder, continue", "guard with Mist Spirit", "Mist Spirit does not have Unit Guard. [UNITGUARD]"),
        (
            f"{WOLF_ON} Gilder, continue",
            "guard with False Demon",
            "False Demon is exhausted, so it cannot guard. [EXHAUST]",
        ),
        (
            "attack phoenixborn, send Masked Wolf, done, continue",
            "block Masked Wolf with False Demon",
            "False Demon is exhausted, so it cannot block. [EXHAUST]",
        ),
        (
            "attack phoenixborn, send Masked Wolf, done, continue",
            "block Anchornaut with Gilder",
            "Anchornaut is not attacking. [BLOCK]",
        ),
        (
            "attack phoenixborn, send Masked Wolf, done, continue, block Masked Wolf with Gilder",
            "block Masked Wolf with Mist Spirit",
            "Each attacker gets one blocker at most, and each unit blocks only one attacker. [BLOCK]",
        ),
    ],
)
def test_what_is_refused_in_an_attack(duel, line, move, told):
    units = ("Masked Wolf, Anchornaut, Iron Rhino (exhausted)", "Gilder, Mist Spirit, False Demon (exhausted)")
    assert duel.said(duel.play(line, units=units, spells=("Purge", ""), dice=("frog", "")).why_not(move)) == told


def test_an_attack_needs_units(duel):
    assert (
        duel.said(duel.play("").why_not("attack phoenixborn"))
        == "ATTACKER has no unexhausted unit to attack with. [DECLARE]"
    )
    assert (
        duel.said(duel.play("", units=("Gilder", "")).why_not("attack unit"))
        == "DEFENDER has no unit to be attacked. [DECLARE]"
    )


def test_one_unit_blocks_one_attacker(duel):
    line = "attack phoenixborn, send Masked Wolf, send Mist Spirit, done, block Masked Wolf with Gilder"
    assert duel.play(line, units=("Masked Wolf, Mist Spirit", "Gilder")).legal_moves() == ("done",)


def test_the_game_ends_in_the_middle_of_an_attack(duel):
    line = "attack phoenixborn, send Iron Rhino, send Gilder, done, resolve all"
    state = duel.play(line, phoenixborn=("Aradel", "Coal (10 wounds)"), units=("Iron Rhino, Gilder", ""))
    assert (state.outcome.winners, duel.wounds(state), state.waiting) == ((duel.seat,), (0, 15), ())
    assert duel.said(state.outcome) == duel.told(state)[-1] == "Coal Roarkwin is destroyed, so ATTACKER wins. [WIN]"


def test_damage_in_the_middle_of_damage_is_settled_first(duel):
    line = f"{WOLF_ON} Living Doll, decline, decline, use Living Doll, target Masked Wolf"
    told = duel.told(duel.play(line, units=("Masked Wolf", "Living Doll"), dice=("", "natural basic")))
    assert told[-5:] == [
        "The damage to Masked Wolf is settled first, while that to Living Doll waits. [NESTED]",
        "Masked Wolf takes 2 wounds: that makes 2, against its life of 1. [DAMAGE]",
        "Masked Wolf's wounds have reached its life, so it is destroyed. [WOUND]",
        "Masked Wolf goes back to ATTACKER's conjuration pile. [CONJURATION]",
        "Living Doll takes 2 wounds: that makes 2, against its life of 3. [DAMAGE]",
    ]


def test_a_counter_is_its_own_players_doing(duel):
    state = duel.play(
        f"{WOLF_ON} Silver Snake, decline, counter, resolve all", units=("Masked Wolf", "Silver Snake (1 status)")
    )
    assert (duel.units(state), state.attack) == (("", "Silver Snake (2 wounds, exhausted, 2 status)"), None)


def test_no_target_is_named_once_the_last_attacker_is_gone(duel):
    state = duel.play(f"attack unit, send Mist Spirit, done, {THROW}", units=("Mist Spirit, Anchornaut", "Gilder"))
    assert (state.question.kind, state.attack) == ("turn", None)
    state = duel.play(
        f"attack unit, send Mist Spirit, done, target Gilder, {THROW}", units=("Mist Spirit, Anchornaut", "Gilder")
    )
    assert "Bypass" not in str(state.log)


def test_abundances_focus_does_not_shield_a_unit_that_takes_the_damage(duel):
    facts = {
        "spells": ("3 Abundance", ""),
        "units": ("Iron Rhino", ""),
        "hands": ("Redirect", ""),
        "dice": ("heart", ""),
    }
    state = duel.play("use Abundance, choose 0, choose 2, play Redirect, target Iron Rhino", **facts)
    assert duel.units(state)[0] == "Iron Rhino (2 wounds)"


@pytest.mark.parametrize(
    ("line", "facts", "told"),
    [
        (
            "use ceremonial power, take Anchornaut",
            {"discards": ("Anchornaut", ""), "dice": ("goat", "")},
            ["Aradel Summergaard is dealt 0 damage, and so receives none. [ZERO]"],
        ),
        (
            "play Mist Typhoon, decline",
            {"hands": ("Mist Typhoon", ""), "dice": ("mask, leaf", ""), "units": ("", "Seaside Raven")},
            ["Seaside Raven is not affected, because Mist Typhoon is an opponent's spell. [IMMUNE]"],
        ),
        (
            "use Summon Gilder, target Blue Jaguar",
            {"spells": ("Summon Gilder", ""), "dice": ("leaf", ""), "units": ("", "Blue Jaguar")},
            ["The damage is settled first, and the other triggers wait. [RESOLVE]"],
        ),
        (
            story.END_ROUND,
            {"units": ("Mist Spirit (1 wound, 1 charm)", "")},
            [
                "Mist Spirit has life 1 and 1 wound, so it is destroyed. [WOUND]",
                "Nobody's effect destroyed Mist Spirit. [SOURCE]",
            ],
        ),
        (
            "use Anchornaut, target Gilder, use Protect, choose 1",
            {"units": ("Anchornaut", "Gilder"), "spells": ("", "Protect (1 status)")},
            [
                "Protect has no status token left. [CARD-PROTECT]",
                "All of the damage to Gilder is prevented, so it receives none. [GAP-ZERO]",
            ],
        ),
        (
            "attack phoenixborn, send Masked Wolf, done, play Redirect, target Iron Rhino",
            {"units": ("Masked Wolf", "Iron Rhino (exhausted)"), "hands": ("", "Redirect"), "dice": ("", "heart")},
            ["It still comes from Masked Wolf. [SOURCE]"],
        ),
    ],
)
def test_what_becomes_of_damage_is_told(duel, line, facts, told):
    assert [ruling for ruling in duel.told(duel.play(line, **facts)) if ruling in told] == told


def test_the_waiting_damage_shows_its_step():
    facts = {"units": ("Hammer Knight", "Living Doll"), "spells": ("", "Protect (3 status)"), "dice": ("", "leaf")}
    state = story.story("attack unit, send Hammer Knight, done, target Living Doll, decline, decline", **facts)
    assert [state.play(*["decline"] * answered).waiting[0] for answered in range(3)] == [
        "Living Doll is to receive 4 damage",
        "Living Doll is to receive 4 damage",
        "Living Doll is to take wounds for 4 damage",
    ]
