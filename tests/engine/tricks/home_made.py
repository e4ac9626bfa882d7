"""Some powers in Python, and seeded random variants of Fox and Duet."""

from random import Random

from foxfire import duet, fox


class Hoard(fox.Power):
    statement = "Whoever takes a trick with $a_rank in it loses 3 points."

    def after_trick(self, play):
        play.score(-3, play.winner)


class Crown(fox.Power):
    statement = "Whoever takes a trick with $a_rank in it scores 3 points."

    def after_trick(self, play):
        play.score(3, play.winner)


class Wish(fox.Power):
    statement = "Choose to score 0, 4 or 1."

    def when_played(self, play):
        play.ask("How many points?", [0, 4, 1])

    def when_chosen(self, play, choice):
        play.score(choice)


class Squirrel(fox.Power):
    statement = "Draw two cards and discard your two lowest."

    def when_played(self, play):
        play.draw(), play.draw()
        for card in sorted(play.hand, key=lambda card: card.rank)[:2]:
            play.discard(card)


class Miser(fox.Power):
    statement = "Led, it calls for the lowest card of the hand."

    def answers(self, hand, led):
        return min(hand, key=lambda card: card.rank)


class Thief:
    statement = "Trade a card of your choice for one at random."

    def when_played(self, play):
        play.ask("Which card?", play.hand if play.other_hand else ())

    def when_chosen(self, play, choice):
        play.trade(choice, play.pick(play.other_hand))


class Magpie(duet.Power):
    statement = "You may collect a gem where the tracker stands."

    def when_played(self, play):
        play.ask("Collect a gem?", ["no", "yes"])

    def when_chosen(self, play, choice):
        if choice == "yes":
            play.collect_gem()


class Leap(duet.Power):
    statement = "The tracker moves 9 spaces, or 1."

    def lengths(self, led, answer):
        return {1, 9}


def random_variant(module, seed):
    """Of data for an even seed, and with two powers in Python for an odd one."""
    random = Random(seed)
    thief = type("Thief", (Thief, module.Power), {})
    ranks = random.sample(range(1, 11), 6)
    if module is fox:
        names, own = ["swan", "fox", "treasure", "witch", "monarch", None], [Hoard, Crown, Wish, Squirrel, Miser, thief]
        changes = {
            "points": {random.randrange(14): random.randrange(1, 10) for _ in range(4)},
            "follow": random.choice(["suit", "suit or trump", "free"]),
            "two_witches": random.choice(["cancel", "first", "second"]),
        }
        powers = {rank: random.choice(names) for rank in ranks[:3]} | {ranks[3]: "woodcutter"}
    else:
        names, own = ["musician", "foxes", "gazelle", "gift", "royal heir", None], [Magpie, Leap, thief]
        changes = {"paws": {rank: random.randrange(6) for rank in ranks[2:]}, "rounds": random.randint(1, 4)}
        powers = {rank: random.choice(names) for rank in ranks[:4]}
    if seed % 2:
        powers |= zip(ranks[4:], random.sample(own, 2), strict=True)
    return module.variant(f"Random {seed}", powers=powers, **changes)
