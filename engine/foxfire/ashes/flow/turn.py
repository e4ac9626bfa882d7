"""A turn: what may be done in it, why the rest may not, and how it ends."""

from dataclasses import dataclass
from typing import Any

from foxfire.ashes import book, dice
from foxfire.ashes.flow import attack, casting, meditation, paying, rounds, tasks
from foxfire.ashes.flow.tasks import Ask, Options, Task
from foxfire.ashes.model import piles, values
from foxfire.ashes.model.abilities import Ability
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.costs import Cost
from foxfire.ashes.model.events import Act
from foxfire.ashes.model.position import Layout, Piece
from foxfire.ashes.notation.moves import move
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES

_MAIN, _SIDE = Cost(main=True), Cost(side=True)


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
        options |= usable(at)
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
            announce(at, answer)
        elif answer == "meditate":
            meditation.begin(at)
        elif answer == "pass":
            at.main_left, at.passed = False, True
            at.log(book.PASS, "{0} passes, as the main action.", NAMES[at.turn])
        else:
            attack.begin(at, answer.removeprefix("attack "))

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        who = NAMES[at.turn]
        if form == "play {}":
            return _refuse_play(at, at.card_set.card(names[0]))
        if form == "use {}":
            return refuse_use(at, names[0])
        if form == "end turn":
            return ruling(book.TURN, "{0} must take a main action first, even if it is to pass.", who)
        if form == "meditate":
            return paying.spent_action(at, _SIDE) or ruling(book.GAP_MISC, "{0} has no card to discard.", who)
        return paying.spent_action(at, _MAIN) or attack.why_impossible(at)


TURN = Turn()


def usable(at: Layout, only_free: bool = False) -> Options:
    """The moves that use an ability of a card that the active player has in play."""
    options: Options = {}
    for piece in at.pieces.values():
        ability = piece.card._use
        if ability is None or piece.seat != at.turn or (only_free and ability.timing != "free"):
            continue
        if values.works(at, piece, ability) and (piece.status or not ability.needs_status):
            act = Act(at.turn, ability, piece.card, piece)
            if paying.ways(at, act):
                options[move("use", piece.label)] = act
    return options


def announce(at: Layout, act: Act) -> None:
    """Begin to play a card from hand, or to use an ability or a dice power."""
    if act.source is None and act.card:
        player = at.players[act.seat]
        piles.from_hand(player, act.card)
        player.playing += (act.card,)
    elif act.source and act.source.exhaustion:
        at.log(book.INEXHAUSTIBLE, "{0} works although the card is exhausted.", act.name)
    at.push(casting.Use(act))


def start(at: Layout, seat: int) -> None:
    """Give a seat a fresh turn."""
    at.turn, at.main_left, at.sides_left, at.passed = seat, True, 1, False
    at.log(book.TURN, "It is {0}'s turn.", NAMES[seat])
    at.push(TURN)


def _end(at: Layout) -> None:
    for piece in list(at.pieces.values()):
        if piece.boost or piece.bypass or piece.is_new:
            at.change(piece, boost=0, bypass=False, is_new=False)
    for player in at.players:
        player.reacted = False
    if at.passed and at.passes:
        at.log(book.PASS, "Both players have passed, one after the other, so the Player Turns phase ends.")
        at.push(rounds.Recover())
    else:
        at.passes = int(at.passed)
        start(at, 1 - at.turn)


def _what_is_left(at: Layout) -> str:
    if at.main_left:
        return "Take your main action" + (", and a side action if you like." if at.sides_left else ".")
    return "Take a side action, or end your turn." if at.sides_left else "Both actions are spent. End your turn."


def _no_place(at: Layout, act: Act) -> Ruling | None:
    """Why a card from hand has nowhere to go."""
    played, who, phoenixborn = act.card, NAMES[act.seat], at.phoenixborn(act.seat).card
    assert played
    if played.is_unit and not values.has_room(at, act.seat):
        return ruling(
            book.GAP_FULL, "{0}'s battlefield is full: all {1} slots are taken.", who, phoenixborn.battlefield
        )
    if (
        played.kind == "ready spell"
        and len({played, *(spell.card for spell in at.spells(act.seat))}) > phoenixborn.spellboard
    ):
        return ruling(book.GAP_FULL, "{0}'s spellboard is full: all {1} slots are taken.", who, phoenixborn.spellboard)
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


def refuse_use(at: Layout, name: str, only_free: bool = False) -> Ruling | None:
    """Why the active player cannot use a card or a die."""
    seat, die, piece = at.turn, dice.find(name), at.labelled(name)
    if not die and (piece is None or piece.seat != seat):
        return not_yours(at, seat, name)
    ability = at.card_set.powers[die.kind] if die else piece and piece.card._use
    if not ability:
        assert piece
        return ruling(piece.card.rule, "{0} has nothing to activate.", piece.label)
    if only_free and ability.timing != "free":
        return ruling(book.ACTIVATED, "That takes an action, so it cannot be used in the middle of an attack.")
    if piece is None:
        not_a_power = ruling(book.DICEPOWER, "Only a die that shows its power face has a power.")
        return (
            paying.obstacle(at, Act(seat, ability, None), ability.cost) if die and die.face == "power" else not_a_power
        )
    if ability.needs_status and not piece.status:
        return ruling(piece.card.rule, "{0} has no status token to spend.", piece.label)
    act = Act(seat, ability, piece.card, piece)
    return silenced(at, piece, ability) or paying.obstacle(at, act, paying.costs(at, act)["normal"])


def not_yours(at: Layout, seat: int, name: str) -> Ruling:
    """Why a seat cannot act with something that it does not have in play."""
    if dice.find(name):
        return ruling(book.DICEPOWER, "A dice power is a side action, for when nothing else is going on.")
    if other := at.labelled(name):
        own = tuple(piece.label for piece in at.pieces.values() if piece.card == other.card and piece.seat == seat)
        template = "{0} is on {1}'s side, so {1} controls it." + (" {2} has {3}." if own else "")
        return ruling(book.CONTROL, template, name, NAMES[other.seat], NAMES[seat], own)
    if name in at.players[seat].hand:
        return ruling(book.ZONES, "{0} is in {1}'s hand, and its text works only in play.", name, NAMES[seat])
    return tasks.not_held(seat, name, "in play")


def silenced(at: Layout, piece: Piece, ability: Ability) -> Ruling | None:
    """Why a piece has lost one of its abilities for now."""
    if piece.exhaustion and not ability.inexhaustible:
        return ruling(book.EXHAUST, "{0} is exhausted, and has lost its text.", piece.label)
    if alteration := values.remover(at, piece, ability):
        return ruling(alteration.card.rule, "{0} has taken that ability from {1}.", alteration.label, piece.label)
    return None
