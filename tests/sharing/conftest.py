import pytest

from tests.saves.mill import Mill


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)
