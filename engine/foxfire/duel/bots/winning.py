"""The expert's first question: is there a win here and now?

A win is a move of one's own for every defence, until the game is over, all before the opponent's next action. It leans
on no draw and no roll. To keep the search short, a seat tries only the moves that can matter (`_worth_trying`), so a
roundabout win can be missed. The defence is not cut short like that, so a win that is found is real.
"""

from collections.abc import Iterator
from typing import NamedTuple

from foxfire.core.budget import Budget
from foxfire.core.words import Move
from foxfire.duel.bots import heuristics, reach, turns
from foxfire.duel.bots.worth import life_left
from foxfire.duel.flow import battle, meditation
from foxfire.duel.flow.tasks import Options
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BYPASS
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position, minus, plus
from foxfire.duel.notation.moves import DONE, PAY

WORK = 2_000
"""The most moves that one search tries."""


class Win(NamedTuple):
    """A win against all that is on the table."""

    moves: list[Move]
    """The winner's own moves, against the defence that seems best."""
    is_certain: bool
    """Whether it also stands against every reaction spell that the opponent's dice could pay for."""


def find_win(position: Position, first: Move | None = None) -> Win | None:
    """A win for the seat that is asked, a certain one if possible. It begins with `first`, if that is given."""
    assert position.asked
    if position.phase != "turns" or not reach.is_in_reach(position, position.asked.question.seat):
        return None
    moves = _Search(position, fears_reactions=False).start(first)
    if moves is None:
        return None
    certain = _Search(position, fears_reactions=True).start(first)
    return Win(certain or moves, certain is not None)


class _Search:
    """Each method returns the seat's moves on the way to a win, or None."""

    def __init__(self, root: Position, *, fears_reactions: bool) -> None:
        assert root.asked
        self.root, self.seat, self.fears_reactions = root, root.asked.question.seat, fears_reactions
        self.budget = Budget(WORK)

    def start(self, first: Move | None) -> list[Move] | None:
        return self.by_any(self.root, [first] if first else _worth_trying(self.root, self.seat))

    def win(self, position: Position) -> list[Move] | None:
        if position.asked is None:
            return [] if position.outcome and position.outcome.winners == (self.seat,) else None
        question = position.asked.question
        if question.kind == "turn":
            is_my_turn = question.seat == self.seat and position.round == self.root.round
            if not (is_my_turn and reach.is_in_reach(position, self.seat)):
                return None
        if question.seat == self.seat:
            return self.by_any(position, _worth_trying(position, self.seat))
        return self.against_all(position)

    def by_any(self, position: Position, moves: list[Move]) -> list[Move] | None:
        assert position.asked
        held = (*self.root.players[self.seat].hand, *position.players[self.seat].known)
        for move in moves:
            if self.budget.is_spent:
                return None
            if move.startswith("play ") and position.asked.options[move].card not in held:
                continue  # It has just been drawn, and so is only a guess.
            after = self.after(position, move)
            took_luck = after.step.luck and after.phase == "turns"
            if not took_luck and (rest := self.win(after)) is not None:
                return [move, *rest]
        return None

    def against_all(self, position: Position) -> list[Move] | None:
        lines = []
        for before, move in self.defences(position):
            line = None if self.budget.is_spent else self.win(self.after(before, move))
            if line is None:
                return None
            lines.append(line)
        return lines[0]

    def defences(self, position: Position) -> Iterator[tuple[Position, Move]]:
        """The opponent's answers, the likeliest first. A reaction spell comes with a position in which it is held."""
        assert position.asked
        question, options = position.asked
        player = position.players[question.seat]
        if question.kind in ("prepare", "exhaust dice"):  # Neither discards nor new dice can ward off fatigue.
            yield position, DONE
        elif question.kind == "block":
            yield from ((position, move) for move in _blocks(position))
        else:
            for move in heuristics.ranked(position) if len(options) > 1 else options:
                if not move.startswith("play ") or options[move].card in player.known:
                    yield position, move
        if question.kind == "respond" and self.fears_reactions and len(player.hand) > len(player.known):
            yield from _reactions(position, question.seat)

    def after(self, position: Position, move: Move) -> Position:
        self.budget.spend()
        return heuristics.after(position, move)


def _reactions(position: Position, seat: int) -> Iterator[tuple[Position, Move]]:
    """Each reaction spell that could be played now, if it were one of the seat's hidden cards."""
    player = position.players[seat]
    others = minus(player.hand, minus(player.hand, *player.known)[0])
    for card in position.card_set.by_name.values():
        if card.kind == "reaction spell" and card.unique_to in (None, position.phoenixborn(seat).card.name):
            holding = position.copy(position.step)
            holding.players[seat].hand = plus(others, card)
            holding.asked = holding.stack[0].ask(holding)
            assert holding.asked
            yield from ((holding, move) for move in holding.asked.options if move == f"play {card}")


def _blocks(position: Position) -> list[Move]:
    """The next block, or none. Blocks are made from the hardest hitter down, so that each set of them comes up once."""
    assert position.asked
    attack, options = position.current_attack, position.asked.options
    attackers = sorted(position.present(attack.attackers), key=lambda unit: -values.attack(position, unit))
    blocked = dict(attack.blocks)
    start = max((place + 1 for place, unit in enumerate(attackers) if unit.id in blocked), default=0)
    pairs = {move: pair for move, pair in options.items() if pair}
    moves = [move for unit in attackers[start:] for move, pair in pairs.items() if pair[0] == unit.id]
    unblocked = [unit for unit in attackers if unit.id not in blocked]
    stoppable = [unit for unit in unblocked if not values.has(position, unit, BYPASS)]
    blockers = {blocker for _, blocker in pairs.values()}
    stopped, any_will_do = stoppable[: len(blockers)], len(pairs) == len(stoppable) * len(blockers)
    through = sum(values.attack(position, unit) for unit in unblocked if unit not in stopped)
    if any_will_do and through >= life_left(position, position.phoenixborn(1 - position.turn)):
        return moves[:1] or [DONE]  # The unblocked hit first and end the game, so it is all one who blocks whom.
    return [*moves, DONE]


def _worth_trying(position: Position, seat: int) -> list[Move]:
    """The seat's own moves that could lead to a win, the likeliest first."""
    assert position.asked
    question, options = position.asked
    dice = position.players[seat].dice
    match question.kind:
        case "turn":
            return _actions(position, options)
        case "pay" if PAY in options:
            spoils = reach.unpaid(position, seat, minus(dice, *options[PAY])) != reach.unpaid(position, seat, dice)
            return heuristics.ranked(position) if spoils else [PAY]
        case "pay" | "discard":
            return [min(options, key=lambda move: reach.is_helpful(position, options[move]))]
        case "meditate":
            return _discards(position, options)
        case "turn dice":
            kinds = {symbol.kind for symbol in reach.unpaid(position, seat, dice)}
            turned = [
                move for move, turn in options.items() if turn and turn[0].kind in kinds and turn[1].face == "power"
            ]
            return [*turned, DONE]
        case "attackers":
            able = [move for move, id in options.items() if id and values.attack(position, position.pieces[id])]
            return able[:1] or ([DONE] if DONE in options else list(options))
        case "order":
            return [_unblocked_fight(position, options) or Move("resolve all")]
        case "block":
            return _blocks(position)
        case "prepare" | "exhaust dice":
            return [DONE]
        case "choose" | "may" | "take":
            return list(options)
    return heuristics.ranked(position) if len(options) > 1 else list(options)


def _actions(position: Position, options: Options) -> list[Move]:
    """The actions that could win outright, and then those that could prepare a win."""
    seat, life = position.turn, life_left(position, position.phoenixborn(1 - position.turn))
    needs_attack = not reach.is_in_reach(position, seat, by_attack=False)
    is_short = any(symbol.kind for symbol in reach.unpaid(position, seat, position.players[seat].dice))
    acts = {
        move: act
        for move, act in options.items()
        if isinstance(act, Act)
        and (is_short or not turns.dice_turned(act))
        and not (needs_attack and act.ability.cost.main)
    }
    moves = [
        *["pass", "end turn"] * bool(reach.at_round_end(position, seat)),
        *(move for move, act in acts.items() if act.ability.cost.main and reach.damage_of(position, act.card) >= life),
        "attack phoenixborn",
        *sorted(acts, key=lambda move: not reach.is_helpful(position, acts[move].card)),
        *["meditate"] * is_short,
        *["attack unit"] * (not needs_attack),
    ]
    return [Move(move) for move in dict.fromkeys(moves) if move in options]


def _discards(position: Position, options: Options) -> list[Move]:
    """Meditate for no more cards than there are faces missing. The draw pile's cards are the least missed."""
    task, seat = position.stack[0], position.turn
    assert isinstance(task, meditation.Meditate)
    missing = sum(bool(symbol.kind) for symbol in reach.unpaid(position, seat, position.players[seat].dice))
    more = [Move("discard top")] if "discard top" in options else [move for move in options if move != DONE]
    return [DONE] * (DONE in options) + more * (task.discarded < max(1, missing))


def _unblocked_fight(position: Position, options: Options) -> Move | None:
    """The move that lets an unblocked attacker hit next, before any battle can go wrong."""
    if not (position.attack and position.attack.blocks):
        return None
    enemy = position.phoenixborn(1 - position.turn)
    hits = (
        move for move, items in options.items() if isinstance(items[0], battle.Fight) and items[0].defender == enemy.id
    )
    return next(hits, None)
