"""All that a variant of Fox or Duet can say, for the tests that look for untrue sentences."""

from contextlib import suppress
from random import Random

import foxfire
from foxfire.core.hooks.forms import Sheet
from tests.engine.kits import kit


def everything_said(game, states):
    """Its book, words, aid and cards, and the rulings, prompts and refusals of one game. The changes are left out."""
    assert {id for ids in game.aid.values() for id in ids} <= set(game.rules)
    said = [rule.statement for rule in game.rules.values() if rule not in game.changes]
    said += [*game.words.values(), *game.aid, *(game.face(card)["power"] for card in game.cards)]
    rulings = list(states[-1].log)
    for state in states[:-1]:
        said.append(game.prompt(state.view(state.to_act)))
        others = kit(game.name).candidates(state)[:22]
        rulings += filter(None, map(state.why_not, (*state.hands[state.to_act], *others)))
    return said + [f"{ruling.text} {game.rule(ruling.rule).topic}" for ruling in rulings]


def filled_at_random(game, seed):
    """What its referee's forms ask and say, as their fields are answered one by one."""
    rng, said = Random(seed), []
    for form in game.forms:
        answers = {}
        for _ in range(10):
            sheet = Sheet(answers)
            with suppress(foxfire.PositionError):
                form.fill(sheet)
            assert sheet.state is None or sheet.state.rule_set is game
            fields = [field for section in sheet.sections for field in section["fields"]]
            said += [*sheet.verdict, *sheet.notes, *(field["label"] for field in fields)]
            said += [f"{told.text} {game.rule(told.rule).topic}" for told in (*sheet.rulings, *sheet.refusals)]
            for field in fields:
                options = [option["value"] for option in field.get("options", ())]
                options += [card for row in field["rows"] for card in row] if field["kind"] == "card" else []
                if options and field["value"] is None:
                    answers[field["name"]] = rng.choice(options)
    return said
