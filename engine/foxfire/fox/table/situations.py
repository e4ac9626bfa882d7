"""Fox's verdicts on a trick, a hand or a score that is described in the search box."""

from foxfire.core.hooks.situations import Count, Following, Score, Situations, TrickVerdict
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.fox.box import MONARCH, PACK, TREASURE, WITCH
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.following import FOX_FOLLOW, FOX_VOID
from foxfire.fox.rules.fox import FOX_FOX_NOW
from foxfire.fox.rules.monarch import FOX_MONARCH, FOX_MONARCH_CHOICE, FOX_MONARCH_VOID
from foxfire.fox.rules.scoring import FOX_SCORE, points, standing
from foxfire.fox.rules.swan import FOX_SWAN, FOX_SWAN_TWO, FOX_SWAN_WINS
from foxfire.fox.rules.treasure import FOX_TREASURE, FOX_TREASURE_KEEP
from foxfire.fox.rules.turns import FOX_NEXT_LEAD
from foxfire.fox.rules.winner import FOX_WINNER
from foxfire.fox.rules.witch import FOX_WITCH, FOX_WITCH_DECREE, FOX_WITCH_RANK, FOX_WITCH_SUIT, FOX_WITCH_TWO
from foxfire.fox.state import position
from foxfire.fox.table.score_pad import TREASURES
from foxfire.tricks.cards import in_order
from foxfire.tricks.situations import played

_WITCHES = (FOX_WITCH, FOX_WITCH_DECREE, FOX_WITCH_RANK, FOX_WITCH_TWO)
_REASONS = (FOX_WINNER, *_WITCHES, FOX_SWAN, FOX_SWAN_TWO, FOX_SWAN_WINS)


def _trick(led: FoxCard, answer: FoxCard, trump: str) -> TrickVerdict:
    state = played(position, PACK, led, answer, trump)
    assert state.last_trick is not None
    winner = state.last_trick.winner
    rule = FOX_NEXT_LEAD if state.leader == winner else FOX_SWAN
    results = [ruling(rule, "The next lead goes to {0}.", NAMES[state.leader])]
    if gain := state.scores[winner]:
        template = "The Treasure gives {0} to {1}." if gain == 1 else "The Treasures give {0} to {1}."
        results.insert(0, ruling(FOX_TREASURE, template, counted(gain, "point"), NAMES[winner]))
    return TrickVerdict(winner, results, [told for told in state.log if told.rule in _REASONS])


def _follow(led: FoxCard, answer: FoxCard, other: FoxCard) -> Following:
    is_allowed = answer in led.power.answers(in_order({answer, other}), led)
    if led.suit not in (answer.suit, other.suit):
        return Following(is_allowed, (FOX_MONARCH_VOID if led.rank == MONARCH else FOX_VOID,))
    if led.rank == MONARCH:
        return Following(is_allowed, (FOX_MONARCH, FOX_MONARCH_CHOICE))
    has_witch = WITCH in (led.rank, answer.rank)
    return Following(is_allowed, (FOX_FOLLOW, FOX_WITCH_SUIT) if has_witch else (FOX_FOLLOW,))


def _score(won: int, south_sevens: int, north_sevens: int) -> Score | None:
    tricks, sevens = (won, HAND_SIZE - won), (south_sevens, north_sevens)
    if sum(sevens) > TREASURES or any(sevens[seat] > 2 * tricks[seat] for seat in SEATS):
        return None
    scores = position(("", ""), "2B", tricks=tricks, treasures=sevens, scores=sevens).scores
    totals = [f"{counted(scores[seat], 'point')} for {NAMES[seat]}." for seat in SEATS]
    return Score(totals, [_why(tricks[seat], sevens[seat]) for seat in SEATS])


def _why(tricks: int, sevens: int) -> list[Ruling]:
    taken, scored = counted(tricks, "trick"), counted(points(tricks), "point")
    for_tricks = ruling(FOX_SCORE, "Taking {0} is {1}: {2}.", taken, standing(tricks), scored)
    return [for_tricks, ruling(FOX_TREASURE_KEEP, "Treasures add {0}.", sevens)] if sevens else [for_tricks]


SITUATIONS = Situations(
    suits=PACK.suits,
    nicknames={
        **{"🔔": "Bells", "🔑": "Keys", "🗝": "Keys", "🌙": "Moons"},
        **{"king": "Monarch", "queen": "Monarch", "lumberjack": "Woodcutter", "woodsman": "Woodcutter"},
        **{"wood cutter": "Woodcutter", "treasure chest": "Treasure", "chest": "Treasure"},
    },
    other_player="your opponent",
    trick=_trick,
    trick_rule=FOX_WINNER,
    follow=_follow,
    swappers=[power.rank for power in PACK.powers if power.changes_decree],
    swap_rule=FOX_FOX_NOW,
    wild=[WITCH],
    counts=(
        Count("round 1 tricks", "Your tricks", ["trick"], range(HAND_SIZE + 1), seat=0, shared=HAND_SIZE),
        Count("round 1 treasures 0", "7s you won", [str(TREASURE)], range(TREASURES + 1), usual=0, seat=0),
        Count("round 1 treasures 1", "7s they won", [str(TREASURE)], range(TREASURES + 1), usual=0, seat=1),
    ),
    score=_score,
)
