"""The rule book's topics. Each rule is stated in the module that applies it."""

from foxfire.core.rules import RuleBook

RULES = RuleBook(
    "Cards and the deal",
    "A trick",
    "Swan (1)",
    "Fox (3)",
    "Woodcutter (5)",
    "Treasure (7)",
    "Witch (9)",
    "Monarch (11)",
    "Scoring and the end",
)
