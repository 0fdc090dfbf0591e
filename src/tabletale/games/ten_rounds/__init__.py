"""Ten Rounds: go out for loot, and be home in time. rules.md has the numbered rules."""

from tabletale.games.ten_rounds.game import TenRounds

__all__ = ["TenRounds"]
