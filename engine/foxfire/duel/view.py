"""What a player of Ashes may know."""

from dataclasses import dataclass
from typing import NamedTuple

from foxfire.core.errors import FoxfireError
from foxfire.core.seats import NAMES
from foxfire.core.view import View
from foxfire.core.words import counted
from foxfire.duel.dice import Dice
from foxfire.duel.flow.damage import Settle
from foxfire.duel.flow.tasks import KINDS, Question, Simultaneous, Task
from foxfire.duel.model import values
from foxfire.duel.model.card_set import CardSet, card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import Attack, Phase, Piece, Pile, Position
from foxfire.duel.notation import lists, moves
from foxfire.duel.notation.described import Described


class InPlay(NamedTuple):
    """A card in play, with its values and the names of its abilities as they are now. `seat` controls it."""

    id: int
    card: DuelCard
    label: str
    seat: int
    owner: int
    wounds: int
    exhaustion: int
    status: int
    charms: int
    alterations: tuple["InPlay", ...]
    attack: int
    life: int
    recover: int
    abilities: tuple[str, ...]
    destroyed: bool
    copy_of: DuelCard | None = None
    """In Reborn, the card whose text and values Strange Copy has given it for this turn."""
    gazed: bool = False
    """In Reborn, whether Gaze keeps it from blocking and guarding in this turn."""

    def __repr__(self) -> str:
        return str(self._described()).replace(self.card, self.label, 1)

    def _described(self) -> Described:
        return Described(
            self.card,
            theirs=self.owner != self.seat,
            wounds=self.wounds,
            exhaustion=self.exhaustion,
            status=self.status,
            charms=self.charms,
            alterations=tuple(alteration._described() for alteration in self.alterations),
        )


class Side(NamedTuple):
    """All that is one seat's. The fields from `hand` to `first_five` are None for a viewer who may not know them."""

    phoenixborn: InPlay
    units: tuple[InPlay, ...]
    spells: tuple[InPlay, ...]
    dice: Dice
    exhausted: tuple[str, ...]
    discard: Pile
    removed: Pile
    playing: Pile
    known: Pile
    reacted: bool
    hand_size: int
    pile_size: int
    conjuration_size: int
    hand: Pile | None = None
    pile: Pile | None = None
    conjurations: Pile | None = None
    picked: Pile | None = None
    first_five: Pile | None = None
    guarded: bool = False
    """In Reborn, whether the Phoenixborn has guarded in this round."""
    screamed: bool = False
    """In Reborn, whether it has used Screams of the Departed in this turn."""


class Internals(NamedTuple):
    """The engine's own form of the public facts, from which `imagine` builds a state."""

    pieces: tuple[Piece, ...]
    last_id: int
    stack: tuple[Task, ...]
    hits: tuple[Simultaneous, ...]
    windows: tuple[Task, ...]


def in_play(position: Position, piece: Piece) -> InPlay:
    """A piece, with all that is worked out from the board."""
    names = [values.added_up(position, piece, ability).name for ability in values.abilities(position, piece)]
    return InPlay(
        id=piece.id,
        card=piece.card,
        label=piece.label,
        seat=piece.seat,
        owner=piece.owner,
        wounds=piece.wounds,
        exhaustion=piece.exhaustion,
        status=piece.status,
        charms=piece.charms,
        alterations=tuple(in_play(position, alteration) for alteration in position.present(piece.alterations)),
        attack=values.attack(position, piece),
        life=values.life(position, piece),
        recover=values.recover(position, piece),
        abilities=tuple(dict.fromkeys(filter(None, names))),
        destroyed=piece.destroyed,
        copy_of=piece.copied.card if piece.copied else None,
        gazed=piece.gazed,
    )


def side(position: Position, seat: int, with_secrets: bool) -> Side:
    """One seat's things."""
    own = position.players[seat]
    seen = Side(
        phoenixborn=in_play(position, position.phoenixborn(seat)),
        units=tuple(in_play(position, unit) for unit in position.units(seat)),
        spells=tuple(in_play(position, spell) for spell in position.spells(seat)),
        dice=own.dice,
        exhausted=own.exhausted,
        discard=own.discard,
        removed=own.removed,
        playing=own.playing,
        known=own.known,
        reacted=own.reacted,
        hand_size=len(own.hand),
        pile_size=len(own.pile),
        conjuration_size=len(own.conjurations),
        guarded=position.phoenixborn(seat).guarded,
        screamed=position.phoenixborn(seat).used,
    )
    if not with_secrets:
        return seen
    pile = tuple(sorted(own.pile))
    return seen._replace(
        hand=own.hand, pile=pile, conjurations=own.conjurations, picked=own.picked, first_five=own.first_five
    )


def waiting(position: Position) -> tuple[str, ...]:
    """The effects in progress, in words. What a resolving card has caused comes where that card ends."""
    caused = [line for task in (*position.hits, *position.windows) for line in task.words(position)]
    lines: list[str] = []
    for task in position.stack:
        if isinstance(task, Settle):
            lines, caused = lines + caused, []
        if (words := task.words(position)) != lines[-1:]:
            lines += words
    return (*lines, *caused)


class OnTable:
    """The cards in play by their labels, for a state or a view."""

    __slots__ = ()

    @property
    def _sides(self) -> tuple[Side, ...]:
        raise NotImplementedError

    @property
    def _card_set(self) -> CardSet:
        raise NotImplementedError

    @property
    def pieces(self) -> tuple[InPlay, ...]:
        """Every card in play, alterations included."""
        cards = [piece for side in self._sides for piece in (side.phoenixborn, *side.units, *side.spells)]
        return tuple(piece for card in cards for piece in (card, *card.alterations))

    def piece(self, label: str) -> InPlay:
        """The card in play with this label, such as "Mist Spirit #2"."""
        wanted = moves.label(self._card_set, label)
        for piece in self.pieces:
            if piece.label == wanted:
                return piece
        raise FoxfireError(f"There is no {wanted} in play.")


@dataclass(frozen=True, repr=False)
class DuelView(View, OnTable):
    """The fields are those of `DuelState`. In `players`, the secrets that the viewer may not see are None."""

    players: tuple[Side, ...]
    round: int
    phase: Phase
    turn: int
    first_player: int | None
    main_left: bool
    sides_left: int
    passed: bool
    passes: int
    attack: Attack | None
    question: Question | None
    waiting: tuple[str, ...]
    _internals: Internals

    @property
    def _sides(self) -> tuple[Side, ...]:
        return self.players

    @property
    def _card_set(self) -> CardSet:
        return card_set_of(self.rule_set)

    def _describe(self) -> str:
        lines = [f"{self._card_set.edition.title}. Round {self.round}, {self.phase}."]
        for name, side in zip(NAMES, self.players, strict=True):
            lines += _describe_side(name, side)
        lines += [f"Waiting: {'; '.join(self.waiting)}."] if self.waiting else []
        asked = self.question
        lines.append(f"{NAMES[asked.seat]} to {KINDS[asked.kind][0]}. {asked.why}" if asked else str(self.outcome))
        return "\n".join(lines)


def _describe_side(name: str, side: Side) -> list[str]:
    rows = {
        "Units": ", ".join(f"{unit!r} {unit.attack}/{unit.life}" for unit in side.units),
        "Spells": ", ".join(map(repr, side.spells)),
        "Dice": lists.write(side.dice),
        "Hand": counted(side.hand_size, "card") if side.hand is None else lists.write(side.hand),
        "Discards": lists.write(side.discard),
    }
    head = f"{name}: {side.phoenixborn!r}, life {side.phoenixborn.life}. Draw pile: {side.pile_size}."
    return [head, *(f"  {title}: {text}" for title, text in rows.items() if text)]
