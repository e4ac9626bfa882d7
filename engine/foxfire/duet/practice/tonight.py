"""Teaching Duet from the box, at level 1."""

from foxfire.core.hooks.tonight import Checklist, Label, LabelledCard, Passage, Tonight
from foxfire.core.words import listed
from foxfire.duet.box import DECK, card
from foxfire.duet.cards import HAND_SIZE, PAWS, SUITS
from foxfire.duet.practice.first_round import FIRST_ROUND
from foxfire.duet.rules.levels import LEVELS
from foxfire.duet.rules.position import ROUNDS

_BOARD = LEVELS[1]
_GEMS = sum(_BOARD.gems)
_GEMS_IN_THE_BOX = _GEMS + (ROUNDS - 1) * len(_BOARD.plus)
_SUITS = listed(SUITS.values())
_FOXES = card("3R")

_CHECKLIST = Checklist(
    "For a first game",
    [
        f"All {len(DECK)} cards",
        "The board, side A up",
        f"{_GEMS} gems for the board",
        f"{_GEMS_IN_THE_BOX - _GEMS} gems for later rounds",
        f"{_BOARD.tokens} forest tokens",
        "The tracker",
    ],
)

_SET_UP = (
    Passage("Sit at the two ends of the path.", "Put the tracker on the start, in the middle.", ["DUET-PATH"]),
    Passage(
        "Lay out the gems.",
        f"From one end to the other, the spaces get {', '.join(map(str, _BOARD.gems))}. Keep the forest tokens nearby.",
        ["DUET-PATH"],
    ),
    Passage(
        "Deal.",
        f"Shuffle, deal {HAND_SIZE} each, and turn up one more card as the decree. Put the rest aside, unseen.",
        ["DUET-DEAL"],
    ),
    Passage("Begin.", "The player who did not deal leads.", ["DUET-LEAD"]),
)

_CARD = LabelledCard(
    _FOXES,
    [
        Label(str(_FOXES.rank), "Number", f"From 1 to {max(PAWS)}. It decides who wins, and not how far you go."),
        Label(_FOXES.suit_name, "Suit", "Follow the suit that was led, if you can."),
        Label("paw", "Paws", "Each one moves the tracker a space."),
        Label(_FOXES.power.worded(_FOXES.power.summary), "Power", "Each odd number has one, the same in every suit."),
    ],
)

_SCRIPT = (
    Passage(
        "The idea",
        "We are on the same side. This tracker is the two of us, walking along a forest path, and we want to pick up "
        f"every gem. We win the moment the board is empty. We have {ROUNDS} rounds to do it, and we move by playing "
        "tricks.",
        ["DUET-PATH", "DUET-WIN", "DUET-ROUNDS"],
    ),
    Passage(
        "A trick",
        f"There are three suits: {_SUITS}. We get {HAND_SIZE} cards each. This face-up card is the decree, and its "
        "suit is trump. A trick is one card from each of us. One of us leads any card, and the other must answer "
        "with the same suit. If you have none, play what you like. The higher trump wins. With no trump, the higher "
        "card of the suit that was led wins. The winner leads the next trick.",
        ["DUET-DECK", "DUET-DEAL", "DUET-LEAD", "DUET-FOLLOW", "DUET-WINNER"],
    ),
    Passage(
        "Moving",
        "Nobody scores for tricks. Winning one pulls the tracker toward you. Add up the paws on both cards, and move "
        "exactly that many spaces. If there are gems where we stop, we take one. That works even if we did not move "
        "at all. So before you play, ask yourself who should win this trick, and how far we should go.",
        ["DUET-MOVE", "DUET-GEM", "DUET-ZERO"],
    ),
    Passage(
        "The forest",
        "If we run off an end of the path, we get no gem. The tracker goes back to the start, and a forest token "
        "covers the last space at that end, so the path gets shorter. Any gems there shift inward. If we run off "
        "the path and have no token left, we have lost.",
        ["DUET-OFF-PATH", "DUET-FOREST", "DUET-LOST"],
    ),
    Passage(
        "Powers that steer",
        "Every odd card has a power, written on it. The 1 is the Musician: whoever wins the trick may move the "
        "tracker the other way. The 5 is the Gazelle: the winner may leave out the paws of one card. The 9 is the "
        "Royal Heir: if you lead it, I need not follow suit.",
        ["DUET-DECK", "DUET-MUSICIAN", "DUET-GAZELLE", "DUET-HEIR"],
    ),
    Passage(
        "Powers that trade",
        "The other two work as soon as they are played. The 3 is the Foxes: you pick one of us, who may swap a card "
        "with the decree. That can change trump for this very trick. The 7 is the Gift: we each pass the other a "
        "card.",
        ["DUET-DECK", "DUET-FOXES", "DUET-GIFT"],
    ),
    Passage(
        "Between rounds",
        "When our hands are empty, each space with a plus mark gets a new gem. We choose one end to cover with "
        "forest, and the other player deals. If any gem is left after the third round, we lose.",
        ["DUET-REFILL", "DUET-ROUND-FOREST", "DUET-NEW-ROUND", "DUET-TIME"],
    ),
    Passage(
        "No talking",
        "Here is the hard part. During a round we may not show our cards, talk about them, or make plans aloud. So "
        "let us agree on something now: if I lead a low card, I want you to win, and if I lead a high one, let me "
        "have it.",
        ["DUET-TALK"],
    ),
)

_MISTAKES = (
    Passage(
        "Taking too many gems",
        "A trick collects one gem at most, from the space where the tracker stops. Spaces on the way give nothing.",
        ["DUET-GEM"],
    ),
    Passage(
        "Winning tricks out of habit",
        "Every win pulls the tracker toward you. When it is near your end, let your partner win.",
        ["DUET-MOVE", "DUET-OFF-PATH"],
    ),
    Passage(
        "Giving up at the last forest token",
        "Placing it does not lose the game. You lose only if you leave the path after that, or run out of rounds.",
        ["DUET-LOST", "DUET-TIME"],
    ),
)

TONIGHT = Tonight(
    box=f"The box has {len(DECK)} cards in three suits ({_SUITS}), a two-sided board, {_GEMS_IN_THE_BOX} gems, "
    f"{_BOARD.tokens} forest tokens, a tracker and two reference cards. Begin with side A, which is the easiest level.",
    checklists=[_CHECKLIST],
    set_up=_SET_UP,
    card=_CARD,
    script=_SCRIPT,
    mistakes=_MISTAKES,
    first_round=FIRST_ROUND,
)
