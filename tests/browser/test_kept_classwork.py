"""What a teacher or a student has made survives a reload, a stray tap and a discarded tab."""

from playwright.sync_api import expect

from tests.browser.wandering import PageOfWork, wander


class TeachersDraft(PageOfWork):
    is_shown_without_python = True

    def __init__(self, site_url):
        self.url = f"{site_url}teach/index.html"

    def open(self, page):
        page.goto(self.url)

    def act(self, page, random):
        if random.random() < 0.3:
            page.locator(random.choice(["#title", "#note"])).press_sequentially(random.choice(["Zoë ", "<b>", "7"]))
        else:
            random.choice(page.locator(".picks input:visible, #chosen button:enabled").all()).click()

    act_without_python = act

    def settle(self, page):
        expect(page.locator("#made")).to_have_attribute("aria-busy", "false")

    def settle_without_python(self, page):
        page.wait_for_selector("#made[aria-busy]", state="attached")

    def work(self, page):
        return page.input_value("#title"), page.input_value("#note"), page.locator("#chosen span").all_inner_texts()


def test_a_teachers_draft_is_kept(page, site_url):
    wander(page, TeachersDraft(site_url), seed=1)
