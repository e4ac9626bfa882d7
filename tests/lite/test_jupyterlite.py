import json


def test_only_our_lab_extensions_are_in_the_site(site):
    config = json.loads((site / "jupyter/jupyter-lite.json").read_bytes())["jupyter-config-data"]
    assert sorted(extension["name"] for extension in config["federated_extensions"]) == [
        "@jupyter-widgets/jupyterlab-manager",
        "@jupyterlite/pyodide-kernel-extension",
        "anywidget",
    ]
