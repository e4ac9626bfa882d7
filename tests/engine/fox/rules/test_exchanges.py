"""The Fox and the Woodcutter."""

from foxfire import fox


def rules(seen):
    return [ruling.rule for ruling in seen.log]


def test_a_fox_offers_every_hand_card_and_declining():
    assert fox.position(("3B 2K 4M", "6B 8B 4K"), "8M").play("3B").legal_moves() == ("swap 2K", "swap 4M", "keep")


def test_a_swap_is_seen_by_both_and_leaves_the_lead_suit_alone():
    after = fox.position(("3B 2K", "6B 4K"), "8M").play("3B", "swap 2K")
    assert (after.hands[0], after.decree, after.legal_moves()) == (("8M",), "2K", ("6B",))
    assert any(set(ruling.cards) == {"8M", "2K"} for ruling in after.view(1).log)


def test_the_second_fox_may_take_what_the_first_laid_down():
    after = fox.position(("3B 4B", "3K 6K"), "8M").play("3B", "swap 4B", "3K", "swap 6K")
    assert (after.hands, after.decree, after.tricks) == ((("8M",), ("4B",)), "6K", (0, 1))
    assert "FOX-NO-REVOKE" in rules(after)


def test_a_fox_can_take_trump_away_from_the_led_card():
    after = fox.position(("10M 2B", "3K 6K"), "8M").play("10M", "3K", "swap 6K")
    assert after.tricks == (0, 1)


def test_a_card_swapped_in_as_decree_has_no_power():
    after = fox.position(("3B 9K", "9B 2M"), "8M").play("3B", "swap 9K", "9B")
    assert after.tricks == (0, 1)
    assert "FOX-WITCH-TWO" not in rules(after)


def test_a_woodcutter_draws_from_the_top_and_discards_to_the_bottom():
    start = fox.position(("5B 2K", "6B 4M"), "8M", pile="10K")
    assert start.pile == ("10K", "1B", "2B", "3B", "4B", "7B")
    drawn = start.play("5B")
    assert (drawn.to_act, drawn.legal_moves()) == (0, ("discard 2K", "discard 10K"))
    after = drawn.play("discard 2K")
    assert (after.hands[0], after.pile, after.to_act) == (("10K",), ("1B", "2B", "3B", "4B", "7B", "2K"), 1)
    assert (after.view(0).discards, after.view(1).discards) == (("2K",), ())


def test_the_opponent_learns_neither_the_draw_nor_the_discard():
    drawn = fox.position(("5B 2K", "6B 4M"), "8M", pile="10K").play("5B")
    same, other = drawn.play("discard 10K"), drawn.play("discard 2K")
    assert same.view(1) == other.view(1)
    assert "FOX-WOOD-SAME" in rules(same.view(0))
    assert drawn.view(1) == fox.position(("5B 2K", "6B 4M"), "8M", pile="11M").play("5B").view(1)


def test_drawing_the_lead_suit_late_is_a_secret_and_no_revoke():
    after = fox.position(("4B 2K", "5M 4M"), "8M", pile="10B").play("4B", "5M", "discard 4M")
    assert after.tricks == (0, 1)
    assert "FOX-NO-REVOKE" in rules(after.view(1))
    assert "FOX-NO-REVOKE" not in rules(after.view(0))


def test_on_the_last_trick_neither_power_asks():
    start = fox.position(("5B", "3K"), "8M", pile="10K", tricks=(7, 5))
    assert start.play("5B").legal_moves() == ("3K",)
    after = start.play("5B", "3K")
    assert (after.legal_moves(), after.hands, after.pile[-1]) == (("deal",), ((), ()), "10K")
