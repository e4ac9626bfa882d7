"""A turn: what may be done in it, why the rest may not, and how it ends."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, attack, casting, meditation, paying, tasks
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import Cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position
from foxfire.duel.notation.moves import move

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

    def ask(self, position: Position) -> Ask | None:
        seat, player = position.turn, position.players[position.turn]
        options: Options = {}
        for held in dict.fromkeys(player.hand):
            if held.kind != "reaction spell" and paying.can_pay(position, seat, held.cost):
                act = Act(seat, held._play, held)
                if not _why_no_room(position, act):
                    options[move("play", held)] = act
        options |= activating.usable(position)
        if position.sides_left:
            for die in player.dice:
                if die.face == "power":
                    options[move("use", die)] = Act(seat, position.card_set.powers[die.kind], None)
            if meditation.is_possible(position):
                options[move("meditate")] = "meditate"
        others = (
            [f"attack {kind}" for kind in attack.possible(position)] + ["pass"] if position.main_left else ["end turn"]
        )
        options |= {move(action): action for action in others}
        return tasks.ask(seat, "turn", _what_is_left(position), book.TURN, options)

    def run(self, position: Position, answer: Any) -> None:
        if answer == "end turn":
            position.edition.end_turn(position)
            return
        position.push(self)
        if isinstance(answer, Act):
            casting.announce(position, answer)
        elif answer == "meditate":
            meditation.begin(position)
        elif answer == "pass":
            position.main_left, position.passed = False, True
            position.log(PASS, "{0} passes, as the main action.", NAMES[position.turn])
        else:
            attack.begin(position, answer.removeprefix("attack "))

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        who = NAMES[position.turn]
        if form == "play {}":
            return _refuse_play(position, position.card_set.card(names[0]))
        if form == "use {}":
            return activating.refuse_use(position, names[0])
        if form == "end turn":
            return ruling(book.TURN, "{0} must take a main action first, even if it is to pass.", who)
        if form == "meditate":
            return paying.why_action_is_spent(position, _SIDE) or ruling(
                book.GAP_MISC, "{0} has no card to discard.", who
            )
        return paying.why_action_is_spent(position, _MAIN) or attack.why_impossible(position)


TURN = Turn()


def start(position: Position, seat: int) -> None:
    """Give a seat a fresh turn."""
    position.turn, position.main_left, position.sides_left, position.passed = seat, True, 1, False
    position.log(book.TURN, "It is {0}'s turn.", NAMES[seat])
    position.push(TURN)


def end(position: Position) -> None:
    """End the turn. If no other follows, the Recovery phase is next on the stack."""
    for piece in list(position.pieces.values()):
        if piece.boost or piece.bypass or piece.is_new or piece.gazed or piece.used:
            position.change(piece, boost=0, bypass=False, is_new=False, gazed=False, used=False)
    for player in position.players:
        player.reacted = False
    if position.passed and position.passes:
        position.log(PASS, "Both players have passed, one after the other, so the Player Turns phase ends.")
    else:
        position.passes = int(position.passed)
        start(position, 1 - position.turn)


def _what_is_left(position: Position) -> str:
    if position.main_left:
        return "Take your main action" + (", and a side action if you like." if position.sides_left else ".")
    return "Take a side action, or end your turn." if position.sides_left else "Both actions are spent. End your turn."


def _why_no_room(position: Position, act: Act) -> Ruling | None:
    """Why a card from hand has nowhere to go."""
    played = act.card
    assert played
    if full := position.edition.why_no_room(position, act):
        return full
    if played._hosts and not casting.hosts(position, act):
        if immune := casting.candidates(position, act, played._hosts):
            return casting.why_not_choosable(position, act, played._hosts, immune[0].label, book.ALTERATION)
        return ruling(book.GAP_NOTARGET, "{0} needs {1} to attach to, and there is none.", played, played._hosts.words)
    return None


def _refuse_play(position: Position, played: DuelCard) -> Ruling | None:
    seat, act = position.turn, Act(position.turn, played._play, played)
    if played not in position.players[seat].hand:
        return tasks.not_held(seat, played)
    if played.kind == "reaction spell":
        if position.players[seat].reacted:
            return ruling(book.REACTLIMIT, "{0} has played a reaction spell in this turn already.", NAMES[seat])
        return ruling(book.REACTION, "{0} is a reaction spell: it waits for its event.", played)
    return (
        paying.why_action_is_spent(position, played.cost)
        or _why_no_room(position, act)
        or paying.why_unpayable(position, act, played.cost)
    )
