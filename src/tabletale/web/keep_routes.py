"""Invent and Keep this: the Maker's editors at the table, and the way from a table into a pack."""

from tabletale.engine.seats import GM
from tabletale.packs.shapes import Description, describe
from tabletale.web.calls import ApiCall, route


def describe_cards(call: ApiCall) -> Description:
    """Types and wording alone, so it tells nothing of any adventure."""
    game = call.seated(GM)[0].moment.game
    return describe(game.content_type, game.maker())


ROUTES = [route("GET", "/api/tables/{table}/cards", describe_cards)]
