"""Playing a compact Fox round out at random. The plain ISMCTS baseline uses it, so it is kept as quick as it can be."""

from foxfire.fox.bots.search.tables import BIT, EXCHANGE_POWER, MARGINS, RANK, RESULTS, SUIT, cards_in, legal_answers
from foxfire.fox.box import FOX


def random_rollout(position, random):
    """Seat 0's margin for the round if every decision from here is made at random."""
    while position.trick:
        moves = position.moves()
        position = position.play(moves[int(random() * len(moves))])
    leader, leader_hand, follower_hand = position.leader, position.leader_hand, position.follower_hand
    decree, pile, tricks, margin = position.decree, position.pile, position.tricks, position.treasure_margin
    while leader_hand:
        cards = cards_in(leader_hand)
        led = cards[int(random() * len(cards))]
        leader_hand ^= BIT[led]
        if EXCHANGE_POWER[led] and leader_hand:
            leader_hand, decree, pile = random_exchange(led, leader_hand, decree, pile, random)
        cards = cards_in(legal_answers(follower_hand, led))
        answer = cards[int(random() * len(cards))]
        follower_hand ^= BIT[answer]
        if EXCHANGE_POWER[answer] and follower_hand:
            follower_hand, decree, pile = random_exchange(answer, follower_hand, decree, pile, random)
        leader_wins, leads_again, gain = RESULTS[SUIT[decree]][led][answer]
        tricks += leader_wins != leader
        margin += -gain if leader else gain
        if not leads_again:
            leader, leader_hand, follower_hand = 1 - leader, follower_hand, leader_hand
    return margin if position.is_fragment else margin + MARGINS[tricks]


def random_exchange(played, hand, decree, pile, random):
    """The hand, the decree and the pile after a random swap for a Fox, or a random discard for a Woodcutter."""
    is_fox = RANK[played] == FOX
    hand |= BIT[decree if is_fox else pile[0]]  # Keeping the decree counts as taking it and giving it back.
    cards = cards_in(hand)
    given = cards[int(random() * len(cards))]
    return (hand ^ BIT[given], given, pile) if is_fox else (hand ^ BIT[given], decree, pile[1:])
