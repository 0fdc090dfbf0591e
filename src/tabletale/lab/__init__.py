"""Bots play whole games: to balance them (`play_game`, `simulation`) and to test them (`conformance`)."""

from tabletale.lab.match import Match, SetupError, play_game

__all__ = ["Match", "SetupError", "play_game"]
