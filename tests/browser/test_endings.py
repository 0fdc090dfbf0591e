"""The screen that ends a game, in every game."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_checks import BROKEN_WORDS
from tests.browser.tabletop import Tabletop


@pytest.mark.parametrize(
    "game", ["squishy-eggs", "robit-riddle", "ten-rounds", "pocket-odyssey", "batteries"]
)
def test_the_ending_is_named_on_the_rail_and_breaks_no_word(server, open_page, game):
    table = Tabletop(server, open_page, game=game, players=3)
    table.play_out()
    for size in ("desktop", "phone"):
        page = table.open(size=size)
        expect(page.locator("#rail .turn")).to_have_text(table.look()["outcome"]["title"])
        assert page.evaluate(BROKEN_WORDS, ".certificate") == []
