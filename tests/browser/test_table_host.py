"""A table on a plain page: recorded frames first, then the engine."""

from playwright.sync_api import expect

from foxfire import fox

SHOW = """async ([paths, spec]) => {
    document.body.innerHTML = '<script id="ff-site" type="application/json"></script><main></main>';
    document.getElementById("ff-site").textContent = JSON.stringify(paths);
    const { showTable } = await import(`./${paths.assets}web/python/table-host.js`);
    await showTable(document.querySelector("main"), spec, { onChange: (report) => (window.report = report) });
}"""


def test_a_move_off_the_line_starts_the_engine_from_that_position(page, site, site_url):
    import json

    from foxfire_lite.build import MANIFEST
    from foxfire_lite.rendering.outputs import recorded_table

    state = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")
    spec = recorded_table({"game": "fox", "record": state.record(), "line": ["9B", "9K"]})
    page.goto(site_url + "index.html")
    page.evaluate(SHOW, [json.loads((site / MANIFEST).read_bytes()), spec])
    page.click('[data-move="9B"]')
    assert not page.workers
    page.click('[data-move="2M"]')
    expect(page.get_by_text("You are trying your own idea")).to_be_visible()
    assert page.evaluate("report.record") == state.play("9B", "2M").record()
