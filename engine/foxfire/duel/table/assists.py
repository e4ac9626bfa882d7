"""What a table does for the player: it asks, warns, makes the routine choices, and offers ways round and back."""

from collections.abc import Callable
from itertools import combinations

from foxfire.core.hooks.table import Control, Shortcut
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import Move, listed
from foxfire.duel.dice import Dice, match
from foxfire.duel.flow import leaving, loop, meditation
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import Position, minus
from foxfire.duel.notation import moves
from foxfire.duel.table.offers import offers, with_its_last_ability
from foxfire.duel.view import DuelView, Side

_DOING = {
    "first five": "choosing a First Five",
    "first player": "choosing who goes first",
    "prepare": "choosing what to discard",
    "turn": "choosing an action",
    "way": "choosing how to pay for {}",
    "pay": "paying for {}",
    "target": "choosing a target for {}",
    "host": "choosing a unit for {}",
    "take": "taking a card",
    "discard": "choosing a card to discard",
    "respond": "deciding whether to respond",
    "order": "choosing what comes first",
    "meditate": "meditating",
    "turn dice": "turning dice",
    "attackers": "choosing attackers",
    "attack target": "choosing a unit to attack",
    "pause": "attacking",
    "block": "choosing blockers",
    "guard": "deciding whether to guard {}",
    "counter": "deciding whether {} counters",
    "split": "sharing out the counter damage",
    "exhaust dice": "choosing dice to roll again",
}
_HOW = {
    "meditate": "Tap a card in hand, a ready spell or the draw pile.",
    "turn dice": "Tap a die, then its new face.",
    "order": "Tap its card, or resolve all.",
    "block": "Tap the blocker.",
    "guard": "Tap the guard.",
}
_UNFINISHED = {
    **dict.fromkeys(("way", "pay"), "payment"),
    **dict.fromkeys(("target", "host"), "play"),
    **dict.fromkeys(("attackers", "attack target"), "attack"),
}


def prompt(view: DuelView) -> str:
    """What is asked, and why."""
    if view.question is None:
        return ""
    # Both players may know the question. Only the one who is asked has its answers, so only they are told these.
    if _kind(view) == "respond" and view.question.rule != leaving.RESPARK.id and view.legal_moves():
        why, responses = view.question.why.removesuffix("."), _responses(view)
        return f"{why} with {listed(responses, 'or')}." if responses else f"{why}, but have nothing to respond with."
    if _kind(view) == "first five" and (five := _own(view).first_five):
        return f"{view.question.why} Your list has {listed(five)}."
    return f"{view.question.why} {_HOW.get(_kind(view), '')}".strip()


def waiting(view: DuelView) -> str:
    """What the seat to act is doing."""
    source = view.question and view.question.source
    return _DOING.get(_kind(view), "making a choice for {}").format(source or "a dice power")


def controls(view: DuelView) -> list[Control]:
    """The moves on offer, with a warning on one that would waste something."""
    return [Control(offer.move, offer.label, _warning(view, offer.move)) for offer in offers(view)]


def is_settled(view: DuelView) -> bool:
    """Whether nothing is in progress."""
    return _kind(view) in ("turn", "first five", "first player", "prepare", "exhaust dice")


def is_out_of_turn(view: DuelView) -> bool:
    """Whether the seat to act is asked outside a turn of its own."""
    return view.phase != "turns" or view.to_act != view.turn


def is_secret(view: DuelView) -> bool:
    """Whether the number of answers depends on hidden cards."""
    owes_a_card = bool(view.question and view.question.cost and not view.question.cost.dice)
    return owes_a_card or _kind(view) in ("first five", "prepare", "respond", "take", "discard")


def unfinished(view: DuelView) -> str:
    """What has been begun, and can be backed out of."""
    if _kind(view) == "target" and view.log[-1].seen_by is not None:
        return ""  # in Reborn, a card may have been drawn before its target is named
    return (
        "meditation"
        if view.question and view.question.rule == meditation.MEDITATE.id
        else _UNFINISHED.get(_kind(view), "")
    )


def automatic(view: DuelView) -> str | None:
    """The only thing to do. Passing is left to the player, or a game with nothing left in it would play itself."""
    legal = view.legal_moves()
    if moves.PAY in legal:
        return moves.PAY if len(_payments(view)) == 1 else None
    return legal[0] if len(legal) == 1 and legal[0] != "pass" else None


def suggested(view: DuelView) -> str | None:
    """Dice to pay with: the lowest faces, and of those, the ones that leave the most cards affordable."""
    if moves.PAY not in view.legal_moves():
        return None
    side = _own(view)
    lowest = match(side.dice, _owed(view)).spent
    abilities = [
        text for piece in (side.phoenixborn, *side.spells) if not piece.exhaustion for text in piece.card.abilities
    ]
    wanted = [card.cost.dice for card in side.hand or ()] + [ability.cost.dice for ability in abilities]

    def loss(payment: Dice) -> tuple[int, int, bool]:
        left = minus(side.dice, *payment)
        unaffordable = sum(bool(match(left, symbols).unpaid) for symbols in wanted)
        return sum(die.rank for die in payment), unaffordable, sorted(payment) != sorted(lowest)

    best = min(_payments(view), key=loss)
    return moves.PAY if sorted(best) == sorted(lowest) else f"pay {match(best, _owed(view)).spent[0]}"


def shortcuts(view: DuelView) -> list[Shortcut]:
    """The usual sets, each in one tap."""
    legal = [move for move in view.legal_moves() if move != moves.DONE]
    if not legal:
        return []
    side = _own(view)
    if _kind(view) == "first five":
        five = side.first_five or card_set_of(view.rule_set).own_deck(side.phoenixborn.card).first_five
        picked, label = side.picked or (), "Take your list's five" if side.first_five else "Take the suggested five"
        picks = [f"pick {card}" for card in five if card not in picked]
        if set(picked) <= set(five) and set(picks) <= set(legal):
            return [Shortcut("suggested five", label, (*picks, moves.DONE))]
    takes_many = view._card_set.edition.can_gang_up or (view.attack and view.attack.kind == "phoenixborn")
    if _kind(view) == "attackers" and takes_many and len(legal) > 1:
        return [Shortcut("send all", "Attack with all", (*legal, moves.DONE))]
    if _kind(view) == "exhaust dice" and len(side.dice) > 1:
        return [Shortcut("exhaust all", "Roll them all again", (*(f"exhaust {die}" for die in side.dice), moves.DONE))]
    return []


def unfold(start: Position, move: Move, step: Step, show: Callable[[Position], None]) -> None:
    """Make a move one task at a time, for slow motion. Nobody is asked anything in the positions that are shown."""

    def watch(position: Position) -> None:
        snapshot = position.copy(step)
        snapshot.asked = None
        show(snapshot)

    loop.answer(start.copy(step), move, watch)


def _kind(view: DuelView) -> str:
    return view.question.kind if view.question else ""


def _own(view: DuelView) -> Side:
    return view.players[view.to_act or 0]


def _responses(view: DuelView) -> list[str]:
    """What the viewer can respond with, such as "Redirect from your hand" or "Blue Jaguar's Gaze 1"."""
    legal = view.legal_moves()
    responses = [f"{card} from your hand" for card in _own(view).hand or () if f"play {card}" in legal]
    for piece in view.pieces:
        if f"use {piece.label}" in legal:
            names = [ability.name for ability in piece.card._triggers if ability.optional and ability.name]
            responses.append(f"{piece.card}'s {names[0]}" if len(names) == 1 else piece.card)
    in_play = {f"use {piece.label}" for piece in view.pieces}
    aside = [move.removeprefix("use ") for move in legal if move.startswith("use ") and move not in in_play]
    responses += [with_its_last_ability(view, label) for label in aside]
    return list(dict.fromkeys(responses))


def _owed(view: DuelView) -> Dice:
    return view.question.cost.dice if view.question and view.question.cost else ()


def _payments(view: DuelView) -> list[Dice]:
    """Every different handful of dice that pays what is owed."""
    handfuls = dict.fromkeys(combinations(_own(view).dice, len(_owed(view))))
    return [handful for handful in handfuls if not match(handful, _owed(view)).unpaid]


def _warning(view: DuelView, move: str) -> str:
    other = NAMES[1 - view.turn]
    if move.startswith("play ") and move in view.legal_moves() and (row := _full_row(view, move)):
        return f"Your {row} is full, so this card would go straight to your discard pile."
    if move == "pass" and (left := _useful(view, main=True)):
        ending = (
            f"{other} has passed, so this ends the round" if view.passes else f"If {other} passes too, the round ends"
        )
        return f"You could still {left}. {ending}."
    if move == "end turn" and view.passed and view.passes and (left := _useful(view, main=False)):
        return f"You could still {left}. You have both passed, so this ends the round."
    return ""


def _full_row(view: DuelView, move: str) -> str:
    """The row that has no slot for the card that a move plays, if any."""
    side, card = _own(view), view._card_set.card(move.removeprefix("play "))
    slots = side.phoenixborn.card
    if card.is_unit and len(side.units) >= slots.battlefield:
        return "battlefield"
    names = {card, *(spell.card for spell in side.spells)}
    return "spellboard" if card.kind == "ready spell" and len(names) > slots.spellboard else ""


def _useful(view: DuelView, main: bool) -> str:
    """A few of the plays left for the main action, or of the cards in hand for a side action."""
    side, legal = _own(view), view.legal_moves()
    plays = [f"play {card}" for card in side.hand or () if card.cost.main == main and f"play {card}" in legal]
    if main:
        usable = (
            piece for piece in (side.phoenixborn, *side.spells, *side.units) if _is_worth_a_turn(piece.card, side)
        )
        plays += (f"use {piece.card}" for piece in usable if f"use {piece.label}" in legal)
    left = list(dict.fromkeys(plays))[:3]
    if main and any(unit.attack and not unit.exhaustion for unit in side.units):
        left.append("attack")
    return listed(left, "or") if left else ""


def _is_worth_a_turn(card: DuelCard, side: Side) -> bool:
    """A summon is of no use without a conjuration, and a free slot of your own unless it goes to a target player."""
    if not (card._use and card._use.cost.main):
        return False
    has_room = len(side.units) < side.phoenixborn.card.battlefield or any(
        target.is_player for target in card._use.targets
    )
    return not card.summons or (has_room and any(unit.name in (side.conjurations or ()) for unit in card.summons))
