"""Duet's verdicts on a trick, a hand or a score that is described in the search box."""

from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.situations import Count, Following, Score, Situations, TrickVerdict
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted, listed
from foxfire.duet.box import PACK, RULES
from foxfire.duet.cards import DUET_PAWS, HAND_SIZE, DuetCard
from foxfire.duet.rules.combining import DUET_COMBINE
from foxfire.duet.rules.dealing import DUET_LEAD
from foxfire.duet.rules.distance import DUET_MOVE, DUET_WINNER, distances, winner_of
from foxfire.duet.rules.ending import DUET_SCORE
from foxfire.duet.rules.following import DUET_FOLLOW
from foxfire.duet.rules.foxes import DUET_FOXES, DUET_FOXES_FOLLOW
from foxfire.duet.rules.gazelle import DUET_GAZELLE, DUET_GAZELLE_TWO
from foxfire.duet.rules.gift import DUET_GIFT_FOLLOW
from foxfire.duet.rules.heir import DUET_HEIR
from foxfire.duet.rules.levels import LEVELS
from foxfire.duet.rules.musician import DUET_MUSICIAN, DUET_MUSICIAN_TWO
from foxfire.duet.rules.path import DUET_ZERO, end_of
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.state import position
from foxfire.duet.table.referee import score_pad
from foxfire.tricks.cards import in_order
from foxfire.tricks.situations import played

_REASONS = (DUET_WINNER, DUET_PAWS, DUET_MUSICIAN, DUET_MUSICIAN_TWO, DUET_GAZELLE, DUET_GAZELLE_TWO, DUET_COMBINE)
_FOLLOWING = {
    "Foxes": (DUET_FOLLOW, DUET_FOXES_FOLLOW),
    "Gift": (DUET_FOLLOW, DUET_GIFT_FOLLOW),
    "Royal Heir": (DUET_HEIR,),
}
_MOST_TOKENS = max(board.tokens for board in LEVELS.values())


def _trick(led: DuetCard, answer: DuetCard, trump: str) -> TrickVerdict:
    winner = winner_of(0, led, answer, trump)
    results = [_move(distances(led, answer, winner)), ruling(DUET_LEAD, "The next lead goes to {0}.", NAMES[winner])]
    log = played(position, PACK, led, answer, trump).log
    return TrickVerdict(winner, results, [told for told in log if told.rule in _REASONS])


def _move(options: tuple[int, ...]) -> Ruling:
    """All that is known of the move without knowing where the tracker is."""
    if options == (0,):
        return ruling(DUET_ZERO, "The tracker stays, and collects a gem if its space has one.")
    ways = []
    for seat in SEATS:
        if lengths := sorted(abs(distance) for distance in options if distance and end_of(distance) == seat):
            spaces = listed([*map(str, lengths[:-1]), counted(lengths[-1], "space")], "or")
            ways.append(f"{spaces} toward {NAMES[seat]}")
    moves = ", or ".join([*ways, "not at all"] if 0 in options else ways)
    template = "The tracker moves {0}." if len(options) == 1 else "The winner chooses: the tracker moves {0}."
    return ruling(DUET_MOVE, template, moves)


def _follow(led: DuetCard, answer: DuetCard, other: DuetCard) -> Following:
    is_allowed = answer in led.power.answers(in_order({answer, other}), led)
    return Following(is_allowed, _FOLLOWING.get(led.character, (DUET_FOLLOW,)))


def _score(level: int, round: int, cards: int, stock: int) -> Score | None:
    if stock > LEVELS[level].tokens:
        return None
    sheet = Sheet({"level": level, "round": round, "cards": cards // len(SEATS), "stock": stock})
    score_pad(sheet)
    return Score(sheet.verdict, [[ruling(DUET_SCORE, text) for text in (RULES[DUET_SCORE].statement, *sheet.notes)]])


SITUATIONS = Situations(
    suits=PACK.suits,
    nicknames={
        **{"🕊": "Doves", "🌹": "Roses", "⭐": "Stars"},
        **{"fox": "Foxes", "heir": "Royal Heir", "prince": "Royal Heir", "deer": "Gazelle", "bard": "Musician"},
    },
    other_player="your partner",
    trick=_trick,
    trick_rule=DUET_WINNER,
    follow=_follow,
    swappers=[power.rank for power in PACK.powers if power.changes_decree],
    swap_rule=DUET_FOXES,
    wild=[],
    counts=(
        Count("level", "Level", ["level", "difficulty"], list(LEVELS), is_ordinal=True),
        Count("round", "Won in round", ["round"], range(2, ROUNDS + 1), is_ordinal=True),
        Count("cards", "Cards left in all", ["card"], range(0, 2 * HAND_SIZE, 2), hands=len(SEATS)),
        Count("stock", "Forest tokens left", ["forest", "token", "tile"], range(_MOST_TOKENS + 1)),
    ),
    score=_score,
)
