"""The expert's rollout."""

from foxfire.duet.bots.search.position import from_view
from foxfire.duet.bots.search.rollouts import greedy_move
from foxfire.duet.bots.search.tables import ALL, BIT, cards_in
from tests.engine.duet.bots.positions import in_play, wander


def test_a_rollout_does_not_look_at_the_partners_hand():
    for state in filter(in_play, wander(1)):
        position, seat = from_view(state.view(None)), state.to_act
        undealt = ALL & ~(position.hands[0] | position.hands[1])
        trade = sum(BIT[card] for card in (*cards_in(undealt)[:1], *cards_in(position.hands[1 - seat])[:1]))
        hands = tuple(hand if holder == seat else hand ^ trade for holder, hand in enumerate(position.hands))
        assert greedy_move(position, undealt) == greedy_move(position._replace(hands=hands, gift=None), undealt ^ trade)
        assert greedy_move(position, undealt) in position.moves()
