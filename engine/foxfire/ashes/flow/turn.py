"""A turn: what may be done in it, why the rest may not, and how it ends."""

from dataclasses import dataclass
from typing import Any

from foxfire.ashes import book
from foxfire.ashes.flow import activating, attack, casting, meditation, paying, tasks
from foxfire.ashes.flow.tasks import Ask, Options, Task
from foxfire.ashes.model import values
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.costs import Cost
from foxfire.ashes.model.events import Act
from foxfire.ashes.model.position import Layout
from foxfire.ashes.notation.moves import move
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES

_MAIN, _SIDE = Cost(main=True), Cost(side=True)


PASS = Rule(
    "ASH-PASS",
    book.ON_THE_ROUND,
    "You can always pass as your main action, and still take a side action. Two passes in a row end the Player Turns "
    "phase. If your opponent does not pass too, you play on as usual.",
    "community",
    "two sources",
    source="ARR 4.2, 12.1; reviews",
)


@dataclass(frozen=True)
class Turn(Task):
    """Nothing is in progress, and the active player chooses what to do."""

    def ask(self, at: Layout) -> Ask | None:
        seat, player = at.turn, at.players[at.turn]
        options: Options = {}
        for held in dict.fromkeys(player.hand):
            if held.kind != "reaction spell" and paying.can_pay(at, seat, held.cost):
                act = Act(seat, held._play, held)
                if not _no_place(at, act):
                    options[move("play", held)] = act
        options |= activating.usable(at)
        if at.sides_left:
            for die in player.dice:
                if die.face == "power":
                    options[move("use", die)] = Act(seat, at.card_set.powers[die.kind], None)
            if meditation.is_possible(at):
                options[move("meditate")] = "meditate"
        others = [f"attack {kind}" for kind in attack.possible(at)] + ["pass"] if at.main_left else ["end turn"]
        options |= {move(action): action for action in others}
        return tasks.ask(seat, "turn", _what_is_left(at), book.TURN, options)

    def run(self, at: Layout, answer: Any) -> None:
        if answer == "end turn":
            _end(at)
            return
        at.push(self)
        if isinstance(answer, Act):
            casting.announce(at, answer)
        elif answer == "meditate":
            meditation.begin(at)
        elif answer == "pass":
            at.main_left, at.passed = False, True
            at.log(PASS, "{0} passes, as the main action.", NAMES[at.turn])
        else:
            attack.begin(at, answer.removeprefix("attack "))

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        who = NAMES[at.turn]
        if form == "play {}":
            return _refuse_play(at, at.card_set.card(names[0]))
        if form == "use {}":
            return activating.refuse_use(at, names[0])
        if form == "end turn":
            return ruling(book.TURN, "{0} must take a main action first, even if it is to pass.", who)
        if form == "meditate":
            return paying.spent_action(at, _SIDE) or ruling(book.GAP_MISC, "{0} has no card to discard.", who)
        return paying.spent_action(at, _MAIN) or attack.why_impossible(at)


TURN = Turn()


def start(at: Layout, seat: int) -> None:
    """Give a seat a fresh turn."""
    at.turn, at.main_left, at.sides_left, at.passed = seat, True, 1, False
    at.log(book.TURN, "It is {0}'s turn.", NAMES[seat])
    at.push(TURN)


def _end(at: Layout) -> None:
    """End the turn. If no other follows, the Recovery phase is next on the stack."""
    for piece in list(at.pieces.values()):
        if piece.boost or piece.bypass or piece.is_new:
            at.change(piece, boost=0, bypass=False, is_new=False)
    for player in at.players:
        player.reacted = False
    if at.passed and at.passes:
        at.log(PASS, "Both players have passed, one after the other, so the Player Turns phase ends.")
    else:
        at.passes = int(at.passed)
        start(at, 1 - at.turn)


def _what_is_left(at: Layout) -> str:
    if at.main_left:
        return "Take your main action" + (", and a side action if you like." if at.sides_left else ".")
    return "Take a side action, or end your turn." if at.sides_left else "Both actions are spent. End your turn."


GAP_FULL = Rule(
    "ASH-GAP-FULL",
    book.ON_GAPS,
    "You cannot play an ally or Strange Copy onto a full battlefield, nor a new ready spell onto a full spellboard. "
    "You cannot discard a unit to make room.",
    "house",
)


def _no_place(at: Layout, act: Act) -> Ruling | None:
    """Why a card from hand has nowhere to go."""
    played, who, phoenixborn = act.card, NAMES[act.seat], at.phoenixborn(act.seat).card
    assert played
    if played.is_unit and not values.has_room(at, act.seat):
        return ruling(GAP_FULL, "{0}'s battlefield is full: all {1} slots are taken.", who, phoenixborn.battlefield)
    if (
        played.kind == "ready spell"
        and len({played, *(spell.card for spell in at.spells(act.seat))}) > phoenixborn.spellboard
    ):
        return ruling(GAP_FULL, "{0}'s spellboard is full: all {1} slots are taken.", who, phoenixborn.spellboard)
    if played._hosts and not casting.hosts(at, act):
        if immune := casting.candidates(at, act, played._hosts):
            return casting.unfit(at, act, played._hosts, immune[0].label, book.ALTERATION)
        return ruling(book.GAP_NOTARGET, "{0} needs {1} to attach to, and there is none.", played, played._hosts.words)
    return None


def _refuse_play(at: Layout, played: AshesCard) -> Ruling | None:
    seat, act = at.turn, Act(at.turn, played._play, played)
    if played not in at.players[seat].hand:
        return tasks.not_held(seat, played)
    if played.kind == "reaction spell":
        if at.players[seat].reacted:
            return ruling(book.REACTLIMIT, "{0} has played a reaction spell in this turn already.", NAMES[seat])
        return ruling(book.REACTION, "{0} is a reaction spell: it waits for its event.", played)
    return paying.spent_action(at, played.cost) or _no_place(at, act) or paying.obstacle(at, act, played.cost)
