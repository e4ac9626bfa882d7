"""A study on paper: a worksheet, and its key."""

from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises.choices import Choose
from foxfire.teaching.exercises.typed import Sentences
from foxfire.teaching.spelling_out import spelled_out
from foxfire.teaching.studies.questions import Asked
from foxfire.teaching.studies.study import Study

LINES_FOR_SENTENCES = 5


def tasks_of(study: Study) -> list[Json]:
    """Each step as it is printed. Only the key shows its `key` and `explanation`."""
    return list(map(_task, study.steps))


def key_of(asked: Asked) -> Json | None:
    """The right answer, and each wrong choice with the ruling against it. Sentences have none."""
    exercise = asked.exercise
    if not exercise.points:
        return None
    choices = exercise.asked.choices if isinstance(exercise, Choose) else ()
    wrong = [
        {"choice": label, "text": reply.text, "rule": reply.rule}
        for label, is_right, reply in choices
        if reply and not is_right
    ]
    return {"answer": " or ".join(exercise.right_answers()), "wrong": wrong, "rule": exercise.rule}


def _task(asked: Asked) -> Json:
    story, exercise = asked.step.story(), asked.exercise
    choices = [choice.label for choice in exercise.asked.choices] if isinstance(exercise, Choose) else []
    lines = LINES_FOR_SENTENCES if isinstance(exercise, Sentences) else int(bool(asked.recipe) and not choices)
    return {
        "words": story.words,
        "changes": [rule.statement for rule in asked.step.state.rule_set.changes],
        "start": spelled_out(story.states[0].view(story.seat)) if story.comments else [],
        "moves": story.moves(),
        "position": spelled_out(asked.step.state.view(story.seat)),
        "question": exercise.question,
        "choices": choices,
        "several": isinstance(exercise, Choose) and exercise.asked.several,
        "lines": lines,
        "key": key_of(asked),
        "explanation": asked.explanation,
    }
