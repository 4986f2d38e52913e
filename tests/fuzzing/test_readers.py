"""Whatever is done to a file, reading it gives a result or a refusal, within the caps.

A failure names its seed. Once it is mended, keep the case among the tests of that reader.
"""

import random
import shutil
import sys

import pytest

from game.core.problems import RefusalError
from tests.fuzzing import readers
from tests.fuzzing.caps import capped

INPUTS = {
    readers.deck: (4, 1500),
    readers.story: (2, 600),
    readers.hero: (6, 1500),
    readers.tiled_map: (10, 3000),
    readers.painted_map: (3, 1000),
    readers.zip_file: (30, 8000),
    readers.notation: (100, 20_000),
    readers.save: (4, 1500),
    readers.journal: (1, 150),
    readers.report: (10, 2000),
}


@pytest.mark.parametrize("reader", INPUTS, ids=lambda reader: reader.__name__)
def test_a_spoilt_file_is_read_or_refused(reader, tmp_path, size):
    for seed in range(size(*INPUTS[reader])):
        (folder := tmp_path / str(seed)).mkdir()
        try:
            with capped():
                reader(random.Random(seed), folder)
        except RefusalError as refusal:
            # It must be fit to print: a sentence, and not a file's worth of them.
            assert all(0 < len(line.encode()) < 2000 for line in str(refusal).splitlines()), seed  # noqa: PT017
        except BaseException as error:
            error.add_note(f"The seed was {seed}, and the files are in {folder}.")
            raise
        shutil.rmtree(folder)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")
def test_the_cap_on_memory_stops_a_flood():
    with pytest.raises(MemoryError), capped():
        bytearray(2**31)
