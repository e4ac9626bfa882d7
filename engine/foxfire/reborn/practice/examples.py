"""A smallest position for each rule and each card, with the moves that show it."""

from foxfire.core.game import Example
from foxfire.duel.practice.examples import Maker, shared_examples, walk
from foxfire.reborn.decks import DECKS, card
from foxfire.reborn.state import new_game, position

_MAKER = Maker(position, card)
_cast, _use, _react, _show = _MAKER.cast, _MAKER.use, _MAKER.react, _MAKER.show
_RHINO, _KNIGHT, _WORKER, _SPIRIT = "Iron Rhino", "Hammer Knight", "Iron Worker", "Mist Spirit"
_ZAP = f"use natural power, target {_SPIRIT}"


def examples() -> list[Example]:
    """Between them, the examples show every rule."""
    return [*_rounds(), *_playing(), *_attacks(), *_damage(), *_cards(), *shared_examples(_MAKER)]


def _rounds() -> list[Example]:
    picks = ", ".join(f"pick {name}" for name in DECKS["aradel"].first_five)
    return [
        walk("PHOENIXBORN DECK DICEPOOL CONJPILE SETUP FIRSTFIVE UNIQUE CHAINED ERRATA", new_game(1), f"{picks}, done"),
        _show(
            "ROUND FACES FIRSTPLAYER PREPARE",
            "choose North, discard Fear, done",
            phase="prepare",
            hands=("Fear, Seal", ""),
            rolls=("5 natural basic, 2 illusion class, 3 illusion power", "2 natural basic, 5 ceremonial class"),
        ),
        _show("FATIGUE", "done", phase="prepare", round=5, hands=("Fear, Seal, Cover", ""), piles=("Purge", None)),
        _show(
            "ROUNDEND",
            "pass, end turn",
            passes=1,
            units=("their Blood Puppet", f"{_WORKER} (their Fade Away)"),
        ),
        _show("CHARM", f"use charm power, target {_WORKER}", units=("", _WORKER), dice=("charm power", "")),
        _show(
            "ILLUSION LEVELS",
            "use illusion power, choose natural power, choose ceremonial class",
            dice=("illusion power", "natural power, ceremonial class"),
        ),
        _show(
            "CEREMONIAL", f"use ceremonial power, take {_KNIGHT}", discards=(_KNIGHT, ""), dice=("ceremonial power", "")
        ),
    ]


def _playing() -> list[Example]:
    full = f"4 {_SPIRIT}"
    return [
        _show("ZONES", "use Blood Archer", hands=("Blood Archer", "")),
        _show("ACTIVATED", "attack unit, send Gilder, done, use Aradel", units=("Gilder", _WORKER), dice=("leaf", "")),
        _show("INEXHAUSTIBLE MANDATORY", _ZAP, units=("Silver Snake (exhausted)", _SPIRIT), dice=("frog", "")),
        _show(
            "GOLDEN",
            "use Summon Masked Wolf, use Summon Masked Wolf #2",
            phoenixborn=("Noah", None),
            spells=("2 Summon Masked Wolf", ""),
            dice=("2 illusion power", ""),
        ),
        _show(
            "FULL",
            f"play {_WORKER}",
            phoenixborn=("Maeoni", None),
            hands=(_WORKER, ""),
            units=(full, ""),
            dice=("2 leaf", ""),
        ),
        _use(
            "BATTLEFIELD RESOLVE",
            "Summon Gilder",
            f"target {_RHINO}",
            phoenixborn=("Maeoni", None),
            units=(full, _RHINO),
        ),
        _cast("PARALLEL", "Living Doll"),
        _cast("PLAY", "Molten Gold", f"decline, target {_RHINO}", units=("", _RHINO)),
        _use("FINISH", "Blood Archer", f"target {_SPIRIT}", units=("Blood Archer (2 wounds)", _SPIRIT)),
        _cast("SEARCH", "Bound Soul", f"decline, take {_KNIGHT}", discards=(_KNIGHT, "")),
        _show("IDLE", "use Living Doll", units=("Living Doll", "")),
        _show(
            "SPELLGUARD",
            "play Seal, target North, choose Summon Silver Snake",
            hands=("Seal", ""),
            spells=("", "Summon Silver Snake"),
            dice=("heart, mask", ""),
        ),
        _show(
            "CONCEALED",
            f"use natural power, target Stormwind Sniper, target {_WORKER}",
            units=("", f"Stormwind Sniper, {_WORKER}"),
            dice=("frog", ""),
        ),
        _show(
            "ABILITY",
            f"use Aradel, target {_SPIRIT}",
            units=("", f"{_SPIRIT} (2 Root Armor)"),
            dice=("natural class", ""),
        ),
        _react("CANCEL", "Golden Veil", _ZAP, "", units=("", _SPIRIT), dice=("frog", "charm power")),
    ]


def _attacks() -> list[Example]:
    charge, strike = "attack phoenixborn, send", "attack unit, send"
    return [
        _show(
            "DECLARE BLOCK ATTACK-PB",
            f"{charge} {_KNIGHT}, send {_WORKER}, done, block {_WORKER} with {_SPIRIT}, done",
            units=(f"{_KNIGHT}, {_WORKER}", _SPIRIT),
        ),
        _show(
            "ATTACK-UNIT GUARD",
            f"{strike} {_WORKER}, send {_KNIGHT}, done, target {_SPIRIT}, guard with Coal",
            units=(f"{_WORKER}, {_KNIGHT}", _SPIRIT),
        ),
        _show(
            "COUNTER BATTLE AFTERBATTLE",
            f"{charge} {_KNIGHT}, done, block {_KNIGHT} with Silver Snake, done",
            units=(_KNIGHT, "Silver Snake (2 status)"),
        ),
        _show(
            "QUICKSTRIKE",
            f"{strike} Seaside Raven, done, target Masked Wolf, decline, counter",
            units=("Seaside Raven", "Masked Wolf"),
        ),
        _show("ALERT", f"{charge} {_WORKER}, done, block {_WORKER} with {_KNIGHT}, done", units=(_WORKER, _KNIGHT)),
        _show(
            "EVASION",
            f"{charge} {_RHINO}, done, block {_RHINO} with {_SPIRIT}, done",
            units=(_RHINO, f"{_SPIRIT}, {_WORKER}"),
        ),
        _show(
            "MIDATTACK CARD-HAMMER-KNIGHT",
            f"{charge} {_KNIGHT}, send {_WORKER}, done, block {_KNIGHT} with Masked Wolf, block {_WORKER} with "
            f"{_SPIRIT}, done, use {_KNIGHT}, target {_SPIRIT}",
            units=(f"{_KNIGHT}, {_WORKER}", f"Masked Wolf, {_SPIRIT}"),
        ),
        _show("ZERO", f"{charge} Living Doll, done", units=("Living Doll", "")),
        _react(
            "COPY",
            "Strange Copy",
            f"{charge} {_KNIGHT}, done",
            f"choose {_SPIRIT}, target {_KNIGHT}, block {_KNIGHT} with {_SPIRIT}, done",
            units=(_KNIGHT, _SPIRIT),
        ),
    ]


def _damage() -> list[Example]:
    hit = f"attack phoenixborn, send {_WORKER}, done"
    return [
        _show("WIN", hit, phoenixborn=(None, "Coal (13 wounds)"), units=(_WORKER, "")),
        _show("DAMAGE WOUND LEAVE", f"use Aradel, target {_WORKER}", units=("", _WORKER), dice=("natural class", "")),
        _cast("DIRECT", "Molten Gold", f"target {_WORKER}", units=("", f"{_WORKER} (Root Armor)")),
        _cast("MULTI", "Mist Typhoon", "decline", units=("", f"{_WORKER}, {_SPIRIT}")),
        _react("REACTION", "Sympathy Pain", hit, f"target {_WORKER}", units=(_WORKER, "")),
        _react("REDIRECT", "Redirect", hit, f"choose {_SPIRIT}", units=(_WORKER, f"{_SPIRIT} (exhausted, Root Armor)")),
        _show(
            "REACTLIMIT",
            hit,
            units=(_WORKER, ""),
            hands=("", "Sympathy Pain"),
            dice=("", "charm power"),
            reacted=(False, True),
        ),
        _show("SOURCE", "pass, end turn", passes=1, units=(f"{_SPIRIT} (2 wounds, Massive Growth)", "")),
        _show(
            "WINDOWS",
            "use Aradel, target Gilder, use Gilder, target Iron Worker",
            units=("Silver Snake", f"Gilder, {_WORKER}"),
            dice=("natural class", ""),
        ),
        _react(
            "SIMULTANEOUS",
            "Final Cry",
            _ZAP,
            "target Aradel",
            units=("Silver Snake", _SPIRIT),
            dice=("frog", "ceremonial power"),
        ),
        _show(
            "ONCE GAP-PAY CARD-JESSA-NA-NI",
            f"{_ZAP}, use Jessa, target Coal",
            phoenixborn=("Jessa", None),
            units=("", _SPIRIT),
            dice=("frog, natural basic", ""),
        ),
    ]


def _cards() -> list[Example]:
    rhino, aimed, hit = ("", _RHINO), f"target {_RHINO}", f"attack phoenixborn, send {_WORKER}, done"
    return [
        _cast("", "Anchornaut", f"use Anchornaut, {aimed}", units=rhino),
        _cast("", "Close Combat", f"choose {_KNIGHT}, {aimed}, choose wound", units=(_KNIGHT, _RHINO)),
        _cast("", "Expand Energy"),
        _cast(
            "",
            "Fear",
            f"choose {_WORKER}, {aimed}",
            phoenixborn=("Jessa (3 wounds)", None),
            units=(_WORKER, _RHINO),
        ),
        _cast("", "Hidden Power", "turn charm basic to power, done", dice=("illusion class, charm basic", "")),
        _cast("", "Stormwind Sniper", "use Stormwind Sniper, target Coal"),
        _use("", "Chant of Revenge", "target Coal", spells=("Chant of Revenge (1 status)", "")),
        _use("", "Coal", f"discard Cover, {aimed}", hands=("Cover", ""), units=rhino),
        _use("", "Cut the Strings", f"choose {_RHINO}, target Root Armor", units=(_RHINO, "Gilder (Root Armor)")),
        _use("", "Empower", "target Silver Snake", units=("Silver Snake", "")),
        _use("", "Enchanted Violinist", f"target {_SPIRIT}", units=("Enchanted Violinist", _SPIRIT)),
        _use("", "Hypnotize", f"target {_WORKER}, {hit}", units=(_WORKER, "Gilder")),
        _use("", "Living Doll", "target Coal", units=("Living Doll (2 wounds)", "")),
        _use("", "Maeoni", f"choose {_KNIGHT}, {aimed}", units=(_KNIGHT, _RHINO)),
        _use("", "Noah", "choose Strengthen", spells=("", "Strengthen")),
        _use("", "Resummon", f"choose {_RHINO}", units=(f"{_RHINO} (3 wounds, exhausted)", "")),
        _use("", "Saria", "accept, target North"),
        _use(
            "CARD-FALSE-DEMON", "Summon False Demon", f"use False Demon, {aimed}", units=("", f"{_RHINO} (exhausted)")
        ),
        _use("CARD-SEASIDE-RAVEN", "Summon Seaside Raven", f"use Seaside Raven, target {_WORKER}", units=("", _WORKER)),
        _use("CARD-THREE-EYED-OWL", "Summon Three-Eyed Owl", hands=("", "Cover, Strengthen")),
        _react(
            "",
            "Cover",
            f"attack unit, send {_WORKER}, done, target {_SPIRIT}, guard with Coal",
            f"target {_WORKER}",
            units=(_WORKER, _SPIRIT),
        ),
        _react("", "Shadow Strike", hit, "target Blood Archer", units=(f"{_WORKER}, Blood Archer", "")),
        _react(
            "CARD-SLEEPING-WIDOW", "Summon Sleeping Widows", _ZAP, "", units=("", _SPIRIT), dice=("frog", "2 knife")
        ),
        _show(
            "CARD-BLUE-JAGUAR",
            f"attack phoenixborn, send Blue Jaguar, done, use Blue Jaguar, {aimed}",
            units=("Blue Jaguar", _RHINO),
        ),
        _show(
            "CARD-BLOOD-SHAMAN",
            "use natural power, target Blood Shaman, use Blood Shaman, choose natural basic",
            phoenixborn=("Aradel (3 wounds)", None),
            units=("Blood Shaman (1 wound)", ""),
            dice=("frog, natural basic", ""),
        ),
        _show("CARD-IRON-WORKER", f"use {_WORKER}, choose 2", phase="prepare", round=2, units=(_WORKER, "")),
    ]
