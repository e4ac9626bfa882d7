"""Ashes' form in the referee: any position, with its cards, tokens and dice changed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from foxfire.core.errors import FoxfireError, PositionError
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.replay import play_again, say_how_far_back, states_of
from foxfire.core.state import POSITION
from foxfire.duel.state import DuelState
from foxfire.duel.table.arguments import arguments_of, can_be_laid_out, is_idle
from foxfire.duel.table.counterparts import Counterparts
from foxfire.duel.table.editor import Editor, labels_of

AskForRules = Callable[[Sheet, AnyGame], AnyGame]
"""Adds an edition's own fields, such as its errata. From the position's rule set, it gives the one to play under."""


def forms(lay_out: Callable[..., DuelState], ask_for_rules: AskForRules = lambda sheet, game: game) -> tuple[Form, ...]:
    """The referee's forms for the rule set whose `position` function is `lay_out`."""
    return (Form("position", "Any position", partial(whole_position, lay_out, ask_for_rules), edits=True),)


def whole_position(lay_out: Callable[..., DuelState], ask_for_rules: AskForRules, sheet: Sheet) -> None:
    """The sheet's game, taken back to a position that can be changed, and played again from there."""
    base = sheet.base or _usual(lay_out)
    assert isinstance(base, DuelState)
    sheet.state = base
    states = _editable(base)
    if not states:
        sheet.notes.append("A game can be changed here once its first turn has begun.")
        return
    start, top = states[0], sheet.sections[0]
    say_how_far_back(sheet, states)
    arguments = arguments_of(start) if start.moves else start.history.start.options

    # A copy's number depends on the cards in later fields, so the answers are read once before the fields are named.
    ahead = Editor(sheet.blank_copy(), start, arguments, {})
    with suppress(FoxfireError):  # it is raised again below, where the sheet has its fields
        ahead.ask()
    old_labels, new_labels = labels_of(ahead.old_pieces), labels_of(ahead.new_pieces)
    if start.moves:
        old_labels = dict(zip(old_labels, _labels_in_play(start), strict=False))
    changed = Editor(sheet, start, arguments, new_labels if ahead.sheet.is_changed else old_labels).ask()
    rule_set = ask_for_rules(sheet, base.rule_set)

    if sheet.is_changed:
        counterparts = Counterparts({old: new_labels.get(key) for key, old in old_labels.items()}, ahead.hand_swaps)
        play_again(sheet, states, rule_set.position(**changed, seed=base.seed), counterparts.move)
    if len(states) > 1 and (present := _laid_out_again(sheet.state)):
        sheet.go_back_to(top)
        sheet.action("present", "Change the present position instead", "Undo restart", base=present)


def _usual(lay_out: Callable[..., DuelState]) -> DuelState:
    return lay_out(
        hands=("Root Armor, Mist Typhoon", "Hammer Knight"),
        units=("Blue Jaguar, Mist Spirit", "Iron Worker"),
        spells=("Summon Mist Spirit", "Summon Iron Rhino"),
        dice=("natural power, 2 natural class, 2 illusion class", "ceremonial class, natural power, 2 natural basic"),
    )


def _editable(base: DuelState) -> list[DuelState]:
    """The states from the one to change up to the present.

    A position that was set up is taken whole. A longer game goes back only to the start of its last turn.
    """
    states: list[Any] = states_of(base)
    if base.history.start.kind == POSITION and base.round <= states[0].round + 1:
        return states
    starts = [place for place, state in enumerate(states) if is_idle(state) and state.main_left and state.sides_left]
    return states[starts[-1] :] if starts else []


def _laid_out_again(state: Any) -> DuelState | None:
    """The present as a position with no moves, unless something is going on that a position cannot hold."""
    if can_be_laid_out(state):
        with suppress(PositionError):
            again: DuelState = state.rule_set.position(**arguments_of(state), seed=state.seed)
            return again
    return None


def _labels_in_play(state: DuelState) -> Iterator[str]:
    """In the order of the form's slots."""
    for side in state.players:
        for piece in (side.phoenixborn, *side.units, *side.spells):
            yield from (str(shown.label) for shown in (piece, *piece.alterations))
