"""A smallest position for each rule and each card, with the moves that show it."""

from foxfire.ashes.decks import DECKS, card
from foxfire.ashes.state import new_game, position
from foxfire.core.game import Example
from foxfire.duel.practice.examples import Maker, shared_examples, walk

_MAKER = Maker(position, card)
_cast, _use, _react, _show = _MAKER.cast, _MAKER.use, _MAKER.react, _MAKER.show
_RHINO, _KNIGHT, _WORKER = "Iron Rhino", "Hammer Knight", "Iron Worker"


def examples() -> list[Example]:
    """Between them, the examples show every rule."""
    own = [*_rounds(), *_playing(), *_attacks(), *_damage(), *_spells(), *_abilities(), *_triggers()]
    return [*own, *shared_examples(_MAKER)]


def _rounds() -> list[Example]:
    picks = [f"pick {name}" for name in DECKS["aradel"].first_five]
    tie = ("natural basic, natural basic", "natural basic, natural class")
    return [
        walk("PHOENIXBORN DECK DICEPOOL CONJPILE SETUP FIRSTFIVE", new_game(1), ", ".join([*picks, "done"])),
        _show(
            "ROUND FACES FIRSTPLAYER PREPARE", "discard Fear, done", phase="prepare", hands=("Fear, Seal", ""), seed=1
        ),
        _show("GAP-DICE", "", phase="prepare", exhausted=("natural", "natural"), rolls=tie),
        _show("FATIGUE GAP-FATIGUE", "done", phase="prepare", round=5, hands=("Fear, Seal", ""), piles=("Purge", None)),
        _show(
            "ROUNDEND CHARM",
            "use charm power, target Gilder, pass, end turn",
            passes=1,
            units=("Gilder", ""),
            dice=("charm power", ""),
        ),
        _show("ILLUSION", "use illusion power, choose natural power", dice=("illusion power", "natural power")),
        _show(
            "CEREMONIAL", f"use ceremonial power, take {_WORKER}", discards=(_WORKER, ""), dice=("ceremonial power", "")
        ),
        _show(
            "ZERO", "use ceremonial power, take Anchornaut", discards=("Anchornaut", ""), dice=("ceremonial power", "")
        ),
    ]


def _playing() -> list[Example]:
    return [
        _show("ZONES", "use Anchornaut", hands=("Anchornaut", "")),
        _show(
            "ACTIVATED",
            "attack phoenixborn, send Gilder, done, use Aradel",
            units=("Gilder, Anchornaut", ""),
            dice=("leaf", ""),
        ),
        _show("INEXHAUSTIBLE GOLDEN", f"use {_WORKER}, choose 1", units=(f"{_WORKER} (exhausted, 1 status)", "")),
        _show(
            "GAP-FULL",
            "play Anchornaut",
            phoenixborn=("Maeoni", None),
            hands=("Anchornaut", ""),
            units=("3 Gilder", ""),
            dice=("leaf", ""),
        ),
        _use(
            "BATTLEFIELD RESOLVE",
            "Summon Gilder",
            f"target {_RHINO}",
            phoenixborn=("Maeoni", None),
            units=("3 Gilder", _RHINO),
        ),
        _show("IMMUNE", "play Fade Away", hands=("Fade Away", ""), units=("", "Seaside Raven"), dice=("mask", "")),
        _show(
            "RESPARK",
            "use natural power, target Mist Spirit, use Root Armor",
            units=("", "Mist Spirit (2 wounds, Root Armor)"),
            dice=("frog", "natural basic"),
        ),
    ]


def _attacks() -> list[Example]:
    at_phoenixborn, at_unit = f"attack phoenixborn, send {_RHINO}", f"attack unit, send {_RHINO}"
    return [
        _show(
            "DECLARE BLOCK ATTACK-PB",
            f"{at_phoenixborn}, send Gilder, done, block {_RHINO} with Mist Spirit, done, decline",
            units=(f"{_RHINO}, Gilder", "Mist Spirit"),
        ),
        _show(
            "ATTACK-UNIT GUARD",
            f"{at_unit}, send Gilder, done, target Mist Spirit, guard with Coal",
            units=(f"{_RHINO}, Gilder", "Mist Spirit"),
        ),
        _show(
            "UNITGUARD",
            f"{at_unit}, done, target Mist Spirit, guard with False Demon, decline",
            units=(_RHINO, "Mist Spirit, False Demon"),
        ),
        _show(
            "COUNTER AFTERBATTLE",
            f"{at_unit}, done, target Masked Wolf, decline, counter",
            units=(_RHINO, "Masked Wolf"),
        ),
        _show(
            "FIRSTSTRIKE GAP-STRIKE CARD-SEASIDE-RAVEN",
            "use Summon Seaside Raven, end turn, attack unit, send Masked Wolf, done, target Seaside Raven, decline, "
            "counter",
            spells=("Summon Seaside Raven", ""),
            units=("", "Masked Wolf"),
            dice=("3 illusion basic", ""),
        ),
        _use("BYPASS", "Hypnotize", f"target {_RHINO}, {at_phoenixborn}, done", units=(_RHINO, "Gilder")),
        _show(
            "FREE MIDATTACK",
            f"{at_phoenixborn}, done, continue, block {_RHINO} with Mist Spirit, done, use Anchornaut, target Mist "
            "Spirit",
            units=(f"{_RHINO}, Anchornaut", "Mist Spirit"),
        ),
        _show(
            "GAP-DEFENDER",
            f"{at_unit}, done, target Mist Spirit, use Anchornaut, target Mist Spirit",
            units=(f"{_RHINO}, Anchornaut", "Mist Spirit"),
        ),
        _show("GAP-ZERO", "attack phoenixborn, send Living Doll, done", units=("Living Doll", "")),
    ]


def _damage() -> list[Example]:
    hit = f"attack phoenixborn, send {_RHINO}, done"
    return [
        _cast("WIN DIRECT DAMAGE WOUND", "Molten Gold", "target Coal", phoenixborn=(None, "Coal (12 wounds)")),
        _react("REACTION NESTED", "Sympathy Pain", hit, "target Aradel", units=(_RHINO, "")),
        _show(
            "NESTED-BATTLE",
            f"{hit}, block {_RHINO} with {_KNIGHT}, done, counter, use {_KNIGHT}, target Mist Spirit",
            units=(f"{_RHINO}, Mist Spirit", _KNIGHT),
        ),
        _react("SOURCE", "Redirect", hit, "target Mist Spirit", units=(_RHINO, "Mist Spirit (exhausted)")),
        _show(
            "REACTLIMIT",
            hit,
            units=(_RHINO, ""),
            hands=("", "Sympathy Pain"),
            dice=("", "2 heart"),
            reacted=(False, True),
        ),
        _show(
            "WINDOWS FIZZLE CARD-STORMWIND-SNIPER",
            "play Stormwind Sniper, use Stormwind Sniper, target Blue Jaguar",
            hands=("Stormwind Sniper", ""),
            units=("", "Blue Jaguar"),
            dice=("knife, 2 mask", "natural basic"),
        ),
        _cast(
            "MANDATORY GAP-PAY CARD-BLUE-JAGUAR",
            "Anchornaut",
            "use Blue Jaguar, use Blue Jaguar #2",
            units=("", "2 Blue Jaguar"),
            dice=("natural basic", "natural basic"),
        ),
        _show(
            "DECLAREORDER SIMULTANEOUS CARD-MAEONI-VIPER CARD-EMPOWER",
            f"{hit}, use Empower, use Maeoni, target {_RHINO}, decline, target Gilder",
            phoenixborn=(None, "Maeoni"),
            units=(_RHINO, "Gilder"),
            spells=("Empower", ""),
            dice=("natural basic", "natural basic"),
        ),
    ]


def _spells() -> list[Example]:
    enemies = ("", f"{_RHINO}, Mist Spirit")
    return [
        _cast("", "Bring Forth", "attach to False Demon", units=("False Demon", "")),
        _cast("LEAVE", "Fear", f"target {_KNIGHT}", units=("", _KNIGHT)),
        _cast("PLAY", "Hidden Power", "choose natural power, choose illusion power", exhausted=("natural", None)),
        _cast("", "Strange Copy", f"choose {_RHINO}", units=enemies),
    ]


def _abilities() -> list[Example]:
    rhino, aimed = ("", _RHINO), f"target {_RHINO}"
    return [
        _use("", "Anchornaut", aimed, units=("Anchornaut", _RHINO)),
        _use("", "Coal", f"discard Protect, {aimed}", hands=("Protect", ""), units=rhino),
        _use("", "Cut the Strings", f"target Root Armor, choose {_RHINO}", units=(_RHINO, "Gilder (Root Armor)")),
        _use("", "Expand Energy", "choose natural"),
        _use("", "Noah", "target Strengthen", spells=("", "Strengthen")),
        _use("", "Saria", "target North, accept, accept"),
        _use("", "Summon False Demon"),
        _use("", "Summon Seaside Raven"),
        _use("", "Summon Three-Eyed Owl"),
        _use("", "Three-Eyed Owl", "target North, discard Protect", hands=("", "Protect")),
    ]


def _triggers() -> list[Example]:
    hit, basic = f"attack phoenixborn, send {_RHINO}, done", "natural basic"
    zap, spirit = "use natural power, target Mist Spirit", ("", "Mist Spirit")
    return [
        _show(
            "CARD-BLOOD-ARCHER",
            "attack phoenixborn, send Blood Archer, done, use Blood Archer",
            units=("Blood Archer", ""),
        ),
        _show(
            "CARD-CHANT-OF-REVENGE",
            f"{zap}, use Chant of Revenge, target Aradel",
            units=spirit,
            spells=("", "Chant of Revenge"),
            dice=("frog", ""),
        ),
        _show(
            "CARD-ENCHANTED-VIOLINIST",
            "meditate, discard top, done, use Enchanted Violinist, target Gilder",
            units=("Gilder", "Enchanted Violinist"),
            dice=("", basic),
        ),
        _show(
            "CARD-FALSE-DEMON",
            "attack unit, send Gilder, done, target False Demon, decline, decline",
            units=("Gilder", "False Demon"),
        ),
        _react("", "Final Cry", zap, "target Aradel", units=spirit, dice=("frog", "goat")),
        _react("CANCEL", "Golden Veil", zap, "", units=spirit, dice=("frog", "leaf, heart")),
        _show(
            "CARD-HAMMER-KNIGHT",
            f"attack phoenixborn, send {_KNIGHT}, done, done, use {_KNIGHT}, target Mist Spirit",
            units=(_KNIGHT, "Mist Spirit"),
        ),
        _show(
            "CARD-JESSA-NA-NI",
            f"{zap}, use Jessa",
            phoenixborn=("Jessa", None),
            units=spirit,
            dice=(f"frog, {basic}", ""),
        ),
        _show(
            "CARD-LEECH-WARRIOR",
            "use natural power, target Leech Warrior, use Leech Warrior, target South, choose leaf",
            units=("", "Leech Warrior"),
            dice=("frog, leaf", ""),
        ),
        _show(
            "CARD-LIVING-DOLL",
            "use Aradel, target Living Doll, use Living Doll, target Aradel",
            units=("", "Living Doll"),
            dice=("leaf", basic),
        ),
        _show(
            "CARD-PROTECT",
            f"{zap}, use Protect, choose 1",
            units=spirit,
            spells=("", "Protect (3 status)"),
            dice=("frog", ""),
        ),
        _react("", "Shadow Counter", hit, f"target {_RHINO}", units=(_RHINO, "")),
        _show(
            "CARD-SPIKED-ARMOR",
            "attack unit, send Masked Wolf, done, target Gilder, decline, decline",
            units=("Masked Wolf", "Gilder (Spiked Armor)"),
        ),
        _react(
            "CARD-SLEEPING-WIDOW", "Summon Sleeping Widows", zap, "choose 2", units=spirit, dice=("frog", "2 knife")
        ),
    ]
