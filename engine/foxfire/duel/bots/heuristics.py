"""The casual player's rules of thumb: a score for every answer to every question. The expert's rollouts use them too.

They read a whole position, but of its secrets only those of the seat that is asked.
"""

from collections.abc import Callable
from typing import Any

from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duel.bots import combat, turns, worth
from foxfire.duel.bots.advice import advice_for, is_repeat, on_choice
from foxfire.duel.bots.combat import Fighter
from foxfire.duel.bots.worth import CARD
from foxfire.duel.effects import triggers
from foxfire.duel.flow import battle, leaving, loop, meditation, paying
from foxfire.duel.flow.tasks import Options
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import HAND_SIZE, Position, minus
from foxfire.duel.notation.moves import PAY

Scores = dict[Move, int]
Heuristic = Callable[[Position, int, Options], Scores]


def scores(position: Position) -> Scores:
    """How good each legal move seems. Only their order means anything."""
    assert position.asked
    question, options = position.asked
    return _HEURISTICS[question.kind](position, question.seat, options)


def ranked(position: Position) -> list[Move]:
    """The legal moves, the best first."""
    scored = scores(position)
    return sorted(scored, key=lambda move: -scored[move])


def usual_move(position: Position) -> Move:
    """The move with the best score, and the earliest of several."""
    assert position.asked
    options = position.asked.options
    if len(options) == 1:
        return next(iter(options))
    scored = scores(position)
    return max(scored, key=scored.__getitem__)


def plays_ahead(kind: str) -> bool:
    """Whether the answers to a kind of question are scored by playing on, for which the hidden cards are needed."""
    return _HEURISTICS[kind] is _by_trying


def after(position: Position, move: Move) -> Position:
    """A copy of a position, with a move made."""
    return loop.answer(position.copy(Step(position.round, position.last_id)), move)


def _score_answers(options: Options, score: Callable[[Any], int]) -> Scores:
    """The score of each answer, and 0 for `done` or `decline`."""
    return {move: 0 if answer is False else score(answer) for move, answer in options.items()}


def _first_five(position: Position, seat: int, options: Options) -> Scores:
    """Allies and summons come first, as many as the spellboard and ten dice allow, unless the list names its five."""
    if five := position.players[seat].first_five:
        return _score_answers(options, lambda card: int(card in five))
    picked, slots = position.players[seat].picked, position.phoenixborn(seat).card.spellboard

    def score(card: DuelCard) -> int:
        if card.kind == "ready spell" and sum(pick.kind == card.kind for pick in picked) >= slots:
            return 0
        lasts = card.kind in ("ally", "ready spell")
        too_dear = max(0, sum(len(pick.cost.dice) for pick in (*picked, card)) - 8)
        return (worth.of_card(card) if lasts else 12) - 10 * too_dear

    return _score_answers(options, score)


def _prepare(position: Position, seat: int, options: Options) -> Scores:
    """Useless cards go, while the draw pile can replace them."""
    player, kept = position.players[seat], turns.hand_values(position, seat)
    held = minus(player.hand, *player.picked)
    can_spare = position.round > 1 and len(player.pile) > HAND_SIZE - len(held)
    return _score_answers(options, lambda card: 1 - kept[card] + CARD * (held.count(card) - 1) if can_spare else -1)


def _least_missed(position: Position, seat: int, options: Options) -> Scores:
    kept = turns.hand_values(position, seat)
    return _score_answers(options, lambda card: -kept.get(card, 0))


def _pay(position: Position, seat: int, options: Options) -> Scores:
    return {move: move == PAY for move in options} if PAY in options else _least_missed(position, seat, options)


def _way(position: Position, seat: int, options: Options) -> Scores:
    """An extra die buys more than it costs, and a focused cost is the cheaper."""
    return _score_answers(options, lambda way: way != "normal")


def _aim(position: Position, seat: int, options: Options) -> Scores:
    task: Any = position.stack[0]  # each edition has its own tasks that name a target or a host for an `act`
    act: Act = task.act
    aim, place = advice_for(position, act).aim, len(act.targets)
    return _score_answers(options, lambda id: aim(position, act, place, position.pieces[id]) or -1)


def _respond(position: Position, seat: int, options: Options) -> Scores:
    """Whatever gains more than it costs."""
    task = position.stack[0]
    if isinstance(task, leaving.Respark):
        return _score_answers(options, lambda _: turns.profit(position, task.act) or -1)
    declared = getattr(task, "declared", ())  # in the first edition, responses are announced before they resolve

    def score(act: Any) -> int:
        return -1 if any(is_repeat(act, earlier) for earlier in declared) else turns.profit(position, act) or -1

    return _score_answers(options, score)


def _order(position: Position, seat: int, options: Options) -> Scores:
    return {move: move == "resolve all" for move in options}


def _meditate(position: Position, seat: int, options: Options) -> Scores:
    """One card for each die that is wished for: a useless one from the hand if there is one, else the pile's top."""
    task, kept = position.stack[0], turns.hand_values(position, seat)
    assert isinstance(task, meditation.Meditate)

    def loss(answer: Any) -> int:
        if isinstance(answer, int):
            return worth.of_card(position.pieces[answer].card) + 2 * CARD
        return kept[answer] if answer != "top" else CARD if len(position.players[seat].pile) > 3 else 3 * CARD

    wanted = 2 * CARD if task.discarded < len(turns.wishes(position, seat)) else -worth.WIN
    return _score_answers(options, lambda answer: wanted - loss(answer))


def _turn_dice(position: Position, seat: int, options: Options) -> Scores:
    """Every die is best on its power face. Those that are wished for go first."""
    wished = [wish.die for wish in turns.wishes(position, seat)]

    def score(turn: Any) -> int:
        old, new = turn
        if new.face != "power":
            return -1
        return 20 - wished.index(old) if old in wished else 2 - old.rank + (old.kind == "natural")

    return _score_answers(options, score)


def _exhaust_dice(position: Position, seat: int, options: Options) -> Scores:
    """A basic face can only get better."""
    return _score_answers(options, lambda die: 1 if die.face == "basic" else -1)


def _fighters(position: Position, ids: tuple[int, ...]) -> list[Fighter]:
    return [Fighter(position, piece) for piece in position.present(ids)]


def _attackers(position: Position, seat: int, options: Options) -> Scores:
    planner = combat.on_unit if position.current_attack.kind == "unit" else combat.on_phoenixborn
    plan = planner(position, combat.unexhausted(position, seat), combat.unexhausted(position, 1 - seat))
    return _score_answers(options, lambda id: 1 if id in plan.attackers else -1)


def _attack_target(position: Position, seat: int, options: Options) -> Scores:
    mine, theirs = _fighters(position, position.current_attack.attackers), combat.unexhausted(position, 1 - seat)

    def score(answer: Any) -> int:
        if not isinstance(answer, int):
            return -worth.WIN
        return combat.against(position, mine, Fighter(position, position.pieces[answer]), theirs)

    return _score_answers(options, score)


def _block(position: Position, seat: int, options: Options) -> Scores:
    current = position.current_attack
    blocked = dict(current.blocks)
    attackers = _fighters(position, tuple(id for id in current.attackers if id not in blocked))
    gains = combat.blocks(position, attackers, combat.unexhausted(position, seat))
    return _score_answers(options, lambda pair: gains[pair] or -1)


def _guard(position: Position, seat: int, options: Options) -> Scores:
    current = position.current_attack
    target = Fighter(position, position.pieces[current.target])
    gains = combat.guards(position, _fighters(position, current.attackers), target, combat.unexhausted(position, seat))
    phoenixborn = position.phoenixborn(seat).id
    if phoenixborn in gains and _can_cover(position, seat):
        gains[phoenixborn] = max(gains[phoenixborn], -CARD)
    return _score_answers(options, lambda id: gains[id] - gains[0])


def _can_cover(position: Position, seat: int) -> bool:
    """Whether a seat could play a reaction that spares its guarding Phoenixborn."""
    player = position.players[seat]
    return not player.reacted and any(
        card.kind == "reaction spell"
        and card._play.when is triggers.I_AM_HIT_WHILE_GUARDING
        and paying.can_pay(position, seat, card.cost)
        for card in player.hand
    )


def _counter(position: Position, seat: int, options: Options) -> Scores:
    fight = position.stack[0]
    assert isinstance(fight, battle.Fight)
    attackers, defender = _fighters(position, fight.attackers), Fighter(position, position.pieces[fight.defender])
    return {move: combat.defender_gain(attackers, defender, counters) for move, counters in options.items()}


def _split(position: Position, seat: int, options: Options) -> Scores:
    """Each point goes toward the attacker that the points left can harm most."""
    task: Any = position.stack[0]  # the first edition's `DealDamage`
    left = Fighter(position, position.pieces[task.defender]).attack - len(task.split)

    def score(id: int) -> int:
        attacker, dealt = Fighter(position, position.pieces[id]), task.split.count(id)
        return attacker.harm(dealt + left) - (attacker.worth if dealt >= attacker.lethal_damage else 0)

    return _score_answers(options, score)


def _by_trying(position: Position, seat: int, options: Options) -> Scores:
    """The odd choices that single cards ask for: try each, finish the card, and see how things stand."""
    advised = on_choice(position.edition, position, options)
    return advised or {move: _tried(after(position, move), seat, _DEPTH) for move in options}


_DEPTH = 2


def _tried(position: Position, seat: int, depth: int) -> int:
    while position.asked and position.asked.question.kind not in _SETTLED:
        question, options = position.asked
        if not plays_ahead(question.kind):
            loop.answer(position, usual_move(position))
        elif depth and question.seat == seat:
            return max(_tried(after(position, move), seat, depth - 1) for move in options)
        else:
            loop.answer(position, next(iter(options)))
    player = position.players[seat]
    faces = sum(die.rank for die in player.dice) - sum(die.rank for die in position.players[1 - seat].dice)
    return worth.of_position(position, seat) + faces + sum(turns.hand_values(position, seat).values()) // 8


_SETTLED = ("turn", "prepare", "exhaust dice", "block", "guard", "counter", "attack target")
_HEURISTICS: dict[str, Heuristic] = {
    "first five": _first_five,
    "first player": lambda position, seat, options: {move: first == seat for move, first in options.items()},
    "prepare": _prepare,
    "turn": lambda position, seat, options: turns.scores(position, options),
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
