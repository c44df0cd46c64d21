from tools import openings, rulebook_docs


def test_the_rulebook_pages_are_those_of_the_code():
    for path, text in rulebook_docs.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m tools.rulebook_docs`"


def test_the_opening_list_is_that_of_the_pinned_package():
    current = openings.TARGET.read_text(encoding="utf-8") == openings.catalogue_source()
    assert current, "released rulebooks rest on this list: keep the pin, and see tools/openings.py"
