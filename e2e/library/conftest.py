import pytest

from e2e.support.pages import PHONE


@pytest.fixture
def phone(new_page):
    """The narrowest phone that the screens are made for."""
    page = new_page(PHONE | {"viewport": {"width": 360, "height": 740}})
    page.goto("./")
    return page
