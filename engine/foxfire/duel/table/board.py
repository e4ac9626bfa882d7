"""All there is to draw of a view. `boards/duel/` in the widgets reads it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.table import assists, faces
from foxfire.duel.table.offers import Place, offers, set_aside
from foxfire.duel.view import DuelView, InPlay, Side

_PHASES = {
    "setup": "Set-up",
    "prepare": "Prepare",
    "turns": "Player Turns",
    "recovery": "Recovery",
    "round end": "End of the round",
}
_SIGNS = {"attack phoenixborn": "main", "attack unit": "main", "pass": "main", "meditate": "side"}
_TRAYS = {
    "first five": ("keep", "Choose your First Five"),
    "take": ("keep", "Take a card"),
    "prepare": ("discard", "Choose any cards to discard"),
    "discard": ("discard", "Discard a card"),
    "meditate": ("meditate", "Meditate: choose what to discard"),
    "turn dice": ("dice", "Turn dice"),
    "exhaust dice": ("dice", "Choose any dice to roll again"),
    "pay": ("dice", "Pay"),
}
"""The questions at which a tap on a card or a die does not play or use it, each with the look and title of its tray."""


def board(view: DuelView) -> Json:
    """Both sides, what is under way between them, and where each move is made."""
    return _Drawing(view).whole()


class _Drawing:
    def __init__(self, view: DuelView) -> None:
        self.view = view
        self.card_set = card_set_of(view.rule_set)
        self.offers = offers(view)
        self.moves: dict[Place | None, list[str]] = defaultdict(list)
        for offer in self.offers:
            self.moves[offer.place].append(offer.move)
        self.shown: set[DuelCard] = set()

    def whole(self) -> Json:
        view, question = self.view, self.view.question
        shortcuts = [shortcut.name for shortcut in assists.shortcuts(view)]
        drawn = {
            "set_up": view.phase == "setup",
            "round": view.round,
            "phase": _PHASES[view.phase],
            "turn": self._turn(),
            "sides": [self._side(seat, side) for seat, side in enumerate(view.players)],
            "playing": self._playing(),
            "owed": faces.cost(question.cost) if question and question.cost else [],
            "waiting": list(view.waiting),
            "offer": self._on_offer(),
            "actions": [{"move": move, "sign": _SIGNS.get(move, "")} for move in (*shortcuts, *self.moves[None])],
            "tray": self._tray(),
            "results": {offer.move: offer.die for offer in self.offers if offer.die},
            "powers": {kind: faces.ability(power) for kind, power in self.card_set.powers.items()},
        }
        return drawn | {"faces": {card.name: faces.face(self.card_set, card) for card in sorted(self.shown)}}

    def _playing(self) -> list[Json]:
        aside = set_aside(self.view)
        return self._held((card for side in self.view.players for card in side.playing), "", _all(aside, "set aside"))

    def _turn(self) -> Json | None:
        view = self.view
        if view.phase != "turns" or view.outcome:
            return None
        if view.passed:
            note = "Both have passed" if view.passes else "Passed"
        else:
            note = f"{NAMES[1 - view.turn]} passed" if view.passes else ""
        return {"seat": view.turn, "main": view.main_left, "sides": view.sides_left, "note": note}

    def _tray(self) -> Json | None:
        question = self.view.question
        if not (self.offers and question and question.kind in _TRAYS):
            return None
        pays_with_a_card = question.kind == "pay" and not (question.cost and question.cost.dice)
        look, title = _TRAYS["discard" if pays_with_a_card else question.kind]
        if question.kind == "first five":
            title += f": {len(self.view.players[question.seat].picked or ())} of 5"
        return {"look": look, "title": title, "seat": question.seat}

    def _side(self, seat: int, side: Side) -> Json:
        acts = seat == self.view.to_act
        hand = side.known if side.hand is None else side.hand
        marks = dict.fromkeys(side.known, "seen") if side.hand is None else {}
        marks |= {card: "discard" + f" {n}" * (n > 1) for card, n in Counter(side.picked or ()).items()}
        return {
            "phoenixborn": self._piece(side.phoenixborn),
            "units": [self._piece(unit) for unit in side.units],
            "spells": [self._piece(spell) for spell in sorted(side.spells, key=lambda spell: spell.card)],
            "battlefield": side.phoenixborn.card.battlefield,
            "spellboard": {
                "used": len({spell.card for spell in side.spells}),
                "slots": side.phoenixborn.card.spellboard,
            },
            "dice": self._dice(sorted(side.dice, key=lambda die: (die.kind, -die.rank)), acts),
            "exhausted": self._dice(side.exhausted, False),
            "hand": self._held(hand, "hand" if acts else "", marks),
            "discard": self._held(reversed(side.discard)) + self._held(side.removed, "", _all(side.removed, "removed")),
            "conjurations": None if side.conjurations is None else self._held(side.conjurations),
            "sizes": {
                "hand": side.hand_size,
                "pile": side.pile_size,
                "discard": len(side.discard),
                "conjurations": side.conjuration_size,
            },
            "pile_moves": self.moves["pile", None] if acts else [],
            "first": self.view.first_player == seat,
            "reacted": side.reacted,
            "guarded": side.guarded,
            "screamed": side.screamed,
        }

    def _on_offer(self) -> list[Json]:
        names = [str(offer.place[1]) for offer in self.offers if offer.place and offer.place[0] == "offer"]
        cards = map(self.card_set.card, names)
        return self._held(cards, "offer", _all(self.view.players[self.view.to_act or 0].picked or (), "picked"))

    def _held(self, cards: Iterable[DuelCard], zone: str = "", badges: dict[DuelCard, str] | None = None) -> list[Json]:
        copies = Counter(cards)
        self.shown |= set(copies)
        return [
            {"card": card.name, "count": count, "badge": (badges or {}).get(card, ""), "moves": self.moves[zone, card]}
            for card, count in copies.items()
        ]

    def _dice(self, dice: Iterable[str], has_moves: bool) -> list[Json]:
        return [
            {"die": str(die), "count": count, "moves": self.moves["die", die] if has_moves else []}
            for die, count in Counter(dice).items()
        ]

    def _piece(self, piece: InPlay) -> Json:
        self.shown |= {piece.card, piece.copy_of or piece.card}
        values = {"attack": piece.attack, "life": piece.life, "recover": piece.recover}
        if not piece.card.is_unit:
            values = {"life": piece.life} if piece.card.kind == "phoenixborn" else {}
        role, badge = self._part(piece)
        return {
            "id": piece.id,
            "card": piece.card.name,
            "label": str(piece.label),
            "copy_of": piece.copy_of.name if piece.copy_of else "",
            "charm_attack": self.card_set.edition.charm_attack if piece.charms else 0,
            "values": values,
            "tokens": {
                "wound": piece.wounds,
                "exhaustion": piece.exhaustion,
                "status": piece.status,
                "charm": piece.charms,
            },
            "role": role,
            "badge": "destroyed" if piece.destroyed else badge or "gazed" * piece.gazed,
            "state": _in_words(self.view, piece, values),
            "alterations": [self._piece(alteration) for alteration in piece.alterations],
            "moves": self.moves["piece", piece.label],
        }

    def _part(self, piece: InPlay) -> tuple[str, str]:
        """A piece's part in the attack, and the word for it. Several attackers are numbered, and so their blockers."""
        attack = self.view.attack
        if attack is None:
            return "", ""
        numbers = {id: f" {place}" * (len(attack.attackers) > 1) for place, id in enumerate(attack.attackers, 1)}
        if piece.id in numbers:
            return "attacker", f"attacks{numbers[piece.id]}"
        defenders = {attack.target: "guarded" if attack.guard else "attacked", attack.guard: "guards"}
        defenders |= {blocker: f"blocks{numbers[attacker]}" for attacker, blocker in attack.blocks}
        if attack.kind == "phoenixborn":
            defenders[self.view.players[1 - self.view.turn].phoenixborn.id] = "attacked"
        return ("defender", defenders[piece.id]) if piece.id in defenders else ("", "")


def _all(cards: Iterable[DuelCard], badge: str) -> dict[DuelCard, str]:
    return dict.fromkeys(cards, badge)


def _in_words(view: DuelView, piece: InPlay, values: dict[str, int]) -> str:
    abilities = (piece.copy_of or piece.card).abilities
    printed = [ability.name for ability in abilities if ability.name and not ability.granted]
    edition, side = view._card_set.edition, view.players[piece.seat]
    charmer = edition.charm_owner(piece.seat)
    charms = counted(piece.charms, "charm die", "charm dice")
    if charmer != piece.seat:
        charms = f"{NAMES[charmer]}'s charm die ({edition.charm_attack:+} attack)"
    is_phoenixborn = piece.card.kind == "phoenixborn"
    parts = [
        piece.copy_of and f"{piece.label} is a copy of {piece.copy_of} for this turn",
        *(f"{name} {value}" for name, value in values.items()),
        piece.wounds and counted(piece.wounds, "wound"),
        piece.exhaustion and counted(piece.exhaustion, "exhaustion token"),
        piece.status and counted(piece.status, "status token"),
        piece.charms and charms,
        piece.gazed and "cannot block or guard in this turn",
        is_phoenixborn and side.guarded and "has guarded in this round",
        is_phoenixborn and side.screamed and "has used its ability in this turn",
        *(f"with {name}" for name in piece.abilities if name not in printed),
        *(f"without {name}" for name in printed if name not in piece.abilities),
        piece.owner != piece.seat and f"owned by {NAMES[piece.owner]}",
    ]
    words = ", ".join(str(part) for part in parts if part)
    return words and f"Now: {words}"
