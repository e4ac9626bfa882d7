"""Why a move is worth making, in Duet's own terms. It is all worked out from a view, so from nothing secret."""

from functools import cached_property
from itertools import islice
from statistics import fmean

from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import Hint, in_ten
from foxfire.core.seats import NAMES
from foxfire.core.words import Move, counted, listed
from foxfire.duet.bots.search.certainty import SureWins
from foxfire.duet.bots.search.determinization import partner_hands
from foxfire.duet.bots.search.position import from_view
from foxfire.duet.box import FOXES, GAZELLE, GIFT, HEIR, MUSICIAN
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules.distance import DUET_MOVE, distances, winner_of
from foxfire.duet.rules.ending import DUET_LOST, DUET_RESIGN, DUET_TIME, DUET_WIN
from foxfire.duet.rules.following import DUET_FOLLOW
from foxfire.duet.rules.foxes import DUET_FOXES
from foxfire.duet.rules.gazelle import DUET_GAZELLE
from foxfire.duet.rules.gift import DUET_GIFT
from foxfire.duet.rules.heir import DUET_HEIR
from foxfire.duet.rules.moves import ASK, COVER, RESIGN, distance_of
from foxfire.duet.rules.musician import DUET_MUSICIAN
from foxfire.duet.rules.path import DUET_FOREST, DUET_GEM, DUET_OFF_PATH, DUET_ZERO, end_of, place, toward
from foxfire.duet.rules.rounds import DUET_ROUND_FOREST
from foxfire.duet.table.hopeless import hopeless
from foxfire.duet.view import DuetView
from foxfire.tricks.cards import exchanged, without
from foxfire.tricks.moves import CardMove
from foxfire.tricks.trick import of_suit

GUESSES = 100
_CLEARLY = 0.2
"""A gap between two chances that is worth a mention."""
_EASY_REACH = 4
"""Most tricks move the tracker this far or less."""


def explained(view: DuetView, move: Move, seed: int) -> Hint:
    """`move` with its reason: where it sends the tracker, or what it makes possible."""
    reasons = _Reasons(view, seed)
    reasons.of_hope()
    card = move.card if isinstance(move, CardMove) else move if isinstance(move, DuetCard) else None
    if view.asks == "deal":
        gems, tricks = counted(view.gems_left, "gem"), counted(view.tricks_left, "trick")
        reasons.say(f"The board is ready for the next round: {gems} on it, and {tricks} to go.")
    elif view.asks == "cover":
        reasons.of_cover(COVER.index(move))
    elif view.asks == "move":
        reasons.of_distance(distance_of(move))
    elif view.asks == "ask":
        reasons.of_asking(ASK.index(move))
    elif view.asks == "swap":
        reasons.of_swap(card)
    elif card is not None:
        (reasons.of_gift if view.asks == "give" else reasons.of_card)(card)
    if view.asks not in ("cover", "deal") and not reasons.has_won and move in SureWins(view):
        reasons.of_sure_win()
    return Hint(move, " ".join(reasons.sentences), reasons.rule)


class _Reasons:
    """Sentences about one move. The hint cites the first rule that any of them leans on."""

    def __init__(self, view: DuetView, seed: int) -> None:
        self.view, self.seed = view, seed
        self.me = view.to_act or 0
        self.partner = NAMES[1 - self.me]
        self.sentences: list[str] = []
        self.rule = ""
        self.has_won = False
        """Whether a sentence has told of the last gem."""

    def say(self, sentence: str, rule: str = "") -> None:
        self.sentences.append(sentence)
        self.rule = self.rule or rule

    def of_hope(self) -> None:
        if why := hopeless(self.view):
            may_resign = RESIGN in self.view.legal_moves()
            self.say(why, DUET_RESIGN if may_resign else DUET_TIME)
            self.say(f"You may {'give up, or ' * may_resign}play on for as many gems as you can.")

    def of_sure_win(self) -> None:
        self.say(f"From here the team can clear the board in this round, whatever {self.partner} holds.", DUET_WIN)

    def falls(self, distance: int) -> bool:
        return self.view.tracker + distance not in self.view.path.open

    def collects(self, distance: int) -> bool:
        return self.view.tracker + distance in self.view.gems

    def options(self, led: DuetCard, answer: DuetCard, trump: str) -> tuple[int, ...]:
        """The distances that the winner of this trick could choose from."""
        return distances(led, answer, winner_of(self.view.leader, led, answer, trump))

    def reach(self, led: DuetCard, hand: Hand, trump: str) -> set[int]:
        """Every distance that some answer from `hand` allows."""
        return {distance for answer in led.power.answers(hand, led) for distance in self.options(led, answer, trump)}

    def best_of(self, options: tuple[int, ...]) -> int:
        board = from_view(self.view).board
        return max(options, key=lambda distance: board.after(distance).score)

    def of_card(self, card: DuetCard) -> None:
        view = self.view
        others = [move for move in view.legal_moves() if move not in (card, RESIGN)]
        if len(view.hand) == 1:
            self.say("It is your last card.")
        elif not others:
            self.say(f"You must follow suit, and it is the only one of the {card.suit_name} in your hand.", DUET_FOLLOW)
        if view.trick:
            self.of_answer(view.trick[0], card, bool(others))
        else:
            self.of_lead(card)

    def of_lead(self, card: DuetCard) -> None:
        view = self.view
        if card.rank == FOXES:
            self.say(f"The Foxes let {self.partner} swap with the decree before answering.", DUET_FOXES)
        elif card.rank == GIFT and len(view.hand) > 1:
            self.say(f"The Gift lets you hand {self.partner} a card to answer with.", DUET_GIFT)
        elif card.rank == HEIR and len(view.hand) > 1:
            self.say(f"The Royal Heir frees {self.partner} to answer with any card.", DUET_HEIR)
        elif card.rank == MUSICIAN:
            self.say("With a Musician in the trick, the tracker may go either way.", DUET_MUSICIAN)
        elif card.rank == GAZELLE:
            self.say("With a Gazelle in the trick, the tracker may stop short.", DUET_GAZELLE)
        even = {FOXES: "even with no swap", GIFT: "even with no gift" * (len(view.hand) > 1)}.get(card.rank, "")
        self.of_partners_answer(card, view.trump, even)
        self.of_other_leads(card)

    def of_other_leads(self, card: DuetCard) -> None:
        """Set a lead against the rest. One that a swap or a gift will change is left out."""
        view = self.view
        gem, fall = self.odds(card, view.trump)
        odds = {
            held: self.odds(held, view.trump) for held in without(view.hand, card) if held.rank not in (FOXES, GIFT)
        }
        tempting = [held for held, chances in odds.items() if chances[0] >= gem + _CLEARLY and chances[1] <= fall]
        risky = [held for held, chances in odds.items() if chances[1] >= fall + _CLEARLY]
        if tempting and card.rank not in (FOXES, GIFT):
            best = max(tempting, key=odds.__getitem__)
            self.say(f"The {best.name} is likelier to bring a gem now, but the tricks after it tend to go worse.")
        elif risky:
            worst = max(risky, key=lambda held: odds[held][1])
            self.say(f"Leading the {worst.name} would leave the path {in_ten(odds[worst][1])}.")
        elif gem < 0.5 and len(odds) == len(view.hand) - 1 > 0 and max(odds.values())[0] < gem + _CLEARLY:
            self.say("No other lead is much likelier to bring a gem.")

    @cached_property
    def guesses(self) -> list[Hand]:
        return list(islice(partner_hands(self.view, Chance(self.seed)), GUESSES))

    def odds(self, led: DuetCard, trump: str) -> tuple[float, float]:
        """The chances that the partner has an answer that stops on a gem, and that every answer leaves the path."""
        reaches = [self.reach(led, hand, trump) for hand in self.guesses]
        gem = fmean(any(map(self.collects, reach)) for reach in reaches)
        return gem, fmean(all(map(self.falls, reach)) for reach in reaches)

    def of_partners_answer(self, led: DuetCard, trump: str, even: str = "") -> None:
        gem, fall = self.odds(led, trump)
        seen = f"Going by the cards that you have seen, {self.partner}"
        if gem > 0.05:
            self.say(f"{seen} can stop on a gem {in_ten(gem)}{', ' + even if even else ''}.", DUET_GEM)
        else:
            self.say(f"{seen} is unlikely to have an answer that stops on a gem{' as things stand' * bool(even)}.")
        if fall > 0.05:
            self.say(f"The risk is leaving the path, {in_ten(fall)}.", DUET_OFF_PATH)

    def of_answer(self, led: DuetCard, card: DuetCard, has_choice: bool) -> None:
        view, trump = self.view, self.view.trump
        options = self.options(led, card, trump)
        if card.rank == FOXES:
            trumps = {held.suit: held for held in without(view.hand, card)}
            turned = {self.options(led, card, suit): held for suit, held in trumps.items()}
            best = self.best_of((*options, *(distance for some in turned for distance in some)))
            if best not in options:
                options, given = next(pair for pair in turned.items() if best in pair[0])
                trump = given.suit
                self.say(f"The Foxes let you swap, and make {given.suit_name} trump.", DUET_FOXES)
        distance = self.of_trick(led, card, trump)
        if has_choice:
            rest = [answer for answer in led.power.answers(view.hand, led) if answer != card]
            self.of_the_rest(distance, self.reach(led, tuple(rest), view.trump), "card that you may play")

    def of_trick(self, led: DuetCard, answer: DuetCard, trump: str) -> int:
        """Say who takes a trick and where the tracker can best go, and return that distance."""
        winner = winner_of(self.view.leader, led, answer, trump)
        distance = self.best_of(distances(led, answer, winner))
        self.say("You take the trick." if winner == self.me else f"{self.partner} takes the trick.")
        self.of_powers(led, answer, winner, distance)
        self.of_landing(distance)
        return distance

    def of_distance(self, distance: int) -> None:
        view = self.view
        self.of_powers(view.trick[0], view.trick[1], self.me, distance)
        self.of_landing(distance)
        self.of_the_rest(distance, set(map(distance_of, view.legal_moves())) - {distance}, "choice")

    def of_powers(self, led: DuetCard, answer: DuetCard, winner: int, distance: int) -> None:
        if ignored := led.paws + answer.paws - abs(distance):
            self.say(f"The Gazelle can ignore {counted(ignored, 'paw')}.", DUET_GAZELLE)
        if distance and end_of(distance) != winner:
            self.say(f"The Musician can turn the tracker toward {NAMES[1 - winner]}.", DUET_MUSICIAN)

    def of_landing(self, distance: int) -> None:
        view, space = self.view, self.view.tracker + distance
        goes = f"The tracker moves {abs(distance)} to" if distance else "The tracker stays on"
        if self.falls(distance) and not view.stock:
            self.say("The tracker leaves the path with no token in stock, which loses the game.", DUET_LOST)
        elif self.falls(distance):
            self.say("The tracker leaves the path and goes back to the start, for a forest token.", DUET_OFF_PATH)
        elif not self.collects(distance):
            self.say(f"{goes} {place(space)}, where there is no gem.", DUET_MOVE)
        elif view.gems_left == 1:
            self.has_won = True
            self.say(f"{goes} {place(space)} and collects the last gem, which wins the game.", DUET_WIN)
        else:
            gem = "its gem" if view.gems[space] == 1 else f"one of its {view.gems[space]} gems"
            self.say(f"{goes} {place(space)} and collects {gem}.", DUET_GEM if distance else DUET_ZERO)

    def of_the_rest(self, distance: int, others: set[int], what: str) -> None:
        """Set the move against the distances that the other choices allow."""
        view = self.view
        if all(map(self.falls, others)):
            self.say(f"Every other {what} leaves the path{' too' * self.falls(distance)}.", DUET_OFF_PATH)
        elif self.falls(distance):
            self.say(f"Another {what} would stay on the path, but the tricks after it tend to go worse.")
        elif not any(map(self.collects, others)):
            self.say(f"No other {what} stops on a gem{'' if self.collects(distance) else ' either'}.")
        elif not self.collects(distance):
            self.say("You could take a gem now, but the tricks after it tend to go worse.")
        if not self.falls(distance) and sum(view.hand_sizes) > (view.asks == "card"):
            after = from_view(view).board.after(distance).path
            near = [space for space in after.gems if abs(space - after.tracker) <= _EASY_REACH]
            if len(near) > 3:
                self.say(f"From {place(after.tracker)}, {len(near)} spaces with gems are in easy reach.")
            elif near:
                self.say(f"From {place(after.tracker)}, the next trick may reach {listed(map(place, near), 'or')}.")

    def of_asking(self, seat: int) -> None:
        view = self.view
        if len(view.legal_moves()) == 1:
            self.say(f"Only {'you have' if seat == self.me else self.partner + ' has'} a card to swap.", DUET_FOXES)
        elif seat != self.me and len(view.trick) == 1:
            self.say(f"{self.partner} has yet to answer, and can choose both the trump and a better card.", DUET_FOXES)
        elif seat != self.me:
            self.say(f"{self.partner} may hold a suit that makes a better trump, and can always decline.", DUET_FOXES)
        else:
            suits = listed(dict.fromkeys(card.suit_name for card in (view.decree, *view.hand)), "or")
            self.say(f"You can take the {view.decree.name} or leave it, and so have {suits} as trump.", DUET_FOXES)

    def of_swap(self, given: DuetCard | None) -> None:
        view = self.view
        decree = given or view.decree
        self.say(f"{decree.suit_name} {'stay' if decree.suit == view.trump else 'become'} trump.", DUET_FOXES)
        if given:
            self.say(f"The {view.decree.name} joins your hand.")
        if len(view.trick) == 2:
            self.of_trick(view.trick[0], view.trick[1], decree.suit)
        elif view.leader == self.me:
            self.of_partners_answer(view.trick[0], decree.suit)
        else:
            self.of_own_answer(exchanged(view.hand, given, view.decree) if given else view.hand, decree.suit)

    def of_own_answer(self, hand: Hand, trump: str) -> None:
        """Say how a hand would answer the lead. With a gift still to come, only a safe answer is a reason."""
        led = self.view.trick[0]
        distance = self.best_of(tuple(sorted(self.reach(led, hand, trump))))
        if self.view.asks == "give" and self.falls(distance):
            self.say(f"None of the cards that you keep stays on the path, so it is up to {self.partner}'s gift.")
            return
        card = next(answer for answer in led.power.answers(hand, led) if distance in self.options(led, answer, trump))
        self.say(f"You can then answer with the {card.name}.")
        self.of_landing(distance)

    def of_gift(self, card: DuetCard) -> None:
        view, led = self.view, self.view.trick[0]
        rest = without(view.hand, card)
        if not rest:
            self.say("A gift cannot be refused, and this is your only card.", DUET_GIFT)
            return
        is_open = len(view.trick) == 1
        distance = self.best_of(self.options(led, card, view.trump))
        if is_open and view.leader == self.me and card.suit == led.suit and not self.falls(distance):
            self.say(f"{self.partner} can answer your lead with it.", DUET_GIFT)
            self.of_landing(distance)
        elif left := len(of_suit(rest, card.suit)):
            paws = counted(card.paws, "paw") if card.paws else "no paws"
            self.say(f"It has {paws}, and you keep {left} more of the {card.suit_name}.", DUET_GIFT)
        else:
            self.say(f"It is the last of your {card.suit_name}: with none, you answer that suit freely.", DUET_GIFT)
        if is_open and view.leader != self.me and of_suit(rest, led.suit):
            self.of_own_answer(rest, view.trump)

    def of_cover(self, end: int) -> None:
        path = self.view.path
        space = path.last_open(end)
        if len(self.view.legal_moves()) == 1:
            self.say("The tracker stands on the other end, so this one must be covered.", DUET_ROUND_FOREST)
        if gems := path.gems_on(space):
            inward = place(space - toward(end))
            self.say(f"Forest on {place(space)} pushes {counted(gems, 'gem')} in to {inward}.", DUET_FOREST)
        else:
            self.say(f"There is no gem on {place(space)}, so nothing piles up.", DUET_FOREST)
        after = path.covered(end)
        south, north = (abs(after.last_open(end) - after.tracker) for end in (0, 1))
        self.say(f"The tracker keeps {counted(south, 'space')} of room toward South, and {north} toward North.")
