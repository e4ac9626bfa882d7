"""Assignments, hand-ins and the student's desk."""

import json
from base64 import b64encode

import pytest

from foxfire import FoxfireError
from foxfire.coach.puzzle_book import puzzles
from foxfire.teaching.api import assignments as api
from foxfire.teaching.assignments import (
    Assignment,
    HandIn,
    HandInError,
    NotAHandIn,
    drill,
    from_link,
    lesson,
    mark,
    puzzle,
    read_hand_in,
    sample_hand_in,
)
from foxfire.teaching.links import pack
from tests.lessons.workshop import every_kind

ALL = every_kind()
LESSON, LEGAL, DUET, PUZZLE, FUNCTION, GAMES = range(6)
TIME = "2026-01-12T09:00:00.000Z"


def edited(hand_in, change):
    data = json.loads(hand_in.text())
    change(data)
    return json.dumps(data)


def positions(hand_in, item=LEGAL):
    return [exercise.spec["record"] for exercise in hand_in.exercises(item)]


def test_a_link_holds_the_whole_assignment():
    again = from_link(f"https://example.org/assignment/index.html#{ALL.link}")
    assert (again, again.id, again.out_of, again.note) == (ALL, ALL.id, 2 + 3 + 2 + 3 + 1 + 1, "Work alone.")
    assert Assignment(ALL.title, ALL.items, note=ALL.note, seed=1).id != ALL.id


def test_a_class_is_asked_the_same_rules_in_other_positions():
    thirty = [HandIn(ALL, f"Student {number}") for number in range(30)]
    assert len({record for hand_in in thirty for record in positions(hand_in)}) == 60
    assert len({tuple(sorted(exercise.rule for exercise in hand_in.exercises(DUET))) for hand_in in thirty}) == 1
    assert len({hand_in.exercises(PUZZLE)[0].puzzle.id for hand_in in thirty}) > 8


def test_questions_follow_the_id_or_else_the_name_however_it_is_typed():
    assert positions(HandIn(ALL, "Zoë Adams")) == positions(HandIn(ALL, "  zoe   ADAMS "))
    assert positions(HandIn(ALL, "Zoë", "17")) == positions(HandIn(ALL, "Zoe Adams", "17"))
    assert positions(HandIn(ALL, "Zoë", "17")) != positions(HandIn(ALL, "Zoë", "18"))


def test_a_neighbours_file_under_ones_own_name_is_worth_little():
    long = Assignment("Long", [drill("fox", "legal", count=30)])
    copied = edited(sample_hand_in(long, "Ann"), lambda data: data.update(name="Ben"))
    assert (mark(copied).claimed, mark(copied).score < 15) == (30, True)


def test_puzzles_are_drawn_by_grade_or_by_theme():
    theme = puzzles("fox")[0].themes[0]
    work = HandIn(Assignment("P", [puzzle("fox", "hard", count=3), puzzle("fox", "any", theme=theme)]), "Ann")
    assert [exercise.puzzle.grade for exercise in work.exercises(0)] == ["hard"] * 3
    assert theme in work.exercises(1)[0].puzzle.themes


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ([], "at least one item"),
        ([{"kind": "essay"}], "no kind 'essay'"),
        ([drill("chess")], "no game 'chess'"),
        ([drill("fox", "tracker")], "no drill 'tracker'"),
        ([drill("fox", count=31)], "from 1 to 30"),
        ([drill("fox", rules=["DUET-PAWS"])], "no question on DUET-PAWS"),
        ([drill("fox") | {"cuont": 3}], "count"),
        ([drill("fox", count=30)] * 7, "at most 200 questions"),
        ([drill("fox", count=1)] * 41, "at most 40"),
        ([puzzle("fox", "tricky")], "no grade 'tricky'"),
        ([puzzle("fox") | {"ids": ["fox-9999"]}], "no puzzle 'fox-9999'"),
        ([lesson("../secrets", "Up")], "a key such as"),
    ],
)
def test_a_faulty_assignment_is_refused_with_its_cause(items, cause):
    with pytest.raises(FoxfireError, match=cause):
        Assignment("Title", items)


def test_only_the_first_try_counts():
    work = HandIn(ALL, "Ann")
    first, second = work.exercises(LEGAL)
    assert not work.answer(LEGAL, 0, first.mistake)
    assert work.answer(LEGAL, 0, first.solution)
    assert work.answer(LEGAL, 1, second.solution)
    marks = mark(work.text())
    assert (marks.score, [item.done for item in marks.items]) == (1, [False, True, False, False, False, False])
    assert marks.missed == first.check(first.mistake).missed


def test_the_score_in_a_file_is_never_believed():
    work = sample_hand_in(ALL, "Ann", wrong=[(LESSON, 4), (PUZZLE, 0)])
    marks = mark(edited(work, lambda data: data.update(score=12, out_of=99)))
    assert (marks.score, marks.out_of, marks.claimed) == (10, 12, 12)


def test_an_answer_that_does_not_fit_costs_its_own_point_alone():
    marks = mark(edited(sample_hand_in(ALL, "Ann"), lambda data: data["work"][LEGAL]["answers"][0].append(99)))
    assert (marks.score, "question 1" in marks.items[LEGAL].note) == (11, True)


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (lambda games: games.pop(), "2 deals to play"),
        (lambda games: games[0].__delitem__(slice(-4, None)), "Deal 1"),
        (lambda games: games.reverse(), "Deal 1"),
    ],
)
def test_a_bots_games_are_replayed(forge, cause):
    item = mark(edited(sample_hand_in(ALL, "Ann"), lambda data: forge(data["work"][GAMES]["games"]))).items[GAMES]
    assert (item.score, item.games) == (0, ())
    assert cause in item.note


def test_a_game_in_which_the_student_also_played_the_opponent_is_refused():
    work, deals, games = HandIn(ALL, "Ann"), ALL.items[GAMES].deals, []
    for seed in deals.seeds:
        state = deals.game.new_game(seed, **deals.options)
        while not state.is_over:
            state = state.play(state.legal_moves()[0])
        games.append(state)
    work.write(GAMES, "pass", games)
    assert "the casual bot does not make" in mark(work.text()).items[GAMES].note


def test_a_students_code_is_kept_as_text_and_never_run(tmp_path):
    work, code = HandIn(ALL, "Ann"), f"open({str(tmp_path / 'ran')!r}, 'w')"
    work.write(FUNCTION, code)
    assert (mark(work.text()).items[FUNCTION].text, list(tmp_path.iterdir())) == (code, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_has_saved_again_has_the_same_marks(encoding):
    marks = mark(sample_hand_in(ALL, "Zoë").text().replace("\n", "\r\n").encode(encoding))
    assert (marks.name, marks.score) == ("Zoë", 12)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:900], "cut short"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "format 3"),
        (lambda text: text.replace('"generator": 1', '"generator": 99', 1), "generator 99"),
        (lambda text: text + " " * 5_000_000, "at most 5,000,000"),
        (lambda text: text.replace('"work": ', '"work": ' + "[" * 100_000), "nested"),
    ],
)
def test_a_damaged_or_newer_hand_in_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(HandInError, match=cause):
        mark(spoil(sample_hand_in(ALL, "Ann").text()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_ends_in_the_middle_of_a_letter_is_called_cut_short(encoding):
    text = sample_hand_in(ALL, "Zoë").text()
    with pytest.raises(HandInError, match="cut short"):
        mark(text[: text.index("ë") + 1].encode(encoding)[:-1])


def test_other_files_and_newer_links_are_refused_by_name():
    with pytest.raises(NotAHandIn):
        mark(b"%PDF-1.7")
    with pytest.raises(FoxfireError, match="format 2"):
        from_link(pack("assignment", 2, "{}"))
    with pytest.raises(FoxfireError, match="generator 99"):
        from_link(pack("assignment", 1, json.dumps(ALL.spec | {"generator": 99})))


@pytest.mark.parametrize(
    ("name", "stem"), [("O'Neil, Zoë", "O-Neil-Zoë"), ("../..\\a:b*", "a-b"), ("अनीता", "अनीता"), ("???", "student")]
)
def test_the_file_is_named_after_the_student(name, stem):
    assert HandIn(ALL, name).filename == f"{stem}-{ALL.id}.foxfire.json"


class Page:
    """What the assignment page does with the engine."""

    def __init__(self, name="Ann"):
        self.text, self.at = api.begin(ALL.link, name)["text"], None
        self.paper = HandIn(ALL, name)

    def act(self, do=None, time=TIME, **details):
        report = json.loads(json.dumps(api.act(self.text, self.at, do and {"do": do, **details}, time)))
        self.text, self.at = report["text"], report["at"]
        return report

    def answer(self, right=True):
        exercise = self.paper.exercises(self.at["item"])[self.at["number"]]
        steps = exercise.steps(exercise.solution if right else exercise.mistake)
        if exercise.kind == "choose":
            return self.act("choose", picked=steps)
        return [self.act("play", move=move) for move in steps][-1]


def test_next_leads_through_every_question_and_back_to_what_was_skipped():
    page, visited = Page(), []
    report = page.act("go", item=LEGAL)
    while report["at"]["item"] != FUNCTION:
        visited.append((page.at["item"], page.at["number"]))
        assert not report["scene"]["can"]["next"]
        assert page.answer()["scene"]["can"]["next"]
        report = page.act("next")
    assert visited == [(LEGAL, 0), (LEGAL, 1), (DUET, 0), (DUET, 1), (DUET, 2), (PUZZLE, 0)]
    assert [page.act("next")["at"]["item"] for _ in range(2)] == [GAMES, LESSON]
    assert json.loads(page.text)["score"] == mark(page.text).score == 6


def test_a_hint_is_noted_only_before_the_first_try():
    page = Page()
    page.act("hint")
    page.answer()
    page.act("next")
    page.answer(right=False)
    assert page.act("hint")["scene"]["hint"]
    assert mark(page.text).items[LESSON].hints == 1


def test_half_a_line_on_the_table_outlasts_a_reload():
    page = Page()
    page.act("go", item=LESSON, number=4)
    page.act("play", move="8M")
    page.at = None
    page.act("go", item=LESSON, number=4)
    assert page.act("play", move="10K")["items"][LESSON]["results"][4] is True


def test_a_stored_hand_in_is_damaged_unless_it_is_its_students_and_a_newer_one_is_refused():
    ann, ben = api.begin(ALL.link, "Ann"), api.begin(ALL.link, "Ben")
    assert not api.is_damaged(ann["text"], ann["key"])
    assert all(api.is_damaged(text, ann["key"]) for text in ("", ann["text"][:-9], ben["text"]))
    with pytest.raises(HandInError, match="has format 3"):
        api.is_damaged(ann["text"].replace('"format": 1', '"format": 3', 1), ann["key"])


def test_a_good_file_mends_an_answer_that_does_not_fit_its_question():
    good, damaged = sample_hand_in(ALL, "Ann"), sample_hand_in(ALL, "Ann")
    damaged.work[LEGAL].answers[0] = [999]
    good.merge(damaged)
    damaged.merge(good)
    assert damaged.work == good.work == sample_hand_in(ALL, "Ann").work


def test_loading_a_file_adds_to_the_work_here_and_undoes_no_first_try():
    school, home = Page(), Page()
    for page, right in ((school, False), (home, True)):
        page.act("go", item=LEGAL)
        page.answer(right)
    home.act("next")
    home.answer()
    home.act("write", "2026-01-12T18:00:00.000Z", item=FUNCTION, text="older")
    school.act("write", "2026-01-13T09:00:00.000Z", item=FUNCTION, text="newer")
    loaded = api.open_file(b64encode(home.text.encode()).decode())["text"]
    home.act("merge", text=school.text)
    items = school.act("merge", text=loaded)["items"]
    assert items[LEGAL]["results"] == [False, True]
    assert items[FUNCTION]["text"] == read_hand_in(home.text).work[FUNCTION].text == "newer"
    with pytest.raises(FoxfireError, match="one student's work"):
        school.act("merge", text=Page("Ben").text)


def test_a_student_can_go_on_past_an_answer_that_does_not_fit():
    page = Page()
    page.text = edited(page.paper, lambda data: data["work"][LEGAL].update(answers=[[99]]))
    scene = page.act("go", item=LEGAL, number=0)["scene"]
    assert ("99" in scene["error"], scene["can"]["next"]) == (True, True)
    page.act("next")
    assert page.answer()["items"][LEGAL]["results"] == [False, True]


def test_a_note_pasted_from_word_keeps_its_line_breaks():
    made = Assignment("Week\x0b1", [drill("fox")], note="Bring dice.\x0bDue Mon\x1eTue.")
    assert (made.title, made.note) == ("Week 1", "Bring dice.\nDue Mon-Tue.")


def ashes_deals(count):
    return {"kind": "games", "lesson": "a/b", "name": "bot", "game": "ashes", "seeds": list(range(count))}


def test_the_moves_of_the_most_deals_fit_in_a_hand_in():
    contest = Assignment("Bots", [ashes_deals(100)] * 6)
    made = HandIn(contest, "Ada Sample")
    for item in range(6):
        made.write(item, "code", [["attack phoenixborn"] * 350] * 100)
    assert read_hand_in(made.text(score=0).encode()).work[5].games == made.work[5].games
    with pytest.raises(FoxfireError, match="room for 600 of these deals"):
        Assignment("Bots", [ashes_deals(100)] * 7)
    assert len(Assignment("Short games", [ashes_deals(100) | {"game": "fox"}] * 7).items) == 7
