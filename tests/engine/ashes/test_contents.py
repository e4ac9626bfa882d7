import pkgutil
from importlib import import_module

from foxfire import ashes, duel
from foxfire.core.rules import Rule


def test_every_rule_that_a_module_states_is_in_the_rule_book():
    found = (pkgutil.walk_packages(package.__path__, f"{package.__name__}.") for package in (ashes, duel))
    modules = [import_module(module.name) for package in found for module in package]
    stated = {value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    listed = {rule for rule in ashes.RULES.values() if not rule.id.startswith("ASH-CARD-")}
    assert {rule for rule in stated if rule.id.startswith("ASH-")} == listed
