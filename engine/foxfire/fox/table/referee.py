"""Fox's forms: one trick, a whole position, a score pad, and the options of a new match."""

from itertools import count
from typing import Any

from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.fox.box import PACK
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.scoring import FOX_END, FOX_ROUND, USUAL_TARGET, points
from foxfire.fox.state import FoxState, position
from foxfire.tricks.moves import KEEP
from foxfire.tricks.referee import UNCHANGED, OneTrick, WholePosition, by_suit

TARGETS = {16: "16, short", USUAL_TARGET: "21", 35: "35, long"}
TREASURES = 3


def options(sheet: Sheet) -> dict[str, Any]:
    """The arguments of `new_game`."""
    return {"target": sheet.setting("target", "Play to", TARGETS, USUAL_TARGET)}


def one_trick(sheet: Sheet) -> None:
    """Who takes a trick, who leads next, and what it scores."""
    trick = OneTrick(sheet, PACK)
    led, answer = trick.led, trick.answer
    tricks = None
    if trick.ask_last():
        won = sheet.number("won", "Tricks that South had already won", 0, HAND_SIZE - 1, 6)
        tricks = (won, HAND_SIZE - 1 - won)
    trumps = [UNCHANGED if trick.is_last else trick.ask_new_trump(card) for card in (led, answer)]
    trick.ask_hand()
    if not (trick.trump and led and trick.north and trumps[0]):
        return

    decree = trick.stand_in(trick.trump)
    south, north = [led], trick.north
    swaps = [_card_to_lay(trick, hand, suit) for hand, suit in zip((south, north), trumps, strict=True)]
    state = _finish_power(position(trick.evened(south, north), decree, tricks=tricks).play(led), swaps[0])
    if swaps[1] in trick.stand_ins and answer and state.why_not(answer):
        sheet.notes.append(f"To lay one of the {PACK.suits[str(trumps[1])]} as the decree, North must have held it.")
    if not trick.judge_hand(state) or answer is None or trumps[1] is None:
        trick.explain(state)
        return

    state = _finish_power(state.play(answer), swaps[1])
    assert state.last_trick is not None
    trick.announce_winner(state.last_trick.winner)
    if trick.is_last:
        sheet.verdict.append(f"The round scores {state.scores[0]} for South and {state.scores[1]} for North.")
        sheet.notes.append("Add the Treasures that were won in earlier tricks.")
    else:
        sheet.verdict.append(f"{NAMES[state.leader]} leads next.")
        gains = [f"{NAMES[seat]} scores {counted(gain, 'point')}." for seat, gain in enumerate(state.scores) if gain]
        sheet.verdict += gains or ["Nobody scores a point for it."]
    if state.decree.suit != trick.trump:
        sheet.verdict.append(f"{state.decree.suit_name} are trump now.")
    trick.explain(state, but=[ruling for ruling in state.log if ruling.rule == FOX_END])


def _card_to_lay(trick: OneTrick[FoxCard], hand: list[FoxCard], suit: str | None) -> FoxCard | None:
    """The card with which a Fox makes `suit` trump. It is added to `hand` if that has none."""
    if suit is None or suit == UNCHANGED:
        return None
    held = [card for card in hand if card.suit == suit and card not in (trick.led, trick.answer)]
    if not held:
        hand.append(trick.stand_in(suit))
    return held[0] if held else hand[-1]


def _finish_power(state: FoxState, lay: FoxCard | None) -> FoxState:
    if state.asks == "swap":
        return state.play(f"swap {lay}" if lay else KEEP)
    return state.play(f"discard {state.view(None).drawn}") if state.asks == "discard" else state


def whole_position(sheet: Sheet) -> None:
    """Any position, to be played out."""
    whole = WholePosition(sheet, PACK, position(("1B 9K 11M", "7B 3K 5M"), "4K"))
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
    treasures = _ask_treasures(sheet, "", start.treasures, "Treasures in {}'s score from this round")
    known = start.pile if start.moves else PACK.several(start.history.start.options.get("pile", start.pile))
    pile = [card for card in known if card not in whole.named]
    top = sheet.card("top", "Top of the pile", by_suit(PACK), pile[0] if pile else None)
    pile = list(dict.fromkeys(filter(None, [top, *pile])))[: len(start.pile)]
    details: dict[str, Any] = {"pile": pile, "tricks": tricks, "scores": scores, "treasures": treasures}
    whole.finish(position(**whole.common, **details, target=start.target, seed=start.seed))


def score_pad(sheet: Sheet) -> None:
    """A match, round by round. Each round is scored as the end of a real one."""
    target = options(sheet)["target"]
    scores = (0, 0)
    for number in count(1):
        section = sheet.section(f"Round {number}")
        sevens = _ask_treasures(sheet, f"round {number} ", (0, 0), "7s that {} won")
        splits = {won: f"{won} : {HAND_SIZE - won}" for won in range(HAND_SIZE + 1)}
        won = sheet.choice(f"round {number} tricks", "Tricks, South : North", splits)
        if won is None:
            return
        tricks = (won, HAND_SIZE - won)
        so_far = (scores[0] + sevens[0], scores[1] + sevens[1])
        state = position(("", ""), "2B", tricks=tricks, treasures=sevens, scores=so_far, target=target)
        scores = state.scores
        gains = [points(tricks[seat]) + sevens[seat] for seat in SEATS]
        section |= {"title": f"Round {number}: South +{gains[0]}, North +{gains[1]}", "folded": True}
        sheet.verdict[:] = [f"South {scores[0]}, North {scores[1]}."]
        sheet.rulings[:] = [ruling for ruling in state.log if ruling.rule != FOX_ROUND]
        if state.outcome:
            sheet.verdict.insert(0, state.outcome.text)
            return


def _ask_treasures(sheet: Sheet, prefix: str, usual: tuple[int, int], label: str) -> tuple[int, int]:
    south, north = (
        sheet.number(f"{prefix}treasures {seat}", label.format(NAMES[seat]), 0, TREASURES, usual[seat])
        for seat in SEATS
    )
    return south, north


FORMS = (
    Form("trick", "One trick", one_trick, recorded=("trump", "led", "answer")),
    Form("position", "Whole position", whole_position, edits=True),
    Form("score", "Score pad", score_pad, lasting=True),
)
