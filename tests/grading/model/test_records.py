import json

import pytest

from plyproof.model.records import json_records

RECORDS = [{"name": "Réti", "moves": [{"san": "}\n{"}]}, {"name": "Таль"}]
LINES = [json.dumps(each, ensure_ascii=False) for each in RECORDS]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(LINES) + "\r\n",
        "".join(LINES),
        "\n\n".join(json.dumps(each, indent=2) for each in RECORDS),
        "\n".join(json.dumps(each, indent=0) for each in RECORDS),
        " " + json.dumps(RECORDS, indent=2),
    ],
    ids=["lines", "joined", "indented", "not indented", "array"],
)
def test_records_read_the_same_however_they_were_saved(text, encoding):
    assert list(map(json.loads, json_records(text.encode(encoding)))) == RECORDS


@pytest.mark.parametrize("damaged", [b'{"name": "R', b'{"name": "R\xe9ti"}', b'{"a":' * 100_000])
def test_a_damaged_line_is_a_record_that_fails_alone(damaged):
    first, second = (line.encode() for line in LINES)
    one, middle, two = json_records(b"\n".join([first, damaged, second]))
    assert [one, two] == LINES
    assert middle == damaged.decode("ascii", "backslashreplace")


def test_an_empty_file_has_no_records():
    assert json_records(b" \r\n") == []
