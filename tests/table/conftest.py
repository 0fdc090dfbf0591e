import pytest

from tests.table.household import Household


@pytest.fixture
def home(database_url):
    household = Household(database_url)
    yield household
    household.close()
