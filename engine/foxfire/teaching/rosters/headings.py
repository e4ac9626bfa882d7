"""What the headings and odd rows of a roster mean, in the words of school platforms and of teachers."""

import re
import unicodedata
from typing import Literal

from foxfire.teaching.rosters.names import words

Role = Literal["name", "first", "last", "middle", "nickname", "id", ""]


def plain(text: str) -> str:
    """The same for "Last name", "LAST_NAME" and "LastName"."""
    return "".join(words(text))


def tidy(heading: str) -> str:
    """A heading with single spaces, and with the usual forms of brackets and digits."""
    return " ".join(unicodedata.normalize("NFKC", heading[:300]).split())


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
        "correo, correo electrónico, dirección de correo, dirección de correo electrónico, matrícula, matrikelnummer,"
        "id-nummer, identifiant, identificador, número de id, numéro d'identification, endereço de email"
    ),
}
_WHOSE = ("students", "student", "pupils", "pupil", "learner")

POINTS = _any_of(
    "points, points possible, possible points, max, max points, maximum, maximum points, max score, out of, puntos,"
    "puntos posibles, punkte, mögliche punkte, points possibles, pontos, pontos possíveis, punti, punten, punkty"
)
"""Labels of the row that gives each column's maximum."""
NOT_STUDENTS = POINTS | _any_of(
    "date, due date, fecha, datum, data, average, class average, overall average, mean, median, total, totals, sum,"
    "grand total, count, manual posting, muted"
)
TEST_STUDENT = _any_of("test student")
"""Canvas adds one to each course."""
END_OF_LINE = _any_of("end-of-line indicator")
"""Brightspace's last column."""
NOT_MATCHED = " (not matched)"
"""Ends the name in a row that Foxfire adds for a hand-in, so that the row is never taken for a student's."""

# Moodle's grading worksheet has a grade, and either its maximum or its scale.
GRADE = _any_of("grade, bewertung, calificación, note, nota, valutazione, cijfer")
MAXIMUM = _any_of(
    "maximum grade, bestwertung, calificación máxima, note maximale, nota máxima, voto massimo, maximumcijfer"
)
FEEDBACK = _any_of(
    "feedback comments, feedback als kommentar, comentarios de retroalimentación, feedback par commentaires,"
    "comentários de feedback, commenti di feedback, feedback opmerkingen"
)
SCALE = _any_of("scale, skala, bewertungsskala, escala, barème, scala, schaal")

MOODLE_ITEM = re.compile(r"(?P<name>.+) \((?P<shown>[^()]+)\)")
"""A column of Moodle's gradebook, such as "Assignment: Witches (Real)"."""
MOODLE_POINTS = _any_of("real, punkte, brut")
"""How such a column says that it holds points, and not percentages, letters or feedback."""


def role(heading: str) -> Role:
    """What a column holds. "Student's first name" is a first name, and "Parent's first name" is nothing."""
    whole = plain(heading)
    rests = [whole.removeprefix(owner) for owner in _WHOSE if whole.startswith(owner)]
    if {"number", "no"}.intersection(rests):
        return "id"
    return next((name for text in (whole, *rests) for name, known in _ROLES.items() if text in known), "")
