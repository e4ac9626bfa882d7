"""Telling a power that a user wrote from those in the box."""

from typing import Any

from foxfire.tricks.power import CardPower


def is_own_code(power: CardPower, *hooks: str) -> bool:
    """Whether any of these hooks is its author's own Python, so that only running it can tell what it does."""
    return power.is_home_made and any(map(power.has_hook, hooks))


def is_new_question(view: Any) -> bool:
    """Whether the question in a view was put by such a power, so that no rule of thumb knows its answers."""
    is_a_powers = view.asks not in ("card", "move") and bool(view.trick)
    return is_a_powers and is_own_code(view.trick[-1].power, "when_played", "choices", "when_chosen")
