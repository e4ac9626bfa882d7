import pkgutil
from importlib import import_module

from foxfire import ashes
from foxfire.core.rules import Rule


def test_every_rule_that_a_module_states_is_in_the_rule_book():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(ashes.__path__, "foxfire.ashes.")]
    stated = {value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    listed = {rule for rule in ashes.RULES.values() if not rule.id.startswith("ASH-CARD-")}
    assert {rule for rule in stated if rule.id.startswith("ASH-")} == listed
