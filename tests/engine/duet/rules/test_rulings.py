# fmt: off
# ruff: noqa: E501
"""Each ruling names the right rule, seat, cards and spaces, whichever seat leads. Stars are trump to begin with."""

import pytest

from foxfire import duet
from tests.engine import stories


@pytest.fixture(params=[False, True], ids=["South leads", "North leads"])
def tell(request):
    """Level 1's board is the same from both ends. The gems are on -3 (two) and +4, unless a test says otherwise."""

    def tell(hands, story, gems=None, tracker=0, forest=(0, 0), **options):
        sign = tell.order
        gems = {sign * space: count for space, count in (gems or {-3: 2, 4: 1}).items()}
        board = {"gems": gems, "tracker": sign * tracker, "forest": forest[::sign]}
        state = duet.position(hands[::sign], "6S", leader=int(request.param), **board, **options)
        return stories.check(state, story, is_mirrored=request.param)

    tell.order = -1 if request.param else 1
    return tell


def test_plain_tricks(tell):
    tell(("8D 9R 4S 2D", "4D 9S 1R 2S"), """
        4D
            NOT-HELD South does not hold the 4D.
        keep
            STEP South has to play a card now.
        8D
            LEAD South leads the 8D.
        2S
            FOLLOW Doves were led and North holds the 4D, so the 2S has to wait.
        9S
            FOLLOW Doves were led and North holds the 4D, so the 9S has to wait. A Royal Heir frees only the player who answers it.
        4D
            FOLLOW North follows suit with the 4D.
            WINNER South takes the trick: the 8D is higher than the 4D.
            PAWS The 8D has 2 paws and the 4D has 1 paw.
            MOVE The tracker moves 3 spaces toward South, who took the trick.
            GEM The tracker stops on -3, and the team collects one of its 2 gems. That leaves 2 on the board.
            LEAD South took the trick, and leads the next.
        9R
            LEAD South leads the 9R.
            HEIR It is a Royal Heir, so North may answer with any card.
        9S
            HEIR North answers the Royal Heir with the 9S.
            HEIR (North) Against any other lead of Roses, North would have had to follow.
            HEIR Played second, the 9S has no power.
            WINNER North takes the trick: Stars are trump, so the 9S beats the 9R.
            PAWS The 9R has no paws and the 9S has no paws.
            MOVE With no paws to count, the tracker does not move.
            ZERO Staying put counts as stopping on -3 again.
            GEM The tracker stops on -3, and the team collects its gem. That leaves 1 on the board.
            LEAD North took the trick, and leads the next.
    """)


def test_a_musician(tell):
    tell(("8D 4S", "1D 2S"), """
        8D
        1D
            FOLLOW North follows suit with the 1D.
            WINNER South takes the trick: the 8D is higher than the 1D.
            PAWS The 8D has 2 paws and the 1D has no paws.
            MUSICIAN There is a Musician in the trick, so South may send the tracker toward North instead.
        move +1
            MUSICIAN A Musician changes the direction, never the distance. The move can be -2 or +2.
        move +3
            MOVE The two cards do not have that many paws. The move can be -2 or +2.
        4S
            STEP South took the trick, and first has to choose the tracker's move.
        move +2
            MUSICIAN South uses the Musician, and the tracker moves 2 spaces toward North.
            GEM The tracker stops on the start, where there is no gem.
            LEAD South took the trick, and leads the next.
    """, tracker=-2)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("1R", "MUSICIAN-TWO Two Musicians have no paws between them, so there is nothing to choose."),
        ("9R", "MUSICIAN With no paws to move by, the Musician has no direction to change."),
        ("5R", "COMBINE With a Musician and a Gazelle, South may move one space either way, or stay."),
    ],
)
def test_a_musician_with_another_power(answer, said):
    assert said in map(stories.written, duet.position(("1D 4S", f"{answer} 2S"), "6S").play("1D", answer).log)


def test_gazelles(tell):
    tell(("10R 5D 4S", "5R 5S 2S"), """
        10R
        5R
            FOLLOW North follows suit with the 5R.
            WINNER South takes the trick: the 10R is higher than the 5R.
            PAWS The 10R has 3 paws and the 5R has 1 paw.
            GAZELLE There is a Gazelle in the trick, so South may ignore the paws on one card.
        move +3
            MOVE With no Musician in the trick, the tracker can only move toward South. The move can be -4, -3 or -1.
        move -2
            GAZELLE A Gazelle ignores all the paws on one card, no more and no fewer. The move can be -4, -3 or -1.
        move -1
            GAZELLE South uses the Gazelle to ignore 3 paws.
            MOVE The tracker moves 1 space toward South, who took the trick.
            GEM The tracker stops on -1, where there is no gem.
            LEAD South took the trick, and leads the next.
        5D
        5S
            FOLLOW North has no Doves, may play any card, and plays the 5S.
            WINNER North takes the trick: Stars are trump, so the 5S beats the 5D.
            PAWS The 5D has 1 paw and the 5S has 1 paw.
            GAZELLE-TWO With two Gazelles, North may ignore the paws on one card, or on both.
    """)


def test_two_foxes(tell):
    after = tell(("3D 4S", "3R 8D"), """
        3D
            LEAD South leads the 3D.
            ORDER The 3D is the Foxes: that power is settled before the trick goes on.
        ask 1
            FOXES South offers North the Foxes' chance to swap.
        swap 4S
            NOT-HELD North does not hold the 4S.
        give 8D
            STEP North first has to swap a card for the decree, or keep the decree as it is.
        swap 8D
            FOXES North takes the 6S into hand and makes the 8D the decree. Doves are trump, starting with this very trick.
            FOXES-FOLLOW North must follow with Doves if the hand has any as it is now.
        3R
            FOLLOW North has no Doves, may play any card, and plays the 3R.
            FOXES-TWO This is the trick's second 3, and it brings a second chance to swap.
            ORDER The 3R is the Foxes: that power is settled before the trick goes on.
        ask 1
            FOXES North takes the Foxes' chance to swap.
        keep
            FOXES North does not swap, so the decree is still the 8D.
            WINNER South takes the trick: Doves are trump, so the 3D beats the 3R.
            PAWS The 3D has 2 paws and the 3R has 2 paws.
            MOVE The tracker moves 4 spaces toward South, who took the trick.
            GEM The tracker stops on -4, where there is no gem.
            LEAD South took the trick, and leads the next.
    """)
    leader = int(tell.order < 0)
    assert after.last_trick == (leader, ("3D", "3R"), leader, "D")


def test_foxes_that_change_nothing_about_following(tell):
    tell(("3D 4S", "8D 4R"), """
        3D
        ask 0
        swap 4S
            FOXES South takes the 6S into hand and makes the 4S the decree.
    """)
    tell(("8D 4R", "3D 4S"), """
        8D
        3D
            FOLLOW North follows suit with the 3D.
            ORDER The 3D is the Foxes: that power is settled before the trick goes on.
        ask 1
        swap 4S
            FOXES North takes the 6S into hand and makes the 4S the decree.
            WINNER South takes the trick: the 8D is higher than the 3D.
            PAWS The 8D has 2 paws and the 3D has 2 paws.
            MOVE The tracker moves 4 spaces toward South, who took the trick.
            GEM The tracker stops on -4, where there is no gem.
            LEAD South took the trick, and leads the next.
    """)


def test_foxes_and_gifts_in_the_last_trick(tell):
    tell(("3D", "7D"), """
        3D
            LEAD South leads the 3D.
            FOXES-LAST South has no card left, so only North can be chosen.
            ORDER The 3D is the Foxes: that power is settled before the trick goes on.
        ask 0
            FOXES-LAST South has no card to swap, and so cannot be chosen.
    """)
    tell(("7D", "3D"), """
        7D
            LEAD South leads the 7D.
            GIFT-LAST A Gift needs a card in each hand, so the 7D does nothing.
        3D
            FOLLOW North follows suit with the 3D.
            FOXES-LAST Nobody has a card left to swap, so the 3D does nothing.
            WINNER South takes the trick: the 7D is higher than the 3D.
            PAWS The 7D has no paws and the 3D has 2 paws.
            MOVE The tracker moves 2 spaces toward South, who took the trick.
            GEM The tracker stops on -2, where there is no gem.
            TIME The third round is over, with 3 gems still on the board. You lose together.
    """, round=3)


def test_two_gifts(tell):
    tell(("7D 4R", "7R 2S"), """
        7D
            LEAD South leads the 7D.
            ORDER The 7D is the Gift: that power is settled before the trick goes on.
        give 4R
            GIFT South has chosen a gift. North must choose one without seeing it.
            GIFT (South) South's gift will be the 4R.
        give 2S
            GIFT The two gifts change hands.
            GIFT (South) South gives the 4R and receives the 2S.
            GIFT (North) North gives the 2S and receives the 4R.
            GIFT-FOLLOW North must follow with Doves if the hand has any as it is now.
        7R
            FOLLOW North has no Doves, may play any card, and plays the 7R.
            GIFT-TWO This is the trick's second 7, and it brings a second exchange.
            GIFT-LAST Each player has just one card, so those two will change hands.
            ORDER The 7R is the Gift: that power is settled before the trick goes on.
    """)
    tell(("8D 4R 6R", "7D 2S 4S"), """
        8D
        7D
            FOLLOW North follows suit with the 7D.
            ORDER The 7D is the Gift: that power is settled before the trick goes on.
    """)


def test_a_partner_remembers_the_cards_that_changed_hands_until_they_are_played():
    traded = duet.position(("7D 4R 3R", "8D 2S 4S"), "6S").play("7D", "give 4R", "give 2S")
    assert (traded.view(0).known, traded.view(1).known) == (("4R",), ("2S",))
    after = traded.play("8D", "4R", "3R", "ask 0", "swap 2S")
    assert (after.view(0).known, after.view(1).known) == ((), ("6S",))
    played = traded.play("8D", "4R")
    assert (played.view(0).known, played.view(1).known) == ((), ("2S",))
    played = traded.play("8D", "4S", "2S")
    assert (played.view(0).known, played.view(1).known) == (("4R",), ())


def test_leaving_the_path(tell):
    tell(("10D 10R 10S 4S", "2D 2R 2S 8S"), """
        10D
        2D
            FOLLOW North follows suit with the 2D.
            WINNER South takes the trick: the 10D is higher than the 2D.
            PAWS The 10D has 3 paws and the 2D has 3 paws.
            MOVE The tracker moves 6 spaces toward South, who took the trick.
            OFF-PATH That is past -4, the last open space at South's end. The tracker goes back to the start, with no gem.
            FOREST Forest covers -4. The stock is down to 1 token.
            LEAD South took the trick, and leads the next.
        10R
        2R
            FOLLOW North follows suit with the 2R.
            WINNER South takes the trick: the 10R is higher than the 2R.
            PAWS The 10R has 3 paws and the 2R has 3 paws.
            MOVE The tracker moves 6 spaces toward South, who took the trick.
            OFF-PATH That is past -3, the last open space at South's end. The tracker goes back to the start, with no gem.
            FOREST Forest covers -3 and pushes 2 gems in to -2. The stock is down to 0 tokens.
            LEAD South took the trick, and leads the next.
        10S
        2S
            FOLLOW North follows suit with the 2S.
            WINNER South takes the trick: the 10S is higher than the 2S.
            PAWS The 10S has 3 paws and the 2S has 3 paws.
            MOVE The tracker moves 6 spaces toward South, who took the trick.
            LOST The tracker runs past -2 at South's end, and no forest token is left. You lose together.
    """, forest=(1, 1))


def test_between_rounds(tell):
    covered = tell(("8D", "9R"), """
        8D
        9R
            FOLLOW North has no Doves, may play any card, and plays the 9R.
            HEIR Played second, the 9R has no power.
            WINNER South takes the trick with the 8D: the 9R is neither the suit led nor trump (Stars).
            PAWS The 8D has 2 paws and the 9R has no paws.
            MOVE The tracker moves 2 spaces toward South, who took the trick.
            GEM The tracker stops on -5, where there is no gem.
            ROUNDS The hands are empty, which ends round 1 of 3.
            REFILL Each space with a plus mark gets a new gem.
            BOARD-A This board has 5 plus marks, on -4, -2, 0, +2 and +4.
            REFILL-COVERED The mark on +4 is under forest, so its gem goes on +3.
            SUPPLY The new gems come from the supply, and the board now has 6.
        cover -
            ROUND-FOREST The tracker stands on -5, so the forest has to grow at North's end.
        cover +
            ROUND-FOREST The team lets the forest grow at North's end.
            FOREST Forest covers +3 and pushes 1 gem in to +2. The stock is down to 1 token.
    """, gems={1: 1}, tracker=-3, forest=(0, 2))
    assert covered.asks == "deal"
    dealt = covered.play("deal")
    old, new = ("North", "South")[:: tell.order]
    assert told(dealt, 6) == [
        f"NEW-ROUND The deal passes to {new}. The gems and the forest stay as they are.",
        f"TRACKER-STAYS The tracker stays on {-5 * tell.order:+}.",
        f"DEAL {new} deals 11 cards each for round 2. The {dealt.decree} is the decree, so {dealt.decree.suit_name} are trump.",
        f"TALK (South) South may neither show nor describe this hand: {stories.by_suit(dealt.hands[0])}.",
        f"TALK (North) North may neither show nor describe this hand: {stories.by_suit(dealt.hands[1])}.",
        f"LEAD {old} did not deal, and so leads first (one source).",
    ]
    assert (dealt.level, dealt.leader, covered.to_act) == (1, 1 - dealt.dealer, dealt.dealer)


def told(state, count):
    return [stories.written(each) for each in state.log[-count:]]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"level": 2}, "BOARD-B This board has 6 plus marks, on -3, -2, -1, +1, +2 and +3."),
        ({"board": {"plus": [1]}}, "REFILL This board has 1 plus mark, on +1."),
        (
            {"forest": (2, 0), "board": {"refill_covered": False}},
            "REFILL-COVERED The mark on -4 is under forest. By your own board's rule, it brings no gem.",
        ),
        ({"forest": (2, 2)}, "ROUND-NO-TOKEN No forest token is left, so no space is covered and the game goes on."),
        (
            {"forest": (2, 2), "board": {"round_needs_token": True}},
            "ROUND-NO-TOKEN No forest token is left to place between rounds. By your own board's rule, you lose together.",
        ),
    ],
)
def test_other_boards_between_rounds(options, said):
    assert said in told(duet.position(("", ""), "6S", **options), 9)


def test_that_old_tricks_are_not_looked_at_is_said_after_the_games_first_trick_alone():
    hands = ("2D 4D 6D 8D 10D 2R 4R 6R 8R 10R 2S", "1D 3D 5D 7D 9D 1R 3R 5R 7R 9R 4S")

    def times_said(state):
        return sum("face down" in each.text for each in state.log if each.rule == "DUET-INFO")

    first = duet.position(hands, "6S").play("4D", "9D")
    assert times_said(first) == times_said(first.play("9R", "4R")) == 1
    assert times_said(duet.position(hands, "6S", round=2).play("4D", "9D")) == 0


@pytest.mark.parametrize(
    ("hands", "options", "score", "parts"),
    [
        (
            ("4D 2R 6R", "8D 4R 8R"),
            {"round": 2, "forest": (1, 0)},
            33,
            "10 for level 1, 4 for 4 cards in hand, 10 for winning in round 2 and 9 for 3 forest tokens in stock",
        ),
        (("4D", "8D"), {"round": 3, "level": 3, "forest": (2, 1)}, 30, "30 for level 3"),
    ],
)
def test_a_win_is_scored_aloud(hands, options, score, parts):
    won = duet.position(hands, "6S", gems={3: 1}, **options).play("4D", "8D")
    assert told(won, 3) == [
        "GEM The tracker stops on +3, and the team collects its gem. That leaves none on the board.",
        "WIN That was the last gem, and the game is won.",
        f"SCORE The score is {score}: {parts}.",
    ]
    assert (won.outcome.text, won.asks) == (f"The path is clear. You win together, with {score} points.", "nothing")


def test_giving_up(tell):
    tell(("4D 6R", "8D 4R"), """
        resign
            RESIGN It is too soon to give up, with 2 gems on the board and 2 tricks to play.
        4D
        resign
            RESIGN The team can give up only between tricks.
    """, gems={1: 2}, round=3)
    over = tell(("4D 6R", "8D 4R"), """
        resign
            RESIGN With 3 gems on the board and only 2 tricks to play, you give up.
    """, round=3)
    assert (over.outcome.text, over.to_act, over.legal_moves()) == (over.log[-1].text, None, ())
