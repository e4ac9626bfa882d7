"""Teaching Fox from the box."""

from foxfire.core.hooks.tonight import Checklist, Label, LabelledCard, Passage, Tonight
from foxfire.core.words import listed
from foxfire.fox.box import DECK, card
from foxfire.fox.cards import HAND_SIZE, SUITS, TOP_RANK
from foxfire.fox.practice.first_round import FIRST_ROUND
from foxfire.fox.rules.scoring import USUAL_TARGET

_SUITS = listed(SUITS.values())
_TREASURE = card("7K")

_CHECKLIST = Checklist(
    "For a first game",
    [*(f"{suit}, 1 to {TOP_RANK}" for suit in SUITS.values()), "Score tokens, or a pencil", "A reference card each"],
)

_SET_UP = (
    Passage("Deal.", f"Draw lots for a dealer, who shuffles and deals {HAND_SIZE} each.", ["FOX-DEALER", "FOX-DEAL"]),
    Passage(
        "Turn up the decree.",
        "It is the next card, and its suit is trump. The rest lie face down beside it, as the pile.",
        ["FOX-DECREE"],
    ),
    Passage("Begin.", "The player who did not deal leads.", ["FOX-FIRST-LEAD"]),
)

_CARD = LabelledCard(
    _TREASURE,
    [
        Label(str(_TREASURE.rank), "Number", f"From 1 to {TOP_RANK}. Within a suit, the higher wins."),
        Label(_TREASURE.suit_name, "Suit", "Follow the suit that was led, if you can."),
        Label(_TREASURE.character, "Power", "Each odd number has one, the same in every suit."),
    ],
)

_SCRIPT = (
    Passage(
        "The idea",
        "This is a duel of tricks, with a catch. You want to win more tricks than I do, but if you win nearly all of "
        f"them you score nothing for them. We play round after round until one of us has {USUAL_TARGET} points.",
        ["FOX-SCORE", "FOX-END"],
    ),
    Passage(
        "The cards",
        f"There are three suits: {_SUITS}. Each runs from 1 up to {TOP_RANK}. We get {HAND_SIZE} cards each, and "
        "keep them hidden. This face-up card is called the decree. Its suit is trump, which means that it beats the "
        "other two suits.",
        ["FOX-DECK", "FOX-DEAL", "FOX-DECREE"],
    ),
    Passage(
        "A trick",
        "A trick is one card from each of us. One of us leads, with any card. The other must answer with the same "
        "suit, high or low. If you have none of that suit, you may play whatever you like. The higher trump wins the "
        "trick. If there is no trump, the higher card of the suit that was led wins. The winner keeps the trick face "
        f"down, and leads the next one. We do not refill our hands, so a round is {HAND_SIZE} tricks.",
        ["FOX-LEAD", "FOX-FOLLOW", "FOX-VOID", "FOX-WINNER", "FOX-NEXT-LEAD", "FOX-ROUND"],
    ),
    Passage(
        "The score",
        "Then we count our tricks. Win 7 to 9, and you score 6 points. Win 10 or more, and you were greedy: you "
        "score nothing. Win 4, 5 or 6, and you get just 1, 2 or 3 points. But win 3 or fewer, and you were humble, "
        "which also scores 6. So there are two good plans. With strong cards, win a little more than half and then "
        "stop. With weak cards, lose on purpose, and make me greedy.",
        ["FOX-SCORE"],
    ),
    Passage(
        "The low powers",
        "Even cards are plain. Every odd card has a power, and it is written on the card, so you need not remember "
        "them. The 1 is the Swan: if it loses the trick, you still lead the next one. The 3 is the Fox: as you play "
        "it, you may swap a card from your hand with the decree. That can change trump in the middle of a trick. "
        "The 5 is the Woodcutter: draw the top card of the pile, and then put any card from your hand underneath.",
        ["FOX-DECK", "FOX-SWAN", "FOX-FOX", "FOX-FOX-NOW", "FOX-WOOD"],
    ),
    Passage(
        "The high powers",
        "The 7 is the Treasure: whoever wins the trick scores 1 point for it, straight away. The 9 is the Witch: if "
        "she is the only 9 in the trick, she counts as a trump when we see who won. The 11 is the Monarch: if you "
        "lead it and I have that suit, I must answer with my highest card of the suit, or with its 1.",
        ["FOX-DECK", "FOX-TREASURE", "FOX-WITCH", "FOX-MONARCH"],
    ),
    Passage(
        "The end",
        f"After each round the other player deals. When a round ends and either of us has {USUAL_TARGET} points or "
        "more, the higher score wins. One tip before we start: keep an eye on both piles of tricks. Once you have "
        "7, you have all that you need.",
        ["FOX-DEALER", "FOX-END", "FOX-SCORE"],
    ),
)

_MISTAKES = (
    Passage(
        "Winning every trick you can",
        "Your tenth trick turns 6 points into none, and your opponent scores 6. Keep low cards to lose with.",
        ["FOX-SCORE"],
    ),
    Passage(
        "Following a trump with any Witch",
        "A 9 follows only its printed suit. When trump is led, you must answer with a real trump if you can.",
        ["FOX-WITCH-SUIT", "FOX-WITCH"],
    ),
    Passage(
        "Saving the Fox's new trump for the next trick",
        "The swap comes first, so the new trump already decides the trick that the Fox is in.",
        ["FOX-FOX-NOW"],
    ),
)

TONIGHT = Tonight(
    box=f"The box has {len(DECK)} cards in three suits ({_SUITS}), two reference cards, and tokens for the score.",
    checklists=[_CHECKLIST],
    set_up=_SET_UP,
    card=_CARD,
    script=_SCRIPT,
    mistakes=_MISTAKES,
    first_round=FIRST_ROUND,
)
