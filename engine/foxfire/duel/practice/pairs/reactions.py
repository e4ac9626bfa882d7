"""A reaction spell against anything: whether it may be played, whether that stops it, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from foxfire.core.game import AnyGame
from foxfire.core.hooks.pairs import Opening, Verdict
from foxfire.core.labels import label_of
from foxfire.core.seats import NAMES
from foxfire.core.words import listed
from foxfire.duel import book
from foxfire.duel.effects import triggers
from foxfire.duel.effects.harm import CANCEL
from foxfire.duel.flow.casting import TARGET
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Event, Moment
from foxfire.duel.practice.pairs import reasons, trials
from foxfire.duel.practice.pairs.names import Use
from foxfire.duel.practice.pairs.playing import Played
from foxfire.duel.practice.pairs.trials import Holder, Trial

_DOES: dict[Moment, tuple[str, str]] = {
    "targeted": ("targets one of your units", TARGET.id),
    "would be dealt": ("is about to deal damage to your Phoenixborn", book.DAMAGE.id),
    "received": ("damages your Phoenixborn", book.DAMAGE.id),
    "destroyed": ("destroys one of your units", book.DAMAGE.id),
    "dealt": ("deals damage to your Phoenixborn", book.DAMAGE.id),
    "wounded": ("wounds your Phoenixborn", "ASH-WIN"),
    "was destroyed": ("destroys one of your units", book.DAMAGE.id),
    "declared": ("is declared", "ASH-DECLARE"),
}
"""What a use does that lets a reaction be played, and the rule of that moment."""
_WHOSE = ("your own", "your opponent's")
"""By the seat that reacts, since South has the other card."""


class Response(NamedTuple):
    """A trial in which the reaction was played, by `seat`, against `event`."""

    use: Use
    seat: int
    event: Event
    played: Played
    is_cancelled: bool
    is_spared: bool
    """Whether the card that the event happened to has come off with fewer wounds than without the reaction."""


class Reactions:
    """Each use is tried once with no reaction about, and again for a reaction whose trigger it was seen to meet."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._trials: dict[Use, list[tuple[Trial, Played]]] = {}
        self._responses: dict[tuple[DuelCard, Use], Response | None] = {}

    def verdict(self, reaction: DuelCard, name: str, uses: Sequence[Use]) -> Verdict:
        """The verdict against the card, ability or dice power called `name`, which has these uses."""
        responses = self._responses_to(reaction, uses)
        answered = uses if any(map(_never_attaches, responses)) else [response.use for response in responses]
        others = {use: [played for _, played in self._trials_of(use)] for use in uses if use not in answered}
        why_not = reasons.why_not(reaction, name, others, only_telling=bool(responses))
        cannot = f"{reaction} cannot be played in response to {reasons.title(uses[0], name)}."
        sentences = [_when_and_what(reaction, responses) if responses else cannot]
        if responses and others and not why_not:
            sentences.append(f"Nothing else that {name} does lets you play it.")
        sentences += [reason.text for reason in why_not]
        rules = [rule for response in responses for rule in _rules(response)] + [reason.rule for reason in why_not]
        if any(use.card and use.card.kind == "reaction spell" for use in uses):
            sentences.append("One player cannot play both in the same turn.")
            rules.append(book.REACTLIMIT.id)
        is_aimed = responses and responses[0].event.moment != "declared"
        aim = "" if not is_aimed else "unit" if responses[0].event.piece.card.is_unit else "phoenixborn"
        return Verdict(" ".join(sentences), tuple(dict.fromkeys(rules)), *_short_answers(responses, bool(others)), aim)

    def opening(self, reaction: DuelCard, uses: Sequence[Use]) -> Opening:
        """The line in which it is played or, if there is none, one in which it is held and never can be."""
        if responses := self._responses_to(reaction, uses):
            played, seat = responses[0].played, responses[0].seat
            note = f"{NAMES[seat]} holds {reaction}, and the dice for it."
        else:
            every = [tried for use in uses for tried in self._trials_of(use)]
            trial, _ = max(every, key=lambda tried: _nearness(reaction, *tried))
            played = trials.with_reaction(self._game, trial, Holder(1, reaction))
            note = f"North holds {reaction} and the dice for it, but {reasons.title(trial.use)} will give no chance."
        first, *rest = played.moves
        label = label_of(played.start.view(played.start.to_act), played.start.read_move(first))
        return Opening(played.start, ((first, f"{label}. {note}"), *((move, "") for move in rest)))

    def _trials_of(self, use: Use) -> list[tuple[Trial, Played]]:
        if use not in self._trials:
            self._trials[use] = list(trials.every_trial(self._game, use))
        return self._trials[use]

    def _responses_to(self, reaction: DuelCard, uses: Sequence[Use]) -> list[Response]:
        """One for each use that it can answer, an opponent's before its own player's."""
        for use in uses:
            if (reaction, use) not in self._responses:
                found = self._respond(Holder(1, reaction), use) or self._respond(Holder(0, reaction), use)
                self._responses[reaction, use] = found
        responses = [response for use in uses if (response := self._responses[reaction, use])]
        return sorted(responses, key=lambda response: -response.seat)

    def _respond(self, holder: Holder, use: Use) -> Response | None:
        if holder.seat == 0 and use.card and use.card.kind == "reaction spell":
            return None  # It was that player's one reaction of the turn.
        for trial, without in self._trials_of(use):
            events = [seen.event for seen in without.sightings if holder in seen.fits]
            if event := next((event for event in events if use.is_behind(event)), None):
                played = trials.with_reaction(self._game, trial, holder)
                if played.end.players[holder.seat].reacted:
                    hit = [end.pieces.get(event.piece.id) for end in (played.end, without.end)]
                    is_spared = bool(hit[0] and hit[1] and hit[0].wounds < hit[1].wounds)
                    return Response(use, holder.seat, event, played, played.cites(CANCEL.id), is_spared)
        return None


def _when_and_what(reaction: DuelCard, responses: Sequence[Response]) -> str:
    best = responses[0]
    when = _DOES[best.event.moment][0]
    if best.is_cancelled and best.played.end.cited(CANCEL) == CANCEL.id:
        result = f"That cancels all of {reasons.title(best.use)}, and any cost stays paid."
    elif _never_attaches(best):
        result = "It then goes to the discard pile without attaching, and its cost stays paid."
    elif best.is_cancelled:
        result = "That cancels the effect and all that follows it. Earlier effects stand, and any cost stays paid."
    elif reaction._play.when is triggers.I_AM_HIT_WHILE_GUARDING:
        when, result = f"{when} while it guards", "That prevents the damage."
    elif best.is_spared:
        takes = "then receives" if best.event.moment == "dealt" else "is then dealt"
        result = f"One of your units {takes} that damage instead."
    elif best.event.moment == "wounded":
        result = "That does not stop it, and it is too late if those wounds are lethal."
    elif best.event.moment == "declared":
        result = "The attack goes on."
    else:
        result = "That does not stop it."
    uses = [f"{_WHOSE[seat]} {use.name}" for use, seat, *_ in responses]
    return f"You may play {reaction} when {listed(uses, 'or')} {when}. {result}"


def _never_attaches(response: Response) -> bool:
    """Whether an alteration was cancelled as it was played, so that none of its text ever works."""
    _, card, ability = response.use
    return response.is_cancelled and bool(card and card.kind == "alteration" and ability and ability.timing == "played")


def _rules(response: Response) -> list[str]:
    return [_DOES[response.event.moment][1], CANCEL.id if response.is_cancelled else book.REACTION.id]


def _short_answers(responses: Sequence[Response], is_partial: bool) -> tuple[str, str]:
    """To "may it be played?", and to "does it stop it?"."""
    if not responses:
        return "No.", "No."
    best = responses[0]
    may = "Yes, if it is your own." if best.seat == 0 else "Yes."
    if best.is_cancelled:
        return may, "Yes, in part." if is_partial else may
    return may, "Yes, for your Phoenixborn." if best.is_spared else "No."


def _nearness(reaction: DuelCard, trial: Trial, played: Played) -> tuple[bool, bool, bool]:
    """How near a trial comes to letting North play a reaction, so that a line can show the nearest miss."""
    fits = any((1, reaction) in seen.fits and trial.use.is_behind(seen.event) for seen in played.sightings)
    return bool(played.moves), fits, reasons.waits_for_damage(reaction) and played.end.phoenixborn(1).wounds > 0
