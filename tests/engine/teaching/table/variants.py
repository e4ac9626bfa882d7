"""Variants for the tests of tables and widgets."""

from foxfire import ashes, duet, fox

GENTLE = fox.variant("Gentle", points={10: 2}, powers={2: "swan", 7: None}, two_witches="second")
SHORT_WALK = duet.variant("Short <b>walk</b>", rounds=2, paws={2: 0})
HOUNDS = ashes.variant("Hounds", cards={"Iron Rhino": {"attack": 3}, "Ember Hound": {"like": "Iron Worker", "life": 1}})
OF_DATA = [GENTLE, SHORT_WALK, HOUNDS]
WITCHES = {"hands": ("9B 4K", "9K 2M"), "decree": "5M"}


class Owl(fox.Power):
    name = "Owl"
    statement = "A $rank is a trump against a lower card."

    def counts_as_trump(self, rival):
        return rival.rank < self.rank


class BrokenOwl(Owl):
    def counts_as_trump(self, rival):
        return 1 / 0


OWLS = fox.variant("Owls", powers={4: Owl})
BROKEN = fox.variant("Broken", powers={4: BrokenOwl})
