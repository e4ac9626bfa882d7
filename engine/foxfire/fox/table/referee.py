"""Fox's forms: one trick, a whole position, and the list of them all."""

from collections.abc import Iterator
from typing import Any

from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.fox.box import deck_of
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.dealing import FOX_DECREE_INERT
from foxfire.fox.rules.following import FOX_NO_REVOKE, FOX_VOID
from foxfire.fox.rules.fox import FOX_FOX
from foxfire.fox.rules.monarch import FOX_MONARCH_VOID
from foxfire.fox.rules.scoring import FOX_END
from foxfire.fox.rules.treasure import FOX_TREASURE_KEEP
from foxfire.fox.state import FoxState, position
from foxfire.fox.table.score_pad import ask_target, ask_treasures, score_pad
from foxfire.tricks.cards import in_order
from foxfire.tricks.moves import KEEP
from foxfire.tricks.referee import UNCHANGED, OneTrick, by_suit
from foxfire.tricks.whole_position import WholePosition

# These are about the score so far, or the very card that a Fox takes or lays, and the form asks for neither.
_ABOUT_THE_UNKNOWN = (FOX_END, FOX_TREASURE_KEEP, FOX_DECREE_INERT, FOX_NO_REVOKE)


def options(sheet: Sheet, game: AnyGame | None = None) -> dict[str, Any]:
    """The arguments of `new_game`."""
    return {"target": ask_target(sheet)}


def one_trick(sheet: Sheet, game: AnyGame | None = None) -> None:
    """Who takes a trick, who leads next, and what it scores."""
    trick = OneTrick(sheet, deck_of(game))
    led, answer = trick.led, trick.answer
    tricks = None
    if trick.ask_last():
        won = sheet.number("won", "Tricks that South had already won", 0, HAND_SIZE - 1, 6)
        tricks = (won, HAND_SIZE - 1 - won)
    trumps = [UNCHANGED if trick.is_last else trick.ask_new_trump(card) for card in (led, answer)]
    trick.ask_hand()
    if not (trick.trump and led and trick.north and trumps[0]):
        return

    if led.settings.follow == "suit or trump":
        trick.owed_trump = trick.trump if trumps[0] == UNCHANGED else trumps[0]
    south, north = [led], trick.north
    norths = _card_to_lay(trick, led, north, trumps[1])  # first, since not every card would leave the answer legal
    swaps = (_card_to_lay(trick, led, south, trumps[0]), norths)
    decree = trick.stand_in(trick.trump)
    state = _finish_power(
        position(trick.evened(south, north), decree, tricks=tricks, rule_set=game).play(led), swaps[0]
    )
    if swaps[1] in trick.stand_ins and answer and state.why_not(answer):
        sheet.notes.append(
            f"To lay one of the {trick.deck.suits[str(trumps[1])]} as the decree, North must have held it."
        )
    if not trick.judge_hand(state) or answer is None or trumps[1] is None:
        trick.explain(state, _as_far_as_known(trick, state))
        return

    state = _finish_power(state.play(answer), swaps[1])
    assert state.last_trick is not None
    trick.announce_winner(state.last_trick.winner)
    if trick.is_last:
        sheet.verdict.append(f"The round scores {state.scores[0]} for South and {state.scores[1]} for North.")
        if trick.deck.has("Treasure"):
            sheet.notes.append("Add the Treasures that were won in earlier tricks.")
    else:
        sheet.verdict.append(f"{NAMES[state.leader]} leads next.")
        gains = [f"{NAMES[seat]} scores {counted(gain, 'point')}." for seat, gain in enumerate(state.scores) if gain]
        sheet.verdict += gains or ["Nobody scores a point for it."]
    if state.decree.suit != trick.trump:
        sheet.verdict.append(f"{state.decree.suit_name} are trump now.")
    trick.explain(state, _as_far_as_known(trick, state))


def _as_far_as_known(trick: OneTrick[FoxCard], state: FoxState) -> Iterator[Ruling]:
    for told in state.log:
        if told.rule == FOX_FOX:
            yield trick.without_the_decree(told, "Fox")
        elif told.rule in (FOX_VOID, FOX_MONARCH_VOID):
            yield trick.unless_hand_is_unknown(told)
        elif told.rule not in _ABOUT_THE_UNKNOWN:
            yield told


def _card_to_lay(trick: OneTrick[FoxCard], led: FoxCard, hand: list[FoxCard], suit: str | None) -> FoxCard | None:
    """The card with which a Fox makes `suit` trump. It is added to `hand` if that has none."""
    if suit is None or suit == UNCHANGED:
        return None
    held = [card for card in hand if card.suit == suit and card not in (trick.led, trick.answer)]
    if not held:
        hand.append(trick.stand_in(suit, lambda card: trick.answer in led.power.answers(in_order((*hand, card)), led)))
    return held[0] if held else hand[-1]


def _finish_power(state: FoxState, lay: FoxCard | None) -> FoxState:
    if state.asks == "swap":
        return state.play(f"swap {lay}" if lay else KEEP)
    return state.play(f"discard {state.view(None).drawn}") if state.asks == "discard" else state


def whole_position(sheet: Sheet, game: AnyGame | None = None) -> None:
    """Any position, to be played out."""
    whole = WholePosition[FoxCard](sheet, position(("1B 9K 11M", "7B 3K 5M"), "4K", rule_set=game))
    start: FoxState = whole.start
    sheet.section("Tricks, scores and the pile", folded=True)
    tricks = None
    if sheet.flag("round", "It is part of a real round, which is then scored", not start.is_fragment):
        played = max(HAND_SIZE - len(whole.hands[0]), 0)
        won = sheet.number("won", "Tricks that South has won", 0, played, min(start.tricks[0], played))
        tricks = (won, played - won)
    scores = [
        sheet.number(f"score {s}", f"{NAMES[s]}'s score", 0, max(99, start.scores[s]), start.scores[s]) for s in SEATS
    ]
    treasures = ask_treasures(sheet, whole.deck, "", start.treasures, "Treasures in {}'s score from this round")
    known = start.pile if start.moves else whole.deck.several(start.history.start.options.get("pile", start.pile))
    pile = [card for card in known if card not in whole.named]
    top = sheet.card("top", "Top of the pile", by_suit(whole.deck), pile[0] if pile else None)
    pile = list(dict.fromkeys(filter(None, [top, *pile])))[: len(start.pile)]
    details: dict[str, Any] = {"pile": pile, "tricks": tricks, "scores": scores, "treasures": treasures}
    whole.finish(position(**whole.common, **details, target=start.target, seed=start.seed))


FORMS = (
    Form("trick", "One trick", one_trick, recorded=("trump", "led", "answer")),
    Form("position", "Whole position", whole_position, edits=True),
    Form("score", "Score pad", score_pad, lasting=True),
)
