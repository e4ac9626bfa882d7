"""What the headings and odd rows of a roster mean, in the words of school platforms and of teachers."""

from typing import Literal

from foxfire.teaching.rosters.names import words

Role = Literal["name", "first", "last", "middle", "nickname", "id", ""]


def plain(text: str) -> str:
    """The same for "Last name", "LAST_NAME" and "LastName"."""
    return "".join(words(text))


def _any_of(text: str) -> frozenset[str]:
    return frozenset(map(plain, text.split(",")))


_ROLES: dict[Role, frozenset[str]] = {
    "name": _any_of(
        "name, names, full name, student, students, pupil, pupils, learner, participant, child, display name,"
        "last first, last name first name, surname forename, surname first name, first name last name, first last,"
        "first and last name, name last first, sortable name, nom, nom prénom, nom complet, élève, nombre,"
        "nombre completo, apellidos y nombre, alumno, alumna, estudiante, schüler, schülerin, name vorname,"
        "vollständiger name, nome, nome completo, aluno, naam, leerling"
    ),
    "first": _any_of(
        "first, first name, first names, given, given name, given names, forename, forenames, fname, legal first name,"
        "legal forename, prénom, nombres, vorname, voornaam"
    ),
    "last": _any_of(
        "last, last name, surname, family, family name, lname, legal last name, legal surname, nom de famille,"
        "apellido, apellidos, nachname, familienname, cognome, sobrenome, achternaam"
    ),
    "middle": _any_of("middle, middle name, middle names, tussenvoegsel"),
    "nickname": _any_of("nickname, preferred name, preferred first name, preferred forename, known as, goes by"),
    "id": _any_of(
        "id, id number, id no, identifier, user id, sis id, sis user id, sis login id, login, login id, username,"
        "unique user id, org defined id, net id, upn, admission number, candidate number, roll number, roll no,"
        "email, email address, mail, school email, adresse e-mail, adresse de courriel, courriel, e-mail-adresse,"
        "correo, correo electrónico, dirección de correo, dirección de correo electrónico, matrícula, matrikelnummer"
    ),
}
_WHOSE = ("students", "student", "pupils", "pupil", "learner")

POINTS = _any_of("points, points possible, max points, out of, puntos, punkte")
"""Labels of the row that gives each column's maximum."""
NOT_STUDENTS = POINTS | _any_of(
    "date, due date, fecha, datum, average, class average, overall average, mean, median, total, totals, sum,"
    "grand total, count, manual posting, muted"
)
TEST_STUDENT = _any_of("test student")
"""Canvas adds one to each course."""


def role(heading: str) -> Role:
    """What a column holds. "Student's first name" is a first name, and "Parent's first name" is nothing."""
    whole = plain(heading)
    rests = [whole.removeprefix(owner) for owner in _WHOSE if whole.startswith(owner)]
    if {"number", "no"}.intersection(rests):
        return "id"
    return next((name for text in (whole, *rests) for name, known in _ROLES.items() if text in known), "")
