import json
import sqlite3
from contextlib import closing

import pytest

from plyproof.engine.rows import read_row
from plyproof_server.engine.cache import CacheError, SearchCache
from tests.support.recorded import recorded_review
from tools.opening_searches import FILE, shipped

RESULT = recorded_review("fools-mate").evidence[0]


@pytest.mark.parametrize(
    "damaged",
    [
        """replace(result, '"depth":', '"depth":1')""",
        "replace(result, 'checksum', 'other')",
        "substr(result, 1, 40)",
        "CAST(x'7b2266656e223a22ff22' AS TEXT)",
        "7",
    ],
)
def test_a_damaged_row_is_missing_until_it_is_searched_again(tmp_path, damaged):
    with closing(SearchCache(path := tmp_path / "cache")) as cache:
        cache.put(RESULT)
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute(f"UPDATE results SET result = {damaged}")
        assert cache.get(RESULT.search) is None
        cache.put(RESULT)
        assert cache.get(RESULT.search) == RESULT


def test_the_shipped_opening_searches_pass_as_rows():
    rows = json.loads(FILE.read_bytes())["results"]
    for key, result in shipped().results.items():
        assert read_row(result.search, json.dumps(rows[key])) == result


@pytest.mark.parametrize("name", ["file/cache", "folder"])
def test_a_cache_that_cannot_be_made_is_not_called_a_file_to_delete(tmp_path, name):
    """Root may write anywhere, so something else stands in the way here."""
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(CacheError, match="its folder is writable") as caught:
        SearchCache(tmp_path / name)
    assert "Delete" not in str(caught.value)
