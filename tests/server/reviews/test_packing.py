import gzip
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from plyproof_server.reviews.packing import extend, pack

OBJECTS = st.dictionaries(st.text(), st.text() | st.lists(st.integers()), min_size=1)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(OBJECTS, OBJECTS)
def test_fields_are_added_inside_a_gzip_file_whose_checksum_holds(stored, added):
    packed = pack(json.dumps(stored).encode())
    assert json.loads(gzip.decompress(packed)) == stored
    assert json.loads(gzip.decompress(extend(packed, json.dumps(added).encode()))) == stored | added
