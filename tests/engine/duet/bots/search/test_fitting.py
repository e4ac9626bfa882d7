"""The evaluation's weights, and fitting them."""

from foxfire import duet
from foxfire.duet.bots.search import evaluation, fitting, weights
from foxfire.duet.bots.search.position import from_view


def test_each_feature_has_its_weight():
    position = from_view(duet.new_game(1).view(None))
    assert list(evaluation.board_features(position.board.path, 1, 33)) == list(weights.BOARD)
    assert list(evaluation.hand_features(position.hands, 11)) == list(weights.HANDS)


def test_fitting_writes_weights_of_the_same_names(tmp_path):
    fitting.main(str(tmp_path / "weights.py"), "4", "0")
    written = {}
    exec((tmp_path / "weights.py").read_text("utf-8"), written)
    assert (list(written["BOARD"]), list(written["HANDS"])) == (list(weights.BOARD), list(weights.HANDS))
    assert written["BOARD"]["tricks"] > 0 > written["BOARD"]["gems"]
