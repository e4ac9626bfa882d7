"""Records the engine's verdict on every trick, hand and score that the box can read. types.js describes the file."""

import json
from collections.abc import Hashable, Iterable
from itertools import product

from foxfire.core.game import AnyGame
from foxfire.core.hooks.situations import Situations
from foxfire.core.hooks.table import Json
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import spoken
from foxfire_lite.files import Files
from foxfire_lite.rendering.games import drawn_games, short_title
from foxfire_lite.rendering.site import Site

PATTERNS = ("00", "01", "10", "11", "12")
"""The suits of the led card and the answer, where 0 is trump and the others are numbered as they appear."""


class _Numbered(dict[Hashable, int]):
    """Gives each distinct value a number, so that the file holds it once."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return self[value]


def pages(site: Site) -> Files:
    games = [recorded(game, game.situations()) for game in drawn_games() if game.situations]
    return {"situations.json": json.dumps(games, separators=(",", ":")).encode()}


def recorded(game: AnyGame, situations: Situations) -> Json:
    """One game's words and verdicts."""
    recorder = _Recorder(game, situations)
    tables = {"tricks": recorder.tricks(), "follows": recorder.follows(), "scores": recorder.scores()}
    stated = sorted({situations.trick_rule, situations.swap_rule, *recorder.rules})
    return tables | {
        "name": game.name,
        "title": short_title(game),
        "suits": dict(situations.suits),
        "faces": [game.face(card) for card in recorder.suits[0]],
        "nicknames": dict(situations.nicknames),
        "otherPlayer": situations.other_player,
        "trickRule": situations.trick_rule,
        "swappers": list(situations.swappers),
        "swapRule": situations.swap_rule,
        "wild": list(situations.wild),
        "counts": [count._asdict() | {"values": list(count.values)} for count in situations.counts],
        "lines": list(recorder.lines),
        "followings": list(recorder.followings),
        "statements": {id: game.rule(id).statement for id in stated},
        "caveats": {id: rule.caveat for id, rule in game.rules.items() if rule.caveat},
    }


class _Recorder:
    def __init__(self, game: AnyGame, situations: Situations) -> None:
        self.situations = situations
        self.suits = [[card for card in game.cards if card.suit == suit] for suit in situations.suits]
        self.lines, self.followings = _Numbered(), _Numbered()
        self.rules: set[str] = set()

    def tricks(self) -> Json:
        return {
            pattern: [
                [self._trick(led, answer) if led is not answer else None for answer in self.suits[int(pattern[1])]]
                for led in self.suits[int(pattern[0])]
            ]
            for pattern in PATTERNS
        }

    def _trick(self, led: object, answer: object) -> list[object]:
        trump, trump_name = next(iter(self.situations.suits.items()))
        verdict = self.situations.trick(led, answer, trump)
        # The longer name goes first, because "1 of Keys" is a part of "11 of Keys".
        cards = sorted([(spoken(led), "{led}"), (spoken(answer), "{answer}")], key=lambda gap: -len(gap[0]))
        gaps = [*cards, (trump_name, "{trump}")]
        return [verdict.winner, self._numbers(verdict.results, gaps), self._numbers(verdict.reasons, gaps)]

    def follows(self) -> list[list[str]]:
        cards = [card for suit in self.suits for card in suit]

        def letter(*three: object) -> str:
            following = self.situations.follow(*three)
            self.rules.update(following.rules)
            return chr(ord("a") + self.followings[following])

        return [["".join(letter(led, answer, other) for other in cards) for answer in cards] for led in self.suits[0]]

    def scores(self) -> Json:
        every_case = product(*(count.values for count in self.situations.counts))
        return {
            " ".join(map(str, values)): [
                [_with_gaps(total), self._numbers(reasons)] for total, reasons in zip(*score, strict=True)
            ]
            for values in every_case
            if (score := self.situations.score(*values))
        }

    def _numbers(self, rulings: Iterable[Ruling], gaps: Iterable[tuple[str, str]] = ()) -> list[int]:
        return [self.lines[ruling.rule, _with_gaps(ruling.text, gaps)] for ruling in rulings]


def _with_gaps(text: str, gaps: Iterable[tuple[str, str]] = ()) -> str:
    for name, gap in (*gaps, (NAMES[0], "{south}"), (NAMES[1], "{north}")):
        text = text.replace(name, gap)
    return text
