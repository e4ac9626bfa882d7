"""Editing a notebook as a person does, and seeing what the browser has stored of it."""

STORED = """async () => {
    const [{ name }] = (await indexedDB.databases()).filter(({ name }) => name.includes("/some/class/jupyter/"));
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const files = await done(database.transaction("files").objectStore("files").getAll());
    database.close();
    return files.filter((file) => file.type === "notebook").map((file) => file.path);
}"""


def type_in_first_cell(page, text):
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text)


def wait_until_stored(page, paths):
    for _ in range(300):
        if page.evaluate(STORED) == paths:
            return
        page.wait_for_timeout(100)
    assert page.evaluate(STORED) == paths
