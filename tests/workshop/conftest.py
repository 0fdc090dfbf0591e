import pytest

from tabletale.store import Store
from tabletale.workshop import Workshop


@pytest.fixture
def open_workshop():
    stores = []

    def open_workshop(url, folder):
        stores.append(Store(url))
        return Workshop(stores[-1], folder)

    yield open_workshop
    for store in stores:
        store.close()


@pytest.fixture
def workshop(open_workshop, tmp_path):
    return open_workshop(f"sqlite:///{tmp_path / 'games.db'}", tmp_path / "packs")
