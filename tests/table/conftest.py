import pytest

from tests.table.household import Household


@pytest.fixture
def home(tmp_path):
    household = Household(tmp_path / "games.db")
    yield household
    household.close()
