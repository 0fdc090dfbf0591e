import pytest

from tests.serving import Server
from tests.web.client import Table


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for all the tests that neither restart it nor use up its patience with wrong codes."""
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def table(site):
    return Table(site)
