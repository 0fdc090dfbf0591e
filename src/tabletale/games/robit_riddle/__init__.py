"""Robit Riddle: a storybook that the players tell together. rules.md has the numbered rules."""

from tabletale.games.robit_riddle.game import RobitRiddle

__all__ = ["RobitRiddle"]
