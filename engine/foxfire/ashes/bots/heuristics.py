"""The casual player's rules of thumb: a score for every answer to every question. The expert's rollouts use them too.

They read a whole layout, but of its secrets only those of the seat that is asked.
"""

from collections.abc import Callable
from typing import Any

from foxfire.ashes.bots import combat, turns, worth
from foxfire.ashes.bots.advice import advice_for
from foxfire.ashes.bots.combat import Fighter
from foxfire.ashes.bots.worth import CARD
from foxfire.ashes.flow import battle, casting, leaving, loop, meditation, timing
from foxfire.ashes.flow.tasks import Options
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.position import HAND_SIZE, Layout, minus
from foxfire.ashes.notation.moves import PAY
from foxfire.core.step import Step
from foxfire.core.words import Move

Scores = dict[Move, int]
Habit = Callable[[Layout, int, Options], Scores]


def scores(at: Layout) -> Scores:
    """How good each legal move seems. Only their order means anything."""
    assert at.asked
    question, options = at.asked
    return _HABITS[question.kind](at, question.seat, options)


def ranked(at: Layout) -> list[Move]:
    """The legal moves, the best first."""
    scored = scores(at)
    return sorted(scored, key=lambda move: -scored[move])


def usual_move(at: Layout) -> Move:
    """The move with the best score, and the earliest of several."""
    assert at.asked
    options = at.asked.options
    if len(options) == 1:
        return next(iter(options))
    scored = scores(at)
    return max(scored, key=scored.__getitem__)


def after(at: Layout, move: Move) -> Layout:
    """A copy of a layout, with a move made."""
    return loop.answer(at.copy(Step(at.round, at.last_id)), move)


def _each(options: Options, score: Callable[[Any], int]) -> Scores:
    """The score of each answer, and 0 for `done` or `decline`."""
    return {move: 0 if answer is False else score(answer) for move, answer in options.items()}


def _first_five(at: Layout, seat: int, options: Options) -> Scores:
    """Allies and summons come first, as many as the spellboard and ten dice allow."""
    picked, slots = at.players[seat].picked, at.phoenixborn(seat).card.spellboard

    def score(card: AshesCard) -> int:
        if card.kind == "ready spell" and sum(pick.kind == card.kind for pick in picked) >= slots:
            return 0
        lasts = card.kind in ("ally", "ready spell")
        too_dear = max(0, sum(len(pick.cost.dice) for pick in (*picked, card)) - 8)
        return (worth.of_card(card) if lasts else 12) - 10 * too_dear

    return _each(options, score)


def _prepare(at: Layout, seat: int, options: Options) -> Scores:
    """Useless cards go, while the draw pile can replace them."""
    player, kept = at.players[seat], turns.keeping(at, seat)
    held = minus(player.hand, *player.picked)
    can_spare = at.round > 1 and len(player.pile) > HAND_SIZE - len(held)
    return _each(options, lambda card: 1 - kept[card] + CARD * (held.count(card) - 1) if can_spare else -1)


def _least_missed(at: Layout, seat: int, options: Options) -> Scores:
    kept = turns.keeping(at, seat)
    return _each(options, lambda card: -kept.get(card, 0))


def _pay(at: Layout, seat: int, options: Options) -> Scores:
    return {move: move == PAY for move in options} if PAY in options else _least_missed(at, seat, options)


def _way(at: Layout, seat: int, options: Options) -> Scores:
    """An extra die buys more than it costs, and a focused cost is the cheaper."""
    return _each(options, lambda way: way != "normal")


def _aim(at: Layout, seat: int, options: Options) -> Scores:
    task = at.stack[0]
    assert isinstance(task, casting.Aim | casting.Resolve)
    aim = advice_for(task.act).aim
    return _each(options, lambda id: aim(at, task.act, at.pieces[id]) or -1)


def _respond(at: Layout, seat: int, options: Options) -> Scores:
    """Whatever gains more than it costs. One Gaze at a unit is enough."""
    task = at.stack[0]
    if isinstance(task, leaving.Respark):
        return _each(options, lambda _: turns.profit(at, task.act) or -1)
    declared = task.declared if isinstance(task, timing.Declare) else ()

    def score(act: Any) -> int:
        is_repeat = any(other.seat == seat and other.card == act.card == "Blue Jaguar" for other in declared)
        return -1 if is_repeat else turns.profit(at, act) or -1

    return _each(options, score)


def _order(at: Layout, seat: int, options: Options) -> Scores:
    return {move: move == "resolve all" for move in options}


def _meditate(at: Layout, seat: int, options: Options) -> Scores:
    """One card for each die that is wished for: a useless one from the hand if there is one, else the pile's top."""
    task, kept = at.stack[0], turns.keeping(at, seat)
    assert isinstance(task, meditation.Meditate)

    def loss(answer: Any) -> int:
        if isinstance(answer, int):
            return worth.of_card(at.pieces[answer].card) + 2 * CARD
        return kept[answer] if answer != "top" else CARD if len(at.players[seat].pile) > 3 else 3 * CARD

    wanted = 2 * CARD if task.discarded < len(turns.wishes(at, seat)) else -worth.WIN
    return _each(options, lambda answer: wanted - loss(answer))


def _turn_dice(at: Layout, seat: int, options: Options) -> Scores:
    """Every die is best on its power face. Those that are wished for go first."""
    wished = [wish.die for wish in turns.wishes(at, seat)]

    def score(turn: Any) -> int:
        old, new = turn
        if new.face != "power":
            return -1
        return 20 - wished.index(old) if old in wished else 2 - old.rank + (old.kind == "natural")

    return _each(options, score)


def _exhaust_dice(at: Layout, seat: int, options: Options) -> Scores:
    """A basic face can only get better."""
    return _each(options, lambda die: 1 if die.face == "basic" else -1)


def _fighters(at: Layout, ids: tuple[int, ...]) -> list[Fighter]:
    return [Fighter(at, piece) for piece in at.present(ids)]


def _attackers(at: Layout, seat: int, options: Options) -> Scores:
    planner = combat.on_unit if at.current_attack.kind == "unit" else combat.on_phoenixborn
    plan = planner(at, combat.fresh(at, seat), combat.fresh(at, 1 - seat))
    return _each(options, lambda id: 1 if id in plan.attackers else -1)


def _attack_target(at: Layout, seat: int, options: Options) -> Scores:
    mine, theirs = _fighters(at, at.current_attack.attackers), combat.fresh(at, 1 - seat)

    def score(answer: Any) -> int:
        if not isinstance(answer, int):
            return -worth.WIN
        return combat.against(at, mine, Fighter(at, at.pieces[answer]), theirs)

    return _each(options, score)


def _block(at: Layout, seat: int, options: Options) -> Scores:
    current = at.current_attack
    blocked = dict(current.blocks)
    attackers = _fighters(at, tuple(id for id in current.attackers if id not in blocked))
    gains = combat.blocks(at, attackers, combat.fresh(at, seat))
    return _each(options, lambda pair: gains[pair] or -1)


def _guard(at: Layout, seat: int, options: Options) -> Scores:
    current = at.current_attack
    target = Fighter(at, at.pieces[current.target])
    gains = combat.guards(at, _fighters(at, current.attackers), target, combat.fresh(at, seat))
    return _each(options, lambda id: gains[id] - gains[0])


def _counter(at: Layout, seat: int, options: Options) -> Scores:
    fight = at.stack[0]
    assert isinstance(fight, battle.Fight)
    attackers, defender = _fighters(at, fight.attackers), Fighter(at, at.pieces[fight.defender])
    return {move: combat.standing(attackers, defender, counters) for move, counters in options.items()}


def _split(at: Layout, seat: int, options: Options) -> Scores:
    """Each point goes toward the attacker that the points left can harm most."""
    blows = at.stack[0]
    assert isinstance(blows, battle.Blows)
    left = Fighter(at, at.pieces[blows.defender]).attack - len(blows.split)

    def score(id: int) -> int:
        attacker, dealt = Fighter(at, at.pieces[id]), blows.split.count(id)
        return attacker.harm(dealt + left) - (attacker.worth if dealt >= attacker.falls_to else 0)

    return _each(options, score)


def _by_trying(at: Layout, seat: int, options: Options) -> Scores:
    """The odd choices that single cards ask for: try each, finish the card, and see how things stand."""
    return {move: _tried(after(at, move), seat, _DEPTH) for move in options}


_DEPTH = 2


def _tried(at: Layout, seat: int, depth: int) -> int:
    while at.asked and at.asked.question.kind not in _SETTLED:
        question, options = at.asked
        if _HABITS[question.kind] is not _by_trying:
            loop.answer(at, usual_move(at))
        elif depth and question.seat == seat:
            return max(_tried(after(at, move), seat, depth - 1) for move in options)
        else:
            loop.answer(at, next(iter(options)))
    player = at.players[seat]
    faces = sum(die.rank for die in player.dice) - sum(die.rank for die in at.players[1 - seat].dice)
    return worth.of_position(at, seat) + faces + sum(turns.keeping(at, seat).values()) // 8


_SETTLED = ("turn", "prepare", "exhaust dice", "block", "guard", "counter", "attack target")
_HABITS: dict[str, Habit] = {
    "first five": _first_five,
    "prepare": _prepare,
    "turn": lambda at, seat, options: turns.scores(at, options),
    "way": _way,
    "pay": _pay,
    "target": _aim,
    "host": _aim,
    "choose": _by_trying,
    "may": _by_trying,
    "take": _by_trying,
    "discard": _least_missed,
    "respond": _respond,
    "order": _order,
    "meditate": _meditate,
    "turn dice": _turn_dice,
    "attackers": _attackers,
    "attack target": _attack_target,
    "pause": _respond,
    "block": _block,
    "guard": _guard,
    "counter": _counter,
    "split": _split,
    "exhaust dice": _exhaust_dice,
}
