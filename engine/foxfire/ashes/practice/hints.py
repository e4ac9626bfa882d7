"""Why a move is worth making, in Ashes's own terms. It is all worked out from a view, so from nothing secret.

Most reasons come from playing the move out and telling what changed. The opponent defends well with what is on the
table, and plays no reaction spell, since nobody knows that they hold one.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from foxfire.ashes.bots import heuristics, turns
from foxfire.ashes.bots.players import ExpertBot, guess
from foxfire.ashes.dice import POOL_SIZE
from foxfire.ashes.flow import battle, leaving, loop, meditation, turn
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.costs import tallied
from foxfire.ashes.model.events import Act
from foxfire.ashes.model.position import HAND_SIZE, Layout
from foxfire.ashes.notation.moves import DECLINE, DONE
from foxfire.ashes.practice.changes import changes
from foxfire.ashes.view import AshesView
from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import Hint
from foxfire.core.seats import NAMES
from foxfire.core.words import Move, counted, listed

_SETTLED = ("turn", "prepare", "exhaust dice")
_DEFENCES = ("respond", "block", "guard", "counter", "may")
"""The questions whose answer is best understood beside the other one."""
_MOST_TOLD = 4


def hint(view: AshesView, seed: int) -> Hint:
    """The expert's move, and why."""
    return explained(view, ExpertBot(seed).choose(view), seed)


def explained(view: AshesView, move: Move, seed: int) -> Hint:
    """`move` with its reason."""
    at = guess(view, Chance(seed))
    assert at.asked
    question, answer = at.asked.question, at.asked.options[move]
    teller = _TELLERS.get(question.kind) or _ACTIONS.get(move) or _outcome
    if question.kind == "turn" and isinstance(answer, Act):
        teller = _dice_work if turns.dice_turned(answer) else _use
    reason = teller(at, question.seat, move, answer)
    return Hint(move, reason, answer.rule if isinstance(answer, Act) else _RULES.get(move, question.rule))


def _played_out(at: Layout, seat: int, move: Move) -> tuple[Layout, list[Move], list[Move]]:
    """The position once a move has run its course, with this seat's further choices and the opponent's."""
    at = heuristics.after(at, move)
    made: tuple[list[Move], list[Move]] = ([], [])
    while at.asked and at.asked.question.kind not in _SETTLED:
        scored, is_theirs = heuristics.scores(at), at.asked.question.seat != seat
        known = [option for option in scored if not (is_theirs and option.startswith("play "))]
        made[is_theirs].append(max(known, key=scored.__getitem__))
        loop.answer(at, made[is_theirs][-1])
    return at, *made


def _outcome(at: Layout, seat: int, move: Move, answer: Any) -> str:
    """The further choices that go with a move, the defence to expect, and the result."""
    assert at.asked
    end, mine, theirs = _played_out(at, seat, move)
    mine = list(takewhile(lambda choice: not choice.startswith(("use ", "play ")), mine))
    sent = [choice.removeprefix("send ") for choice in mine if choice.startswith("send ")]
    steps = [f"send {listed(sent)}"] if sent else []
    steps += [choice for choice in mine if choice.startswith(("target ", "attach to ", "block "))][:2]
    defence = _defence(seat, theirs)
    sentences = [f"Next, {listed(steps, 'and then')}."] if steps else []
    result = _told(at, end, seat)
    sentences.append(f"If {defence}, {result}." if defence else f"This way {result}.")
    others = [option for option in heuristics.ranked(at) if option != move]
    if at.asked.question.kind in _DEFENCES and others:
        other = next((option for option in others if option in (DECLINE, DONE)), others[0])
        instead = _told(at, _played_out(at, seat, other)[0], seat)
        if instead != result:
            sentences.append(f"With “{other}”, {instead}.")
        elif move in (DECLINE, DONE):
            sentences.append(f"“{other[0].upper()}{other[1:]}” would change too little for what it costs.")
    if move == DECLINE and at.asked.question.kind == "counter":
        sentences.append("A unit that does not counter is not exhausted.")
    return " ".join(sentences)


def _defence(seat: int, moves: list[Move]) -> str:
    """The opponent's blocks or guard, if any: "North blocks Gilder with Iron Worker"."""
    made = [move.replace(" ", "s ", 1) for move in moves if move.startswith(("block ", "guard "))]
    return f"{NAMES[1 - seat]} {listed(made)}" if made else ""


def _respond(at: Layout, seat: int, move: Move, answer: Any) -> str:
    assert at.asked
    if len(at.asked.options) == 1:
        return "You have nothing more that answers this."
    if not isinstance(at.stack[0], leaving.Respark):
        return _outcome(at, seat, move, answer)
    card = at.asked.question.source
    return f"{card} comes back to your hand, to be played again." if answer else f"The dice are worth more than {card}."


def _take(at: Layout, seat: int, move: Move, card: AshesCard | bool) -> str:
    if not isinstance(card, AshesCard):
        return "None of these cards is worth taking now."
    told = changes(at, _played_out(at, seat, move)[0], seat)
    price = f" In return, {told[0]}." if told and "wound" in told[0] else ""
    return f"Of these, {card} does most for you on this board. {card.summary}{price}"


def _told(before: Layout, after: Layout, seat: int) -> str:
    told = changes(before, after, seat)[:_MOST_TOLD]
    *most, last = told or ["nothing on the board changes"]
    return ", ".join([*most, f"and {last}"]) if most else last


def _use(at: Layout, seat: int, move: Move, act: Act) -> str:
    """A card is explained by its result, or by its text if that comes later."""
    cost, lasts = turns.cost_of(at, act), act.source is None and act.card and act.card.kind == "ready spell"
    action = "your main action" if cost.main else "a side action" if cost.side else "no action"
    spent, held = len(cost.dice), len(at.players[seat].dice)
    dice = f"{spent} of your {held} dice" if spent < held else "your last die" if held == 1 else "all your dice"
    price = f"It takes {listed([action, *[dice] * bool(spent), *['a discard'] * cost.discard])}."
    if lasts and act.card:
        text = next(ability.text for ability in reversed(act.card.abilities) if ability.effects)
        return f"A ready spell stays, so the sooner it is out the more you get from it. This one says: {text} {price}"
    if not changes(at, _played_out(at, seat, move)[0], seat):
        return f"{act.ability.text} {price}".strip()
    card = act.card if act.source is None else None
    later = f" {card.abilities[0].text}" if card and card.kind == "alteration" and not card.life else ""
    return f"{_outcome(at, seat, move, act)}{later} {price}"


def _wanted(at: Layout, seat: int) -> str:
    """What the dice cannot pay for as they lie, or nothing."""
    wishes = turns.wishes(at, seat)
    if not wishes:
        return ""
    die, act = wishes[0]
    cost = listed(tallied(turns.cost_of(at, act).dice))
    return f"{act.name} costs {cost}, and the {die.kind} die that you have for it shows its {die.face} face."


def _dice_work(at: Layout, seat: int, move: Move, answer: Any) -> str:
    means = "Each card that you discard turns one die" if move == "meditate" else f"{answer.name} turns dice"
    return f"{_wanted(at, seat) or 'A power face pays for any symbol of its kind.'} {means} to the face you choose."


def _pass(at: Layout, seat: int, move: Move, answer: Any) -> str:
    assert at.asked
    idle = not any(isinstance(option, Act) and option.ability.cost.main for option in at.asked.options.values())
    if idle and "attack phoenixborn" not in at.asked.options:
        why = "You have no main action left to pay for, and no unit that can attack."
    else:
        why = "No play or attack gains more now than waiting does."
        if attack := next((option for option in heuristics.ranked(at) if option.startswith("attack")), None):
            end, _, theirs = _played_out(at, seat, attack)
            defence = _defence(seat, theirs)
            why += f" In an attack, {defence + ', and ' if defence else ''}{_told(at, end, seat)}."
    rival = NAMES[1 - seat]
    then = f"{rival} has passed too, so the round ends." if at.passes else f"If {rival} acts, you get another turn."
    return f"{why} {then}"


def _end_turn(at: Layout, seat: int, move: Move, answer: Any) -> str:
    if not at.sides_left:
        return "Both of your actions are spent."
    return "Your main action is spent, and no side action is worth its dice or cards now."


def _first_five(at: Layout, seat: int, move: Move, card: AshesCard | bool) -> str:
    if not isinstance(card, AshesCard):
        return "You have your five."
    dice = sum(len(pick.cost.dice) for pick in (*at.players[seat].picked, card))
    if card.summons and card.kind == "ready spell":
        why = f"It can summon {card.summons[0]} in every round, so it is best had from the first."
    elif card.kind == "ally":
        why = f"An ally with attack {card.attack} and life {card.life} can attack or block in the first round."
    elif card.kind == "ready spell":
        why = "A ready spell stays in play, so it is best had from the first round."
    else:
        why = "It gives your spare dice something to do in the first round."
    return f"{why} Your picks then take {dice} of your {POOL_SIZE} dice to play." if dice else why


def _prepare(at: Layout, seat: int, move: Move, card: AshesCard | bool) -> str:
    player = at.players[seat]
    if card:
        return f"{card} would do little on this board, and you draw a new card for it."
    draws, pile = max(0, HAND_SIZE - len(player.hand) + len(player.picked)), len(player.pile)
    if not draws:
        return "Every card in your hand has its use, and a discard brings fatigue nearer."
    if draws >= pile:
        return f"Your draw pile is down to {pile}, and each card that you cannot draw is 1 damage. Keep the rest."
    return f"Keep the rest. You draw {counted(draws, 'card')}, from a pile of {pile}."


def _discard(at: Layout, seat: int, move: Move, answer: Any) -> str:
    return f"Of your cards, {answer} would do the least on this board."


def _pay(at: Layout, seat: int, move: Move, answer: Any) -> str:
    if isinstance(answer, AshesCard):
        return _discard(at, seat, move, answer)
    return f"This spends {listed(tallied(answer))}, and keeps your other dice for later."


def _meditate(at: Layout, seat: int, move: Move, answer: Any) -> str:
    if answer is False:
        return "You have discarded enough to turn the dice that you need."
    if answer == "top":
        return f"The top card costs you nothing in hand, and leaves {len(at.players[seat].pile) - 1} in the pile."
    return "You can spare that spell." if isinstance(answer, int) else _discard(at, seat, move, answer)


def _turn_dice(at: Layout, seat: int, move: Move, answer: Any) -> str:
    if answer is False:
        return "No more dice need turning, or can be turned."
    wish = next((wish for wish in turns.wishes(at, seat) if wish.die == answer[0]), None)
    why = f"That helps to pay for {wish.act.title}. " if wish else ""
    return f"{why}A power face pays for any symbol of its kind, and for the dice power."


def _exhaust_dice(at: Layout, seat: int, move: Move, answer: Any) -> str:
    if answer:
        return "An exhausted die is rolled again, and four of its six faces are better than a basic."
    return "The dice that you keep will show the same faces in the next round."


def _order(at: Layout, seat: int, move: Move, answer: Any) -> str:
    return f"In this order, {_told(at, _played_out(at, seat, move)[0], seat)}."


Teller = Callable[[Layout, int, Move, Any], str]
_TELLERS: dict[str, Teller] = {
    "first five": _first_five,
    "prepare": _prepare,
    "pay": _pay,
    "respond": _respond,
    "take": _take,
    "discard": _discard,
    "meditate": _meditate,
    "turn dice": _turn_dice,
    "exhaust dice": _exhaust_dice,
    "order": _order,
}
_ACTIONS: dict[str, Teller] = {"pass": _pass, "end turn": _end_turn, "meditate": _dice_work}
_RULES = {
    "pass": turn.PASS.id,
    "meditate": meditation.MEDITATE.id,
    "attack phoenixborn": battle.ATTACK_PB.id,
    "attack unit": battle.ATTACK_UNIT.id,
}
