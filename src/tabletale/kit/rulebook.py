"""Which rule answers each action, who may call on it, and when."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, TypeAlias

from tabletale.engine.actions import Action, Refusal
from tabletale.engine.chance import Context
from tabletale.engine.seats import GM, Seat

ONLY_WATCHING: Final = Refusal("This screen is only watching.")


class When(NamedTuple):
    """The moments, in a game's own words, at which an action is taken, and what is said at any other."""

    moments: tuple[str, ...]
    otherwise: str = "This is not the moment for that."


class Rule(NamedTuple):
    """Both functions are given the game's scene, whoever acts, and the action."""

    check: Callable[[Any, Any, Any], Refusal | None] | None
    apply: Callable[[Any, Any, Any, Context], None]
    when: When | None = None

    def judge(self, scene: Any, doer: Any, action: Action, moment: str = "") -> Refusal | None:
        if self.when and moment not in self.when.moments:
            return Refusal(self.when.otherwise)
        return self.check(scene, doer, action) if self.check else None


Rules: TypeAlias = dict[type[Action], Rule]


@dataclass(frozen=True)
class Rulebook:
    """The titles finish the sentence "Only … can do that"."""

    for_players: Rules
    for_the_gm: Rules = field(default_factory=dict)
    player_title: str = "a player"
    gm_title: str = "the game master"

    def rule(self, seat: Seat, action: Action) -> Rule | None:
        return (self.for_the_gm if seat == GM else self.for_players).get(type(action))

    def not_for(self, seat: Seat) -> Refusal:
        return Refusal(f"Only {self.player_title if seat == GM else self.gm_title} can do that.")

    def check(self, scene: Any, seat: Seat, action: Action, moment: str = "") -> Refusal | None:
        rule = self.rule(seat, action)
        return rule.judge(scene, seat, action, moment) if rule else self.not_for(seat)

    def apply(self, scene: Any, seat: Seat, action: Action, ctx: Context) -> None:
        (self.for_the_gm if seat == GM else self.for_players)[type(action)].apply(scene, seat, action, ctx)
