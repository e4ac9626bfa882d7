# fmt: off
"""Each ruling names the right rule, seat and cards, whichever seat leads. Moons are trump unless a test says not."""

import pytest

import foxfire
from foxfire import fox
from tests.engine import stories


@pytest.fixture(params=[False, True], ids=["South leads", "North leads"])
def tell(request):
    def tell(hands, story, decree="8M", **options):
        if request.param:
            hands = hands[::-1]
            options = {name: value[::-1] if isinstance(value, tuple) else value for name, value in options.items()}
        state = fox.position(hands, decree, leader=int(request.param), **options)
        return stories.check(state, story, is_mirrored=request.param)

    tell.order = -1 if request.param else 1
    return tell


def test_following_suit(tell):
    tell(("4B 6K 2K", "10B 2M 4M"), """
        10B
            NOT-HELD South does not hold the 10B.
        keep
            STEP South has to play a card now.
        4B
            LEAD South leads the 4B.
        2M
            FOLLOW Bells were led and North holds Bells, so North must play one. The 2M has to wait.
        10B
            FOLLOW North follows suit with the 10B.
            WINNER North takes the trick: the 10B is higher than the 4B.
            NEXT-LEAD As the winner, North leads next.
        2M
        6K
            VOID South has no Moons, is free to play any card, and plays the 6K.
            WINNER North takes the trick: Moons are trump, so the 2M beats the 6K.
            NEXT-LEAD As the winner, North leads next.
    """)


def test_swans(tell):
    after = tell(("1B 1K 10B 2K", "6B 1M 4M 6M"), """
        1B
        6B
            FOLLOW North follows suit with the 6B.
            WINNER North takes the trick: the 6B is higher than the 1B.
            SWAN South lost with a Swan, the 1B, and so leads next.
        1K
        1M
            VOID North has no Keys, is free to play any card, and plays the 1M.
            WINNER North takes the trick: Moons are trump, so the 1M beats the 1K.
            SWAN-TWO The 1K and the 1M are both Swans. Only the one that lost counts.
            SWAN South lost with a Swan, the 1K, and so leads next.
    """)
    assert after.tricks[:: tell.order] == (0, 2)
    tell(("1B 2K", "10K 2M"), """
        1B
        10K
            VOID North has no Bells, is free to play any card, and plays the 10K.
            WINNER South takes the trick with the 1B: the 10K is neither the suit led nor trump (Moons).
            SWAN-WINS The 1B is a Swan, but it won, so its power does nothing.
            NEXT-LEAD As the winner, South leads next.
    """)


def test_two_foxes(tell):
    after = tell(("3B 7B", "3K 6K"), """
        3B
            LEAD South leads the 3B.
            ORDER The 3B is a Fox, which acts now, before the trick goes on.
        swap 6K
            NOT-HELD South does not hold the 6K.
        7B
            STEP South has played a Fox, and first has to swap a card for the decree or keep the decree as it is.
        swap 7B
            FOX With the Fox, South takes the 8M into hand and makes the 7B the decree.
            FOX-NOW Bells are trump from now on, starting with this very trick.
            DECREE-INERT As the decree, the 7B has no Treasure power.
        3K
            VOID North has no Bells, is free to play any card, and plays the 3K.
            ORDER The 3K is a Fox, which acts now, before the trick goes on.
            FOX-TWO This is the second Fox, so North has the last word on the decree.
        swap 6K
            FOX With the Fox, North takes the 7B into hand and makes the 6K the decree.
            FOX-NOW Keys are trump from now on, starting with this very trick.
            NO-REVOKE North now holds the 7B, but the 3K was legal when it was played, and it stays.
            WINNER North takes the trick: Keys are trump, so the 3K beats the 3B.
            NEXT-LEAD As the winner, North leads next.
    """)
    assert after.swaps == (("3B", "8M", "7B"), ("3K", "7B", "6K"))


def test_a_fox_that_leaves_trump_alone(tell):
    tell(("3B 2M", "6B 4K"), """
        3B
        keep
            FOX South lets the Fox's chance pass: the decree is still the 8M.
    """)
    after = tell(("4B 2K", "3B 2M"), """
        4B
        3B
            FOLLOW North follows suit with the 3B.
            ORDER The 3B is a Fox, which acts now, before the trick goes on.
        swap 2M
            FOX With the Fox, North takes the 8M into hand and makes the 2M the decree.
            WINNER South takes the trick: the 4B is higher than the 3B.
            NEXT-LEAD As the winner, South leads next.
    """)
    assert after.swaps == (("3B", "8M", "2M"),)


def test_two_woodcutters(tell):
    after = tell(("5B 2K", "5K 4M"), """
        5B
            LEAD South leads the 5B.
            ORDER The 5B is a Woodcutter, which acts now, before the trick goes on.
            WOOD For the Woodcutter, South draws the top card of the pile.
            WOOD (South) The card drawn is the 10K.
        discard 2K
            WOOD-PILE South puts a card under the pile, where nobody can draw it this round.
            WOOD (South) It is the 2K.
        5K
            VOID North has no Bells, is free to play any card, and plays the 5K.
            ORDER The 5K is a Woodcutter, which acts now, before the trick goes on.
            WOOD-TWO This is the second Woodcutter, and it acts too.
            WOOD For the Woodcutter, North draws the top card of the pile.
            WOOD (North) The card drawn is the 6B.
            NO-REVOKE (North) North now holds the 6B, but the 5K was legal when it was played, and it stays.
        discard 6B
            WOOD-PILE North puts a card under the pile, where nobody can draw it this round.
            WOOD-SAME (North) It is the 6B: the card just drawn may go straight back.
            WINNER South takes the trick with the 5B: the 5K is neither the suit led nor trump (Moons).
            NEXT-LEAD As the winner, South leads next.
    """, pile="10K 6B")
    assert (after.pile[-2:], len(after.pile), after.view(None).drawn) == (("2K", "6B"), 6, None)


def test_one_woodcutter_played_second(tell):
    tell(("4B 2K", "5B 4M"), """
        4B
        5B
            FOLLOW North follows suit with the 5B.
            ORDER The 5B is a Woodcutter, which acts now, before the trick goes on.
            WOOD For the Woodcutter, North draws the top card of the pile.
            WOOD (North) The card drawn is the 10B.
    """, pile="10B")


def test_powers_with_no_card_left(tell):
    tell(("3B", "6B"), """
        3B
            LEAD South leads the 3B.
            FOX-LAST South has no card left to swap, so the 3B does nothing.
    """)
    after = tell(("5B", "3K"), """
        5B
            LEAD South leads the 5B.
            WOOD For the Woodcutter, South draws the top card of the pile.
            WOOD (South) The card drawn is the 10K.
            WOOD-LAST South has no other card, so it goes straight back under the pile.
        3K
            VOID North has no Bells, is free to play any card, and plays the 3K.
            FOX-LAST North has no card left to swap, so the 3K does nothing.
            WINNER South takes the trick with the 5B: the 3K is neither the suit led nor trump (Moons).
            NEXT-LEAD As the winner, South leads next.
    """, pile="10K 6B")
    assert (after.pile[0], after.pile[-1], len(after.pile)) == ("6B", "10K", 6)
    assert (after.outcome.rule, after.asks) == ("GAME-OVER", "nothing") and "all the cards" in after.outcome.text


def test_treasures_are_tallied_and_the_target_is_remarked_on_once(tell):
    after = tell(("7M 10K 2B", "7B 7K 4B"), """
        7M
        7B
            VOID North has no Moons, is free to play any card, and plays the 7B.
            WINNER South takes the trick: Moons are trump, so the 7M beats the 7B.
            TREASURE South scores 2 points for the Treasure in the trick: the 7M and 7B.
            END South has reached 21, but totals count only once the round has been scored.
            NEXT-LEAD As the winner, South leads next.
        10K
        7K
            FOLLOW North follows suit with the 7K.
            WINNER South takes the trick: the 10K is higher than the 7K.
            TREASURE South scores 1 point for the Treasure in the trick: the 7K.
            NEXT-LEAD As the winner, South leads next.
    """, tricks=(5, 5), scores=(19, 4))
    assert (after.treasures[:: tell.order], after.scores[:: tell.order]) == ((3, 0), (22, 4))


def test_a_witch_keeps_her_suit_until_the_trick_is_judged(tell):
    tell(("9K 6M 2B", "10K 2M 9B"), """
        9K
            LEAD South leads the 9K.
            WITCH-SUIT The 9K is a Witch, but she asks for Keys, her printed suit.
        2M
            WITCH-SUIT A led Witch asks for her own suit, not trump. North holds Keys, and must answer the 9K with one.
        10K
            FOLLOW North follows suit with the 10K.
            WITCH The 9K is the only Witch here, so she counts as a trump (Moons).
            WITCH-RANK As a trump she beats any card that is not one, such as the 10K.
            WINNER South takes the trick with the 9K.
            NEXT-LEAD As the winner, South leads next.
        6M
        9B
            WITCH-SUIT The 9B is no trump until the trick is judged. North holds Moons, the suit led, and must play one.
    """)


def test_a_witch_against_trumps_a_fox_and_another_witch(tell):
    tell(("6M 2B", "9K 2K"), """
        6M
        9K
            VOID North has no Moons, is free to play any card, and plays the 9K.
            WITCH The 9K is the only Witch here, so she counts as a trump (Moons).
            WITCH-DECREE The 9M is the decree, not part of the trick, and does not cancel her.
            WITCH-RANK As a trump she is still a 9, which is higher than the 6M.
            WINNER North takes the trick with the 9K.
            NEXT-LEAD As the winner, North leads next.
    """, decree="9M")
    tell(("9B", "10M"), """
        9B
        10M
            VOID North has no Bells, is free to play any card, and plays the 10M.
            WITCH The 9B is the only Witch here, so she counts as a trump (Moons).
            WITCH-RANK As a trump she is still a 9, and the 10M is a higher trump.
            WINNER North takes the trick with the 10M.
            NEXT-LEAD As the winner, North leads next.
    """)
    tell(("3B 2K", "9B 4K"), """
        3B
        keep
        9B
            FOLLOW North follows suit with the 9B.
            WITCH The 9B is the only Witch here, so she counts as a trump (Moons).
            WITCH-DECREE Whatever the 3B does to the decree, the Witch joins the trump suit.
            WITCH-RANK As a trump she beats any card that is not one, such as the 3B.
            WINNER North takes the trick with the 9B.
            NEXT-LEAD As the winner, North leads next.
    """)
    after = tell(("9B", "9K"), """
        9B
        9K
            VOID North has no Bells, is free to play any card, and plays the 9K.
            WITCH-TWO The 9B and the 9K are both Witches, so neither power works: each keeps her printed suit.
            WINNER South takes the trick with the 9B: the 9K is neither the suit led nor trump (Moons).
            NEXT-LEAD As the winner, South leads next.
    """)
    leader = int(tell.order < 0)
    assert after.last_trick == (leader, ("9B", "9K"), leader, "M")


def test_monarchs(tell):
    tell(("11B 2K 4K", "1B 4B 8B"), """
        11B
            LEAD South leads the 11B.
            MONARCH The 11B is a Monarch: if North holds Bells, the answer must be the 1 or the highest of them.
        4B
            MONARCH The 11B is a Monarch: North must answer with the 1B or with the highest of the suit, the 8B.
        1B
            FOLLOW North follows suit with the 1B.
            MONARCH-CHOICE (North) North could choose between the 1B and the 8B.
            MONARCH-POWERS Though the Monarch called for it, the 1B is still a Swan.
            WINNER South takes the trick: the 11B is higher than the 1B.
            SWAN North lost with a Swan, the 1B, and so leads next.
    """)
    tell(("11B 11K 2B", "4B 8B 11M"), """
        11B
        4B
            MONARCH The 11B is a Monarch: North has no 1 of that suit, and so must answer with the highest, the 8B.
        8B
            FOLLOW North follows suit with the 8B.
            WINNER South takes the trick: the 11B is higher than the 8B.
            NEXT-LEAD As the winner, South leads next.
        11K
        11M
            MONARCH-VOID North has no Keys, so the Monarch demands nothing. North plays the 11M.
            MONARCH-FOLLOWED Played second, the 11M has no power.
            WINNER North takes the trick: Moons are trump, so the 11M beats the 11K.
            NEXT-LEAD As the winner, North leads next.
    """)


def last_trick(**options):
    """South takes the 13th trick from a Swan, and has seven."""
    return fox.position(("4B", "1B"), "8M", **{"tricks": (6, 6)} | options).play("4B", "1B")


def told(state, count):
    return [stories.written(each) for each in state.log[-count:]]


def test_a_round_is_scored_aloud():
    between = last_trick(scores=(4, 2), treasures=(0, 2))
    assert told(between, 6) == [
        "SWAN-LAST The 1B is a losing Swan, but the round has no trick left to lead.",
        "ROUND All 13 tricks have been played, and the round is over.",
        "SCORE South is Victorious, with 7 tricks: 6 points.",
        "SCORE North is Defeated, with 6 tricks: 3 points.",
        "TREASURE-KEEP North also keeps 2 points from Treasures.",
        "END South has 10 and North has 5. Nobody has 21, so play goes on.",
    ]
    assert (between.leader, between.asks) == (0, "deal")


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        ({"scores": (15, 17)}, "END South wins the match, by 21 points to 20."),
        ({"scores": (15, 19)}, "END North wins the match, by 22 points to 21."),
        (
            {"scores": (16, 19), "treasures": (1, 2)},
            "TIE Both have 22 points. South wins the match for the better last round, 7 points to 5.",
        ),
        (
            {"scores": (19, 15), "tricks": (4, 8)},
            "TIE Both have 21 points. North wins the match for the better last round, 6 points to 2.",
        ),
        (
            {"scores": (15, 18), "treasures": (0, 3)},
            "TIE-AGAIN Both have 21 points, and both gained 6 in the last round. We call that a draw.",
        ),
    ],
)
def test_the_match_is_decided_aloud(options, verdict):
    over = last_trick(**options)
    assert told(over, 1) == [verdict]
    assert (over.outcome.text, over.asks) == (over.log[-1].text, "nothing")


@pytest.mark.parametrize(("dealer", "old", "new"), [(0, "South", "North"), (1, "North", "South")])
def test_a_deal_is_told(dealer, old, new):
    between = last_trick(dealer=dealer, target=35)
    dealt = between.play("deal")
    decree = dealt.decree
    assert told(dealt, len(dealt.log) - len(between.log)) == [
        f"DEALER The deal passes from {old} to {new}.",
        f"DEAL {new} deals 13 cards each.",
        f"INFO (South) Only South sees South's hand: {stories.by_suit(dealt.hands[0])}.",
        f"INFO (North) Only North sees North's hand: {stories.by_suit(dealt.hands[1])}.",
        f"DECREE The {decree} is turned up as the decree, so {decree.suit_name} are trump.",
        *[f"DECREE-INERT As the decree, the {decree} has no {decree.character} power."] * (decree.rank % 2),
        f"FIRST-LEAD {old} did not deal, and so leads first.",
    ]
    assert dealt.target == 35


def test_the_score_table_can_be_asked():
    assert [fox.points(tricks) for tricks in range(14)] == [6, 6, 6, 6, 1, 2, 3, 6, 6, 6, 0, 0, 0, 0]
    names = ["Humble"] * 4 + ["Defeated"] * 3 + ["Victorious"] * 3 + ["Greedy"] * 4
    assert [fox.standing(tricks) for tricks in range(14)] == names
    for ask in (fox.points, fox.standing):
        for tricks in (-1, 14, "7"):
            with pytest.raises(foxfire.FoxfireError, match="tricks"):
                ask(tricks)
