from contextlib import closing, nullcontext

import pytest

from tabletale.store import IN_MEMORY, Store
from tabletale.table.errors import NotFoundError
from tabletale.table.host import PAIRING_SECONDS, Host


@pytest.mark.parametrize(
    ("really_passed", "clock_moved", "same_server", "pairs"),
    [
        (PAIRING_SECONDS - 1, PAIRING_SECONDS - 1, True, True),
        (PAIRING_SECONDS, 60, True, False),
        (PAIRING_SECONDS, -3600, True, False),
        (PAIRING_SECONDS, -3600, False, False),
        (1, -2, False, True),
    ],
)
def test_a_code_lasts_ten_minutes_though_the_clock_is_put_back(
    really_passed, clock_moved, same_server, pairs
):
    clock, stopwatch = 1_800_000_000, 5
    with closing(Store(IN_MEMORY)) as store:
        maker, other = (Host(store, "key", lambda: clock, lambda: stopwatch) for _ in range(2))
        code = maker.offer_pairing()
        clock, stopwatch = clock + clock_moved, stopwatch + really_passed
        with nullcontext() if pairs else pytest.raises(NotFoundError):
            (maker if same_server else other).pair(code)
        assert maker.paired == pairs
