"""A table's line, recorded so that a page can step through it before Python has started."""

from foxfire.core.hooks.table import Json
from foxfire.teaching.table.specs import report, session_from


def record_frames(spec: Json) -> list[Json]:
    """A report for the start and after each move of the line, the computer's answers included.

    Each has `next`: the place of the frame that a move, or "advance", leads to.
    """
    session = session_from(spec)
    frames: list[Json] = [report(session) | {"next": {}}]
    standing = frames[:]  # The frames of the present position: a forbidden move of the line need not be tried.
    while True:
        scene, before = frames[-1]["scene"], session.state
        move = scene["guide"] and scene["guide"]["move"]
        if not scene["waiting"] and not move:
            return frames
        after = session.handle({"do": "advance"} if scene["waiting"] else {"do": "play", "move": move})
        if (after["guide"], session.state) == (scene["guide"], before):
            return frames  # The line cannot go on from this viewpoint.
        moved = session.state is not before
        for frame in standing if moved else standing[-1:]:
            frame["next"].setdefault("advance" if scene["waiting"] else move, len(frames))
        frames.append(report(session, after) | {"next": {}})
        standing = frames[-1:] if moved else [*standing, frames[-1]]
