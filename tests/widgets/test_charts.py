"""Charts of a class's figures."""

import pytest

import foxfire
from foxfire_widgets.charts import chart


def test_numeric_labels_are_sorted_and_a_missing_one_counts_as_zero():
    drawn = chart("Tricks", {"Counted": {10: 0.25, 2: 0.75}, "Expected": {2: 0.5}}, percent=True)
    rows = [line.split() for line in repr(drawn).splitlines()[2:]]
    assert rows == [["2", "75%", "50%"], ["10", "25%", "0%"]]


def test_a_title_or_label_is_never_markup():
    assert "<b>" not in chart("<b>Title", {"<b>Series": {"<b>Label": 1}})._repr_html_()


@pytest.mark.parametrize("series", [{}, {"Counted": [1, 2]}, {"Counted": {1: "two"}}, {"Counted": {1: float("nan")}}])
def test_bad_input_is_refused(series):
    with pytest.raises(foxfire.FoxfireError, match="A chart"):
        chart("Title", series)
