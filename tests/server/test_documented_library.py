import re
from pathlib import Path

from plyproof_server import reviewer
from plyproof_server.engine.cache import SearchCache
from tests.support.recorded import recorded_review

PAGE = Path(__file__).parents[2] / "docs/python.md"


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch, capsys):
    cache = SearchCache(path := tmp_path / "searches.sqlite")
    for result in recorded_review("scholars-mate").evidence:
        cache.put(result)
    cache.close()
    monkeypatch.setattr(reviewer, "default_cache_path", lambda: path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        exec(example, names)
    assert "Nf6 blunder" in capsys.readouterr().out
    expected = recorded_review("scholars-mate", "rookahead")
    assert names["regraded"].report.digest == expected.report.digest
