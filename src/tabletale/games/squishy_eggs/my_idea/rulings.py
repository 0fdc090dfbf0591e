"""The automatic dungeon master's ruling on an idea: which test, from how near, and to what end (SE-31)."""

from dataclasses import replace
from typing import Final, NamedTuple

from msgspec import structs

from tabletale.engine.ideas import Approach, Verb
from tabletale.games.squishy_eggs import movement, trials
from tabletale.games.squishy_eggs.content import Skill
from tabletale.games.squishy_eggs.my_idea import deeds, getting_about, soft_spots, winning_over
from tabletale.games.squishy_eggs.my_idea.deeds import ANYWHERE, LUCK, Deed, Venture
from tabletale.games.squishy_eggs.personality import Kind, says
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero
from tabletale.kit.squares import EVERYWHERE, Square, Squares

USUAL_TARGET: Final = 3

_TESTS: Final[dict[Approach, tuple[Skill, int]]] = {
    "attack": ("strength", 1),
    "befriend": ("intelligence", 1),
    "give": ("dexterity", 3),
    "scare": ("strength", 3),
    "trick": ("dexterity", 2),
    "sneak": ("dexterity", 1),
    "search": ("awareness", 1),
    "force": ("strength", 1),
    "athletics": ("dexterity", 1),
    "talk": ("intelligence", ANYWHERE),
    "help": ("strength", 1),
    "build": ("intelligence", 3),
    "flee": ("dexterity", ANYWHERE),
    "perform": ("intelligence", 3),
}
"""Each approach's skill, and how near its target must be."""

_FIND, _SHELTER, _PATCH = deeds.Find(), deeds.Shelter(), deeds.Patch()
_HIDE, _PERCH, _CROSS = getting_about.Hide(), getting_about.Perch(), getting_about.Cross()
_NUDGE, _MOP, _DISTRACT = getting_about.Nudge(), getting_about.Mop(), winning_over.Distract()
_PRESENT = winning_over.WinOver("😋", "Ooh!")
_GOES_HOME = "{name} has had quite enough, and goes home."
_SPLASH = winning_over.Dunk(
    "💦", "Splosh!", leaves=_GOES_HOME, stops="{name} lands in the water, and will miss a turn."
)
_DROP = winning_over.Dunk(
    "💫", "Whoa!", leaves=_GOES_HOME, stops="{name} has a long climb back, and will miss a turn.", eases="pit"
)
_LOOK, _ASK, _TALK = deeds.Learn(True), deeds.Learn(False), (deeds.PepTalk(), deeds.Chat())

_USUAL: Final[dict[Approach, tuple[Deed, ...]]] = {
    "attack": (_DISTRACT,),
    "scare": (_DISTRACT,),
    "trick": (_DISTRACT,),
    "perform": (_DISTRACT,),
    "sneak": (_HIDE,),
    "search": (_FIND,),
    "talk": _TALK,
    "help": (_PATCH, _SHELTER),
    "build": (_SHELTER,),
    "flee": (getting_about.Dash(),),
}
_DEEDS: Final[dict[Kind, dict[Approach, tuple[Deed, ...]]]] = {
    "monster": _USUAL
    | {
        "befriend": (
            winning_over.WinOver("🥰", "Aww!", stops="{name} has gone all soppy, and will miss a turn."),
        ),
        "give": (_PRESENT,),
        "help": (winning_over.WinOver("🥹", "Thanks!"),),
        "perform": (winning_over.Entertain("🎶", "Bravo!"),),
        "scare": (
            winning_over.Frighten(
                "😱",
                "Eek!",
                leaves="{name} runs away, and does not look back.",
                eases="{name} is too wobbly to stay so cross.",
            ),
        ),
        "trick": (
            winning_over.WinOver(
                "😵‍💫",
                "Huh?",
                leaves="{name} wanders off, completely fooled.",
                stops="{name} is in a muddle, and will miss a turn.",
            ),
        ),
        "force": (_SPLASH, _DROP, winning_over.Shove()),
        "athletics": (_DISTRACT,),
        "build": (winning_over.Trap(), _SHELTER),
        "search": (_LOOK,),
        "talk": (_ASK, *_TALK),
    },
    "friend": _USUAL
    | {"attack": (), "scare": (), "trick": (), "perform": (), "search": (), "force": (_NUDGE,)},
    "person": _USUAL
    | {
        "attack": (),
        "befriend": (_DISTRACT, _FIND),
        "give": (_DISTRACT, _FIND),
        "help": (_DISTRACT, _FIND),
        "perform": (_DISTRACT, _FIND),
        "search": (_LOOK,),
        "talk": (_ASK, *_TALK),
    },
    "scenery": _USUAL
    | {
        "attack": (_MOP, _DISTRACT, _FIND),
        "force": (_MOP, _NUDGE, _DISTRACT, _FIND),
        "athletics": (_PERCH, _CROSS),
        "help": (_MOP,),
        "build": (_CROSS, _SHELTER),
    },
    "item": _USUAL | {"search": (), "help": (_SHELTER,)},
    "here": _USUAL,
}
"""The deeds to try in turn. Where none is possible, the idea brings luck."""


_BY_HAND: Final[dict[Verb, tuple[Deed, ...]]] = {
    "eat": (_PATCH,),
    "drink": (_PATCH,),
    "sleep": (_PATCH,),
    "wait": (_HIDE,),
    "shield": (_SHELTER,),
    "clean": (_MOP,),
    "open": (_FIND,),
    "dig": (_FIND,),
    "fish": (_FIND,),
    "seek": (_FIND,),
    "reach": (_FIND,),
    "go": (LUCK,),
}
"""For an everyday deed that is done to no creature. Any of them may make a monster stare."""
_DROPS: Final = ("water", "river", "pond", "moat", "pit", "hole")
_SPOKEN: Final = (
    "greet",
    "praise",
    "apologise",
    "invite",
    "cry",
    "pelt",
    "blow",
    "show",
    "tease",
    "tell",
    "pretend",
    "comfort",
    "lure",
    "sulk",
    "fib",
    "threaten",
)
"""These carry as far as a scare does."""


class Ruling(NamedTuple):
    deed: Deed
    skill: Skill
    target: int
    """The lowest face that succeeds."""
    stand: Square | None
    """Where it is done from. None if the adventurer cannot get there and still do it in this turn."""
    near: Squares
    """Where it could be done from."""
    free: bool

    def chance(self, hero: Hero) -> float:
        sides = trials.die_for(hero, self.skill)
        plain = (sides - self.target + 1) / sides
        return plain if self.free else hero.with_luck(plain)


def rule(it: Venture) -> Ruling:
    scene, hero, target, approach = it.scene, it.hero, it.target, it.approach
    it.soft_spot = soft_spots.touched(scene, target, approach, it.clues, guessing=False)
    skill, reach = _TESTS[approach]
    if target.kind == "monster" and approach in ("sneak", "search"):
        reach = ANYWHERE
    if target.tile and target.tile.name == "water" and approach == "athletics":
        skill = "strength"
    choices = _DEEDS[target.kind].get(approach, ())
    if _CROSS in choices and (hero.pose == "swimming" or says(it.words, ("across", "cross", "over", "side"))):
        choices = (_CROSS, *choices)
    verb, is_alive = it.gist.verb, target.kind in ("monster", "person", "friend")
    if verb in _SPOKEN:
        reach = _TESTS["scare"][1]
    is_usual = verb in (None, "make", "heave", "look") or (verb == "other" and approach in ("sneak", "flee"))
    if not (is_usual or is_alive):
        choices = (*_BY_HAND.get(verb or "other", ()), _DISTRACT)
    elif verb == "rob":
        choices = _DEEDS[target.kind]["trick"]
    elif verb and _SPLASH in choices and (verb == "pelt" or not says(it.words, _DROPS)):
        choices = choices[-1:]
    here = hero.at
    for deed in (*choices, LUCK):
        near = _near(scene, target.at, deed.reach or reach)
        stand = _stand(scene, hero, near)
        if stand is None and not scene.fighting:
            if deed.reach:
                continue
            stand = here
        if deed.possible(
            replace(it, hero=structs.replace(hero, at=stand)) if stand and stand != here else it
        ):
            break
    # A monster gets wise to whatever last worked on it.
    wise = target.kind == "monster" and it.monster.wise_to == approach
    return Ruling(deed, skill, USUAL_TARGET + wise, stand, near, approach == "talk")


def _near(scene: Scene, square: Square, reach: int) -> Squares:
    return EVERYWHERE if reach == ANYWHERE else scene.grid.within(square, reach)


def _stand(scene: Scene, hero: Hero, near: Squares) -> Square | None:
    grid = scene.grid
    return hero.at if near & grid.bit[hero.at] else movement.on_the_way(scene, hero, near, spare_action=True)
