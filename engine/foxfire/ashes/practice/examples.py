"""A smallest position for each rule and each card, with the moves that show it."""

from typing import Any

from foxfire.ashes.decks import DECKS, card
from foxfire.ashes.state import AshesState, new_game, position
from foxfire.core.game import Example
from foxfire.duel.model.costs import Cost

_ROUTINE = {"pay": "pay", "order": "resolve all"}
_RHINO, _KNIGHT, _WORKER = "Iron Rhino", "Hammer Knight", "Iron Worker"


def examples() -> list[Example]:
    """Between them, the examples show every rule."""
    return [*_rounds(), *_playing(), *_attacks(), *_damage(), *_spells(), *_abilities(), *_triggers()]


def _rounds() -> list[Example]:
    picks = [f"pick {name}" for name in DECKS["aradel"].first_five]
    tie = ("natural basic, natural basic", "natural basic, natural class")
    return [
        _walk("PHOENIXBORN DECK DICEPOOL CONJPILE SETUP FIRSTFIVE", new_game(1), ", ".join([*picks, "done"])),
        _show(
            "ROUND FACES FIRSTPLAYER PREPARE", "discard Fear, done", phase="prepare", hands=("Fear, Seal", ""), seed=1
        ),
        _show("GAP-DICE", "", phase="prepare", exhausted=("natural", "natural"), rolls=tie),
        _show("FATIGUE GAP-FATIGUE", "done", phase="prepare", round=5, hands=("Fear, Seal", ""), piles=("Purge", None)),
        _show("TURN PASS", "end turn, pass, end turn, pass, end turn"),
        _show(
            "SIDE MEDITATE",
            "meditate, discard top, done, turn natural basic to power, done",
            dice=("natural basic", ""),
        ),
        _show(
            "RECOVERY STATUS GAP-EXHAUSTED",
            "pass, end turn",
            passes=1,
            units=(f"{_WORKER} (1 wound, exhausted, 1 status)", ""),
        ),
        _show(
            "ROUNDEND CHARM",
            "use charm power, target Gilder, pass, end turn",
            passes=1,
            units=("Gilder", ""),
            dice=("charm power", ""),
        ),
        _show(
            "DICEPOWER NATURAL", "use natural power, target Gilder", units=("", "Gilder"), dice=("natural power", "")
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
        _cast("MAIN COST SUBST ALLY", _WORKER, dice=("natural power, natural basic", "")),
        _show("ZONES", "use Anchornaut", hands=("Anchornaut", "")),
        _show(
            "ACTIVATED",
            "attack phoenixborn, send Gilder, done, use Aradel",
            units=("Gilder, Anchornaut", ""),
            dice=("leaf", ""),
        ),
        _show("EXHAUST", "use Rose Fire Dancer", units=("Rose Fire Dancer (exhausted)", "")),
        _show("INEXHAUSTIBLE GOLDEN", f"use {_WORKER}, choose 1", units=(f"{_WORKER} (exhausted, 1 status)", "")),
        _cast("READY GAP-MISC", "Shifting Mist", "use Shifting Mist"),
        _cast(
            "SPELLBOARD FOCUS",
            "Strengthen",
            "use Strengthen, target Gilder",
            units=("Gilder", ""),
            spells=("2 Strengthen", ""),
        ),
        _show(
            "GAP-FULL",
            "play Anchornaut",
            phoenixborn=("Maeoni", None),
            hands=("Anchornaut", ""),
            units=("3 Gilder", ""),
            dice=("leaf", ""),
        ),
        _cast("GAP-NOTARGET", "Out of the Mist", "accept"),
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
        _cast("", "Bound Soul", f"take {_KNIGHT}", discards=(_KNIGHT, "")),
        _cast("", "Bring Forth", "attach to False Demon", units=("False Demon", "")),
        _cast("", "Call Upon the Realms", "turn charm basic to power, done", dice=("2 charm basic", "")),
        _cast(
            "CONTROL",
            "Fade Away",
            f"attach to {_KNIGHT}, end turn, pass, end turn, pass, end turn",
            units=("", _KNIGHT),
        ),
        _cast("LEAVE", "Fear", f"target {_KNIGHT}", units=("", _KNIGHT)),
        _cast("PLAY", "Hidden Power", "choose natural power, choose illusion power", exhausted=("natural", None)),
        _cast("", "Massive Growth", "attach to Mist Spirit", units=("Mist Spirit", "")),
        _cast("ACTION", "Mist Typhoon", "accept", units=enemies),
        _cast("", "One Hundred Blades", "target Coal", units=enemies),
        _cast("", "Open Memories", "take Root Armor"),
        _cast("", "Out of the Mist", f"target {_RHINO}, accept", units=("4 Mist Spirit", _RHINO)),
        _cast("", "Reflections in the Water", "attach to Gilder", units=("", "Gilder")),
        _cast("", "Refresh", f"target {_RHINO}", units=(f"{_RHINO} (2 exhaustion)", "")),
        _cast("ALTERATION", "Root Armor", "attach to Mist Spirit", units=("Mist Spirit", "")),
        _cast("", "Seal", "target North, choose Strengthen", spells=("", "2 Strengthen")),
        _cast("", "Sleight of Hand"),
        _cast("TARGET", "Steady Gaze", f"target {_RHINO}", units=enemies),
        _cast("", "Strange Copy", f"choose {_RHINO}", units=enemies),
        _cast(
            "MOVE",
            "Transfer",
            "target North, choose Iron Rhino, choose wound, choose Mist Spirit",
            units=("", f"{_RHINO} (1 wound), Mist Spirit"),
        ),
        _cast("", "Undying Heart", "attach to Living Doll", units=("Living Doll", "")),
    ]


def _abilities() -> list[Example]:
    rhino, aimed = ("", _RHINO), f"target {_RHINO}"
    return [
        _use("", "Abundance", "choose 2, choose 1"),
        _use("", "Anchornaut", aimed, units=("Anchornaut", _RHINO)),
        _use("", "Aradel", aimed, units=rhino),
        _use("", "Blood Transfer", f"{aimed}, choose Gilder", units=(f"{_RHINO}, Gilder (1 wound)", "")),
        _use("", "Coal", f"discard Protect, {aimed}", hands=("Protect", ""), units=rhino),
        _use("", "Cut the Strings", f"target Root Armor, choose {_RHINO}", units=(_RHINO, "Gilder (Root Armor)")),
        _use("", "Expand Energy", "choose natural"),
        _use("", "Noah", "target Strengthen", spells=("", "Strengthen")),
        _use("", "Purge", "target North"),
        _use("", "Rose Fire Dancer", aimed, units=("Rose Fire Dancer", _RHINO)),
        _use("", "Saria", "target North, accept, accept"),
        _use("", "Small Sacrifice", "target Gilder, target Mist Spirit", units=("Gilder", "Mist Spirit")),
        _use("", "Strengthen", aimed, units=(_RHINO, "")),
        _use("", "Summon Blood Puppet", "target North"),
        _use("CONJURATION", "Summon Blue Jaguar"),
        _use("CARD-BUTTERFLY-MONK", "Summon Butterfly Monk"),
        _use("", "Summon False Demon"),
        _use("CARD-GILDER", "Summon Gilder", aimed, units=rhino),
        _use("CARD-IRON-RHINO", "Summon Iron Rhino"),
        _use("CARD-MASKED-WOLF", "Summon Masked Wolf"),
        _use("CARD-MIST-SPIRIT", "Summon Mist Spirit", "choose extra", dice=("2 illusion class", "")),
        _use("", "Summon Seaside Raven"),
        _use("", "Summon Silver Snake", spells=("2 Summon Silver Snake", "")),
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
        _show("CARD-BLOOD-PUPPET", "pass, end turn", passes=1, units=("", "their Blood Puppet")),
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
        _show("CARD-SILVER-SNAKE", zap, units=("Silver Snake", "Mist Spirit"), dice=("frog", "")),
        _show(
            "CARD-SPIKED-ARMOR",
            "attack unit, send Masked Wolf, done, target Gilder, decline, decline",
            units=("Masked Wolf", "Gilder (Spiked Armor)"),
        ),
        _react(
            "CARD-SLEEPING-WIDOW", "Summon Sleeping Widows", zap, "choose 2", units=spirit, dice=("frog", "2 knife")
        ),
    ]


def _cast(rules: str, name: str, line: str = "", **facts: Any) -> Example:
    """South plays a card, with just the dice for it."""
    facts = {"hands": (name, ""), "dice": (_dice_for(card(name).cost), "")} | facts
    return _show(f"{rules} {card(name).rule}", f"play {name}, {line}", **facts)


def _use(rules: str, name: str, line: str = "", **facts: Any) -> Example:
    """South uses a card that is in play, with just the dice for it."""
    used = card(name)
    assert used._use
    zone = "units" if used.is_unit else "spells" if used.is_spell else "phoenixborn"
    facts = {zone: (name, None), "dice": (_dice_for(used._use.cost), "")} | facts
    return _show(f"{rules} {used.rule}", f"use {name}, {line}", **facts)


def _react(rules: str, name: str, before: str, after: str, **facts: Any) -> Example:
    """North answers South's moves with a reaction spell."""
    facts = {"hands": ("", name), "dice": ("", _dice_for(card(name).cost))} | facts
    return _show(f"{rules} {card(name).rule}", f"{before}, play {name}, {after}", **facts)


def _dice_for(cost: Cost) -> str:
    return ", ".join(symbol if symbol.kind else "natural basic" for symbol in cost.dice)


def _show(rules: str, line: str, **facts: Any) -> Example:
    return _walk(rules, position(**facts), line)


def _walk(rules: str, start: AshesState, line: str) -> Example:
    """The example, with each plain payment and order that its line leaves out filled in."""
    state, moves = start, []
    for move in (*filter(None, line.split(", ")), None):
        while state.question and (routine := _ROUTINE.get(state.question.kind, "")) in state.legal_moves():
            state = state.play(routine)
            moves.append(routine)
        if move:
            moves.append(str(state.read_move(move)))
            state = state if state.why_not(move) else state.play(move)
    ids = (word if word.startswith("ASH-") else f"ASH-{word}" for word in rules.split())
    return Example(tuple(ids), start, tuple(moves))
