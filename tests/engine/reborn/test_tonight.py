"""The claims of Reborn's checklists, its script and its guided round."""

from foxfire import reborn

TONIGHT = reborn.GAME.tonight()
CALLS = list(TONIGHT.first_round.played())


def test_each_checklist_builds_its_boxed_deck():
    for checklist, deck in zip(TONIGHT.checklists, reborn.DECKS.values(), strict=True):
        cards = [item.rstrip("\N{NO-BREAK SPACE}★") for item in checklist.items[1:] if "(" not in item]
        pool = [item.partition(" dice")[0] for item in checklist.items if " dice " in item]
        assert reborn.Deck(checklist.title, ", ".join(cards), ", ".join(pool)) == deck
    assert "1 Iron Rhino (conjuration)" in TONIGHT.checklists[1].items


def test_the_script_teaches_what_reborn_changed():
    script = " ".join(passage.text for passage in TONIGHT.script)
    for words in ("wolf lowers", "sits on an enemy unit", "just one at a unit", "once a round", "must hit back"):
        assert words in script


def test_the_tokens_are_called_as_the_cards_say():
    upshots = " ".join(call.upshot for call in CALLS)
    for sentence in (
        "Hammer Knight gets 2 wounds.",
        "Aradel gets 2 wounds.",
        "Hammer Knight gets 1 wound and 1 exhaustion token.",
        "Hammer Knight goes to the discard pile.",
        "Coal gets 1 wound.",
    ):
        assert sentence in upshots


def test_the_round_ends_as_its_last_words_say():
    guarding = next(call for call in CALLS if "sideways" in call.deed)
    assert guarding.state.players[1].guarded and CALLS[-1].state.phase == "recovery"
    later = CALLS[-1].state.play("done", "done", "done", "done")
    assert (later.round, later.first_player, later.players[1].guarded) == (2, 1, False)
    assert later.hand_sizes == (5, 5) and later.to_act == 1 and later.question.kind != "turn"  # Overtime
