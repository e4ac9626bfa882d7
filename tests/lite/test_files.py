from foxfire_lite.files import publish


def test_a_changed_file_gets_a_new_address(tmp_path):
    assert publish(tmp_path, "assets", {"a.js": b"1"}) != publish(tmp_path, "assets", {"a.js": b"2"})
