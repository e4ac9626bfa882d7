"""The answers to Reborn's drills, worked out from the rule book. What all drills share is tested in teaching/."""

import re

from tests.engine.teaching.exercises.test_drills import asked


def test_battles_end_as_the_rule_book_says():
    for exercise in asked("reborn", "battle"):
        units = [player.units[0] for player in exercise.asked.state.players]
        hits = [units[0].attack, 0 if "does not counter" in exercise.question else units[1].attack]
        wounds = [max(0, hits[1 - seat] - len(units[seat].alterations)) for seat in (0, 1)]
        falls = [units[seat].wounds + wounds[seat] >= units[seat].life for seat in (0, 1)]
        if "Quick Strike" in units[0].abilities and falls[1]:
            falls[0] = False
        assert exercise.solution == ["Neither", units[0].label, units[1].label, "Both"][falls[0] + 2 * falls[1]]


def test_a_block_stops_one_attacker_and_nothing_spills_over():
    for exercise in asked("reborn", "block"):
        attackers = exercise.asked.state.players[0].units
        assert int(exercise.solution) == sum(
            u.attack for u in attackers if f"blocks {u.label}" not in exercise.question
        )
        assert "counter" not in exercise.question


def test_a_guard_is_a_phoenixborn_that_has_not_guarded_or_a_unit_with_unit_guard():
    for exercise in asked("reborn", "guard"):
        south, least_life = exercise.asked.state.players[0], 1 + ("Gigantic" in exercise.question)
        units = [unit.label for unit in south.units if "Unit Guard" in unit.abilities and unit.life >= least_life]
        assert set(exercise.solution) == {*units, *[south.phoenixborn.label] * ("not yet" in exercise.question)}


def test_only_a_unit_that_is_attacked_directly_has_a_choice():
    for exercise in asked("reborn", "counter"):
        is_exhausted = exercise.asked.state.players[0].units[0].exhaustion
        is_direct = "nobody guards" in exercise.question
        assert exercise.solution == ("It cannot" if is_exhausted else "It may" if is_direct else "It must")


def test_countering_exhausts_a_unit_unless_it_is_alert():
    for exercise in asked("reborn", "exhaustion"):
        assert (exercise.solution == "No") == bool(re.search("Alert|does not counter", exercise.question))


def test_fatigue_is_a_wound_for_each_card_short_and_the_first_player_pays_first():
    for exercise in asked("reborn", "fatigue"):
        state = exercise.asked.state
        south, north = state.players
        if "Who loses" in exercise.question:
            lives = [side.phoenixborn.life - side.phoenixborn.wounds for side in state.players]
            assert all(5 - side.hand_size >= life for side, life in zip((south, north), lives, strict=True))
            loser = 1 - state.first_player if lives[0] == lives[1] else lives.index(min(lives))
            assert exercise.solution == ("South", "North")[loser]
        else:
            assert int(exercise.solution) == max(0, 5 - south.hand_size - south.pile_size)
