"""Why a move is worth making, in Ashes's own terms. It is all worked out from a view, so from nothing secret.

Most reasons come from playing the move out and telling what changed. The opponent defends well with what is on the
table, and plays no reaction spell, since nobody knows that they hold one.
"""

from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from typing import Any

from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import Hint
from foxfire.core.seats import NAMES
from foxfire.core.words import Move, counted, listed
from foxfire.duel.bots import heuristics, redrawing, turns, winning, worth
from foxfire.duel.bots.players import ExpertBot, guess
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.flow import leaving, loop, meditation, turn
from foxfire.duel.model import values
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import tallied
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import HAND_SIZE, Position
from foxfire.duel.notation.moves import DECLINE, DONE, PAY
from foxfire.duel.practice.changes import changes
from foxfire.duel.view import DuelView

_SETTLED = ("turn", "prepare", "exhaust dice")
_DEFENCES = ("respond", "block", "guard", "counter", "may")
"""The questions whose answer is best understood beside the other one."""
_MOST_CLAUSES = 4
_ROUTINE = (PAY, DONE, DECLINE, "continue", "accept")
"""The moves that a plan need not mention."""


def hint(view: DuelView, seed: int) -> Hint:
    """The expert's move, and why."""
    return explained(view, ExpertBot(seed).choose(view), seed)


def explained(view: DuelView, move: Move, seed: int) -> Hint:
    """`move` with its reason."""
    position = guess(view, Chance(seed))
    assert position.asked
    question, answer = position.asked.question, position.asked.options[move]
    explain = _EXPLAINERS.get(question.kind) or _ACTIONS.get(move) or _outcome
    if question.kind == "turn" and isinstance(answer, Act):
        explain = _turning_dice if turns.dice_turned(answer) else _use
    win = winning.find_win(position, first=move)
    reason = _way_to_win(win, question.seat) if win else explain(position, question.seat, move, answer)
    return Hint(
        move, reason, answer.rule if isinstance(answer, Act) else position.cited(_RULES.get(move, question.rule))
    )


def _way_to_win(win: winning.Win, seat: int) -> str:
    steps = _steps([move for move in win.moves[1:] if move not in _ROUTINE and not move.startswith("resolve ")])
    unless = "" if win.is_certain else f", unless {NAMES[1 - seat]} holds a reaction spell that stops it"
    return f"{_next(steps)} This way you win the game{unless}.".strip()


def _steps(moves: list[Move]) -> list[str]:
    """Moves as the steps of a plan, in which attackers are sent together."""
    steps: list[str] = []
    for is_sending, run in groupby(moves, key=lambda move: move.startswith("send ")):
        named = [move.removeprefix("send ") for move in run]
        steps += [f"send {listed(named)}"] if is_sending else named
    return steps


def _next(steps: list[str]) -> str:
    return f"Next, {listed(steps, 'and then')}." if steps else ""


def _played_out(position: Position, seat: int, move: Move) -> tuple[Position, list[Move], list[Move]]:
    """The position once a move has run its course, with this seat's further choices and the opponent's."""
    position = heuristics.after(position, move)
    made: tuple[list[Move], list[Move]] = ([], [])
    while position.asked and position.asked.question.kind not in _SETTLED:
        scored, is_theirs = heuristics.scores(position), position.asked.question.seat != seat
        known = [option for option in scored if not (is_theirs and option.startswith("play "))]
        made[is_theirs].append(max(known, key=scored.__getitem__))
        loop.answer(position, made[is_theirs][-1])
    return position, *made


def _outcome(position: Position, seat: int, move: Move, answer: Any) -> str:
    """The further choices that go with a move, the defence to expect, and the result."""
    assert position.asked
    end, mine, theirs = _played_out(position, seat, move)
    mine = list(takewhile(lambda choice: not choice.startswith(("use ", "play ")), mine))
    steps = _steps([choice for choice in mine if choice.startswith("send ")])
    steps += [choice for choice in mine if choice.startswith(("target ", "attach to ", "block "))][:2]
    others = [option for option in heuristics.ranked(position) if option != move]
    comparison, alike = "", []
    if position.asked.question.kind in _DEFENCES and others:
        other = next((option for option in others if option in (DECLINE, DONE)), others[0])
        instead = _played_out(position, seat, other)[0]
        comparison = _comparison(position, seat, (move, end), (other, instead))
        alike = changes(position, instead, seat)
    defence, result = _defence(seat, theirs), _changes_in_words(position, end, seat, alike)
    sentences = [_next(steps), f"If {defence}, {result}." if defence else f"This way {result}.", comparison]
    if move == DECLINE and position.asked.question.kind == "counter":
        sentences.append("A unit that does not counter is not exhausted.")
    elif position.edition.must_counter and _sends_in_a_unit(position, move, answer):
        sentences.append("A unit that blocks or guards must counter.")
    return " ".join(filter(None, sentences))


def _sends_in_a_unit(position: Position, move: Move, answer: Any) -> bool:
    return move.startswith("block ") or (move.startswith("guard ") and position.pieces[answer].card.is_unit)


def _comparison(position: Position, seat: int, chosen: tuple[Move, Position], passed: tuple[Move, Position]) -> str:
    """Why one answer is preferred to another. Each comes with the position that it leads to."""
    assert position.asked
    (move, end), (other, instead) = chosen, passed
    told, named = changes(position, end, seat), f"“{other[0].upper()}{other[1:]}”"
    if changes(position, instead, seat) == told:
        answer = position.asked.options[move]
        if isinstance(answer, Act):
            return answer.ability.text
        return f"{named} would change too little for what it costs." if move in (DECLINE, DONE) else ""
    if worth.of_position(instead, seat) > worth.of_position(end, seat):
        return f"{named} looks better at first, but not once what follows it is counted."
    return f"With “{other}”, {_changes_in_words(position, instead, seat, told)}."


def _defence(seat: int, moves: list[Move]) -> str:
    """The opponent's blocks or guard, if any: "North blocks Gilder with Iron Worker"."""
    made = [move.replace(" ", "s ", 1) for move in moves if move.startswith(("block ", "guard "))]
    return f"{NAMES[1 - seat]} {listed(made)}" if made else ""


def _respond(position: Position, seat: int, move: Move, answer: Any) -> str:
    assert position.asked
    if len(position.asked.options) == 1:
        return "You have nothing more that answers this."
    if not isinstance(position.stack[0], leaving.Respark):
        return _outcome(position, seat, move, answer)
    card = position.asked.question.source
    return f"{card} comes back to your hand, to be played again." if answer else f"The dice are worth more than {card}."


def _take(position: Position, seat: int, move: Move, card: DuelCard | bool) -> str:
    if not isinstance(card, DuelCard):
        return "None of these cards is worth taking now."
    clauses = changes(position, _played_out(position, seat, move)[0], seat)
    price = f" In return, {clauses[0]}." if clauses and "wound" in clauses[0] else ""
    return f"Of these, {card} does most for you on this board. {card.summary}{price}"


def _changes_in_words(before: Position, after: Position, seat: int, anyway: Sequence[str] = ()) -> str:
    """If there is too much to tell, the clauses that would hold `anyway` are the first to be left out."""
    clauses = changes(before, after, seat)
    clauses = sorted(sorted(clauses, key=anyway.__contains__)[:_MOST_CLAUSES], key=clauses.index)
    *most, last = clauses or ["nothing on the board changes"]
    return ", ".join([*most, f"and {last}"]) if most else last


def _use(position: Position, seat: int, move: Move, act: Act) -> str:
    """A card is explained by its result, or by its text if that comes later."""
    cost, lasts = turns.cost_of(position, act), act.source is None and act.card and act.card.kind == "ready spell"
    action = "your main action" if cost.main else "a side action" if cost.side else "no action"
    spent, held = len(cost.dice), len(position.players[seat].dice)
    dice = f"{spent} of your {held} dice" if spent < held else "your last die" if held == 1 else "all your dice"
    price = f"It takes {listed([action, *[dice] * bool(spent), *['a discard'] * cost.discard])}."
    if lasts and act.card:
        text = " ".join(ability.text for ability in act.card.abilities if ability.effects)
        return f"A ready spell stays, so the sooner it is out the more you get from it. This one says: {text} {price}"
    if not changes(position, _played_out(position, seat, move)[0], seat):
        return f"{act.ability.text} {price}".strip()
    card = act.card if act.source is None else None
    is_for_its_text = card and card.kind == "alteration" and not card.life and card.abilities
    later = f" {card.abilities[0].text}" if card and is_for_its_text else ""
    return f"{_outcome(position, seat, move, act)}{later} {price}"


def _wanted(position: Position, seat: int) -> str:
    """What the dice cannot pay for as they lie, or nothing."""
    wishes = turns.wishes(position, seat)
    if not wishes:
        return ""
    die, act = wishes[0]
    cost = listed(tallied(turns.cost_of(position, act).dice))
    return f"{act.name} costs {cost}, and the {die.kind} die that you have for it shows its {die.face} face."


def _turning_dice(position: Position, seat: int, move: Move, answer: Any) -> str:
    means = "Each card that you discard turns one die" if move == "meditate" else f"{answer.name} turns dice"
    need = _wanted(position, seat) or "A power face pays for any symbol of its kind, and for the dice power."
    return f"{need} {means} to the face you choose."


def _pass(position: Position, seat: int, move: Move, answer: Any) -> str:
    assert position.asked
    idle = not any(isinstance(option, Act) and option.ability.cost.main for option in position.asked.options.values())
    if idle and "attack phoenixborn" not in position.asked.options:
        why = "You have no main action left to pay for, and no unit that can attack."
    else:
        why = f"No play or attack gains more now than waiting does. {_against_attacking(position, seat)}".strip()
    rival = NAMES[1 - seat]
    then = (
        f"{rival} has passed too, so the round ends." if position.passes else f"If {rival} acts, you get another turn."
    )
    return f"{why} {then}"


def _against_attacking(position: Position, seat: int) -> str:
    """What the likeliest attack would cost: in the attack itself or, if that goes well, after it."""
    attack = next((option for option in heuristics.ranked(position) if option.startswith("attack")), None)
    if attack is None:
        return ""
    end, _, theirs = _played_out(position, seat, attack)
    if worth.of_position(end, seat) <= worth.of_position(position, seat):
        defence = _defence(seat, theirs)
        return f"In an attack, {defence + ', and ' if defence else ''}{_changes_in_words(position, end, seat)}."
    if any(not unit.exhaustion and values.attack(position, unit) for unit in position.units(1 - seat)):
        return f"An attack would exhaust your attackers, which could then not block {NAMES[1 - seat]}'s."
    return "An attack looks good at first, but not once what follows it is counted."


def _end_turn(position: Position, seat: int, move: Move, answer: Any) -> str:
    if not position.sides_left:
        return "Both of your actions are spent."
    return "Your main action is spent, and no side action is worth its dice or cards now."


def _first_five(position: Position, seat: int, move: Move, card: DuelCard | bool) -> str:
    if not isinstance(card, DuelCard):
        return "You have your five."
    if card in position.players[seat].first_five:
        return "It is in the First Five of your deck list."
    dice = sum(len(pick.cost.dice) for pick in (*position.players[seat].picked, card))
    if card.summons and card.kind == "ready spell":
        why = f"It can summon {card.summons[0]} in every round, so it is best had from the first."
    elif card.kind == "ally":
        why = _why_ally(card)
    elif card.kind == "ready spell":
        why = "A ready spell stays in play, so it is best had from the first round."
    else:
        why = "It gives your spare dice something to do in the first round."
    return f"{why} Your picks then take {dice} of your {POOL_SIZE} dice to play." if dice else why


def _why_ally(card: DuelCard) -> str:
    """An ally is picked for its numbers or, if it has no attack, for its text."""
    if card.attack or not card.abilities:
        return f"An ally with attack {card.attack} and life {card.life} can attack or block in the first round."
    return f"This ally has no attack, and is picked for what its text does: {card.abilities[0].text}"


def _first_player(position: Position, seat: int, move: Move, first: int) -> str:
    gain = "you can summon and attack first" if first == seat else f"you see what {NAMES[first]} does before you act"
    return f"This way {gain}. The first player token changes hands after each round."


def _prepare(position: Position, seat: int, move: Move, card: DuelCard | bool) -> str:
    player = position.players[seat]
    if isinstance(card, DuelCard):
        return f"{_why_spare(position, seat, card)}, and you draw a new card for it."
    draws, pile = max(0, HAND_SIZE - len(player.hand) + len(player.picked)), len(player.pile)
    if not redrawing.can_replace_a_card(position, seat):
        return f"Your draw pile is down to {pile}, and each card that you cannot draw costs 1 life. Keep the rest."
    if draws:
        return f"Keep the rest. You draw {counted(draws, 'card')}, from a pile of {pile}."
    if position.round == 1:
        return "These are the cards that you chose to begin with, and a discard brings fatigue nearer."
    return "Every card in your hand has its use, and a discard brings fatigue nearer."


def _why_spare(position: Position, seat: int, card: DuelCard) -> str:
    if card.kind == "reaction spell" and (lack := redrawing.what_it_lacks(position, seat, card)):
        return f"{card} needs {lack}"
    if card.kind == "reaction spell":
        return f"You can play only one reaction spell in a turn, so {card} can go"
    return f"{card} would do little on this board"


def _discard(position: Position, seat: int, move: Move, answer: Any) -> str:
    return f"Of your cards, {answer} would do the least on this board."


def _pay(position: Position, seat: int, move: Move, answer: Any) -> str:
    if isinstance(answer, DuelCard):
        return _discard(position, seat, move, answer)
    has_more = len(answer) < len(position.players[seat].dice)
    rest = "and keeps your other dice for later" if has_more else "which is all that you have"
    return f"This spends {listed(tallied(answer))}, {rest}."


def _meditate(position: Position, seat: int, move: Move, answer: Any) -> str:
    if answer is False:
        return "You have discarded enough to turn the dice that you need."
    if answer == "top":
        return f"The top card costs you nothing in hand, and leaves {len(position.players[seat].pile) - 1} in the pile."
    return "You can spare that spell." if isinstance(answer, int) else _discard(position, seat, move, answer)


def _turn_dice(position: Position, seat: int, move: Move, answer: Any) -> str:
    if answer is False:
        return "No more dice need turning, or can be turned."
    wish = next((wish for wish in turns.wishes(position, seat) if wish.die == answer[0]), None)
    why = f"That helps to pay for {wish.act.title}. " if wish else ""
    return f"{why}A power face pays for any symbol of its kind, and for the dice power."


def _exhaust_dice(position: Position, seat: int, move: Move, answer: Any) -> str:
    if answer:
        return "An exhausted die is rolled again, and four of its six faces are better than a basic."
    return "The dice that you keep will show the same faces in the next round."


def _order(position: Position, seat: int, move: Move, answer: Any) -> str:
    return f"In this order, {_changes_in_words(position, _played_out(position, seat, move)[0], seat)}."


Explainer = Callable[[Position, int, Move, Any], str]
_EXPLAINERS: dict[str, Explainer] = {
    "first five": _first_five,
    "first player": _first_player,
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
_ACTIONS: dict[str, Explainer] = {"pass": _pass, "end turn": _end_turn, "meditate": _turning_dice}
_RULES = {
    "pass": turn.PASS.id,
    "meditate": meditation.MEDITATE.id,
    "attack phoenixborn": "ASH-ATTACK-PB",
    "attack unit": "ASH-ATTACK-UNIT",
}
