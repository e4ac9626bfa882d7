"""A table session: it takes an intent, such as "play 9B" or "undo", and gives the scene to draw."""

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Control, Json
from foxfire.core.replay import in_slow_motion
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import NEW_GAME
from foxfire.core.view import View
from foxfire.teaching.table import scenes
from foxfire.teaching.table.line import shortcut
from foxfire.teaching.table.sitting import HOT_SEAT, Sitting, Unasked

__all__ = ["HOT_SEAT", "Session"]


class Session(Sitting):
    """A sitting as a front end meets it."""

    def handle(self, intent: object) -> Json:
        """Act on an intent from a front end, and return the new scene. Bad input becomes the scene's `error`."""
        try:
            if not isinstance(intent, dict):
                raise FoxfireError(f"An intent is an object with a 'do' key, not {quoted(intent)}.")
            if intent.get("turn", self.turn) == self.turn:
                if intent.get("do") == "watch":
                    return self.scene() | {"slow_motion": self._slow_motion()}
                self._act(intent)
                self.turn += 1
        except FoxfireError as error:
            return self.scene() | {"error": str(error)}
        return self.scene()

    def scene(self) -> Json:
        """All there is to draw. It holds nothing that the viewer may not see."""
        game, now = self.game, self._now
        view, handover, waiting = self.view(), self.handover, self.is_waiting
        outcome = view.outcome
        return scenes.still(view) | {
            "kind": "table",
            "turn": self.turn,
            "viewer": self.viewpoint if handover is None else handover,
            "players": [{"name": NAMES[seat], "role": self._role(seat)} for seat in SEATS],
            "prompt": self._prompt(view),
            "rulings": scenes.all_told(self._news(view).values()),
            "logged": len(view.log),
            "refusal": scenes.told(now.refusal) if now.refusal and handover is None else None,
            "controls": self._controls(view) if handover is None else [],
            "outcome": outcome and {"winners": list(outcome.winners), "rule": outcome.rule, "text": outcome.text},
            "guide": self._guide(view) if self.line else None,
            "waiting": waiting,
            "handover": handover,
            "can": {
                "undo": bool(self._past),
                "redo": bool(self._future),
                "watch": game.unfold is not None and not waiting,
                "restart": bool(self._past),
                "new": not self.line and self.start._history.start.kind == NEW_GAME,
            },
            "assist": {
                "cancel": game.unfinished(view) if self._way_back() else "",
                "change": game.routine if self._routine_choice() else "",
                "asks_all": self.asks_all if game.routine else None,
            },
            "error": None,
        }

    def _act(self, intent: Json) -> None:
        match intent.get("do"):
            case "play":
                self._try(intent.get("move", ""))
            case "advance":
                self._advance()
            case "undo":
                self.undo()
            case "redo":
                self.redo()
            case "restart":
                while self._past:
                    self.undo()
            case "cancel":
                for _ in range(self._way_back()):
                    self.undo()
            case "change":
                if made := self._routine_choice():
                    self._take_over(made)
            case "ask":
                self.asks_all = intent.get("all") is True
                self._make_unasked_moves()
            case "new":
                self._new_game()
            case "look":
                self.look(intent.get("seat"))
            case "reveal":
                self.look(self.viewpoint if self.handover is None else self.handover)
            case unknown:
                raise FoxfireError(f"A table cannot do {quoted(unknown)}.")

    def _try(self, text: str) -> None:
        """A person's move. A forbidden one changes nothing but the refusal shown, unless the line asks for it."""
        if self.handover is not None:
            return
        view = self.view()
        if self.is_waiting:  # whatever the viewpoint, the computer's cards are its own to play
            view = self.state.view(self.seat)
        is_shortcut = bool(view.legal_moves() and shortcut(self.game, self.state, text))
        move = text if is_shortcut else self.state.read_move(text)
        refusal = None if is_shortcut else scenes.refusal(self.game, self.state, view, move)
        if refusal is None:
            self._remember()
            self._move(move, by_person=True)
            return
        stop = self._next_stop()
        if stop and stop.move == move and self.state.why_not(move):
            self._remember()
            self._pass_stop()
            self._make_unasked_moves()
        self._now = self._now._replace(refusal=refusal)

    def _controls(self, view: View) -> list[Json]:
        """The game's own, and a button for a forbidden move of the line that the game would not have offered."""
        offered, stop = scenes.controls(self.game, self.state, view), self._next_stop()
        if stop and view.legal_moves() and not self.is_waiting and all(each["move"] != stop.move for each in offered):
            label = stop.move[0].upper() + stop.move[1:]
            offered.append(scenes.control(self.game, self.state, view, Control(stop.move, label)))
        return offered

    def _routine_choice(self) -> Unasked | None:
        """The first real choice that the table has just made for the viewer, outside a lesson's line."""
        if self.handover is not None or (self.line and self._now.progress is not None):
            return None
        theirs = (each for each in self._now.unasked if self.viewpoint in (None, each.state.to_act))
        return next((each for each in theirs if not self.game.automatic(each.state.view(None))), None)

    def _way_back(self) -> int:
        """How many undos back out of what the viewer has begun. None do, once the other seat has moved."""
        game, state, view = self.game, self.state, self.view()
        if self.is_waiting or not view.legal_moves() or not game.unfinished(view):
            return 0
        links = state._history.links()
        for undos, moment in enumerate(reversed(self._past), 1):
            since = links[len(moment.state.moves) + 1 :]
            if any(link.seat != state.to_act for link in since):
                break
            if since and not game.unfinished(moment.state.view(state.to_act)):
                return undos
        return 0

    def _news(self, view: View) -> dict[int, Ruling]:
        """The rulings since the viewer's last move, from the start of the trick (or the like) that it was part of.

        Each is under its place in the log.
        """
        handover = self.handover
        audience = (None,) if handover is not None else (None, *(SEATS if view.seat is None else (view.seat,)))
        since = self._now.news[self.viewpoint or 0]
        return {place: each for place, each in enumerate(self.state.log[since:], since) if each.seen_by in audience}

    def _slow_motion(self) -> list[Json]:
        """The board as it stood after each ruling of the news."""
        places = list(self._news(self.view()))
        stills = in_slow_motion(self.game, self.state, places[0]) if places else []
        return [self.game.board(self._seen(stills[place - places[0]])) for place in places]

    def _role(self, seat: int) -> str:
        if self.bot is None:
            return ""
        return "you" if seat == self.seat else "computer"

    def _prompt(self, view: View) -> str:
        if view.to_act is None:
            return view.outcome.text if view.outcome else ""
        name = NAMES[view.to_act]
        if self.handover is not None:
            return f"Pass the screen to {name}."
        if self.is_waiting:
            return f"{name} is {self.game.waiting(view)}…"
        if self.game.is_shared(view):
            return self.game.prompt(view)
        if view.seat not in (view.to_act, None):
            return f"It is {name}'s turn. Switch to {name}'s view to play it."
        if self.game.is_out_of_turn(view):
            return self.game.prompt(view) if self.bot else f"{name} to choose. {self.game.prompt(view)}"
        return f"{'Your turn' if self.bot else name + ' to play'}. {self.game.prompt(view)}"

    def _guide(self, view: View) -> Json:
        """Where the learner is in the line. Its next move is named only if the viewer could make it."""
        stop = self._next_stop()
        theirs = not self.is_waiting and (view.to_act is not None) and (view.legal_moves() or self.game.is_shared(view))
        shown, progress = stop if theirs else None, self._now.progress
        asked = [self.asks_all or not leg.unasked for leg in self._route]
        return {
            "progress": progress and sum(asked[:progress]),
            "length": sum(asked),
            "move": shown and shown.move,
            "note": shown.note if shown else "",
        }
