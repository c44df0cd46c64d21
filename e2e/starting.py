"""What the tests of the ways into a review share."""

from playwright.sync_api import expect

from e2e.support.pages import PHONE, assert_accessible
from tests.support.recorded import recorded_review

NARROW = PHONE | {"viewport": {"width": 360, "height": 740}}
MARKUP = "<img src=x onerror=alert(1)>" + "W" * 80


def digest(name):
    return recorded_review(name).report.digest


def home(page):
    page.goto("#/")
    expect(page.get_by_role("textbox", name="Game")).to_be_visible()


def assert_usable(page):
    """Nothing scrolls sideways, and axe-core is content in both themes."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    for scheme in ("dark", "light"):
        # Without transitions, no colour is caught between the themes.
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.evaluate("new Promise(requestAnimationFrame)")
        assert_accessible(page)
