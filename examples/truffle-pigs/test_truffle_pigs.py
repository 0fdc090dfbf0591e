import pytest
from truffle_pigs import TrufflePigs

from tabletale.api.lab import trials


@pytest.mark.parametrize("trial", trials(TrufflePigs), ids=str)
def test_it_keeps_the_contract(trial):
    trial.run()
