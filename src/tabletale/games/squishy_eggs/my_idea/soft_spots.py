"""What a monster or a person likes, fears and falls for, and how the party finds out (SE-33)."""

from typing import Final
from zlib import crc32

from tabletale.engine.chance import Context
from tabletale.engine.ideas import Approach
from tabletale.games.squishy_eggs.content import MonsterKind
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import TRAITS, SoftSpot, Trait, roots
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.kit.words import capital

_SHINY: Final = SoftSpot("anything shiny", words=("shiny", "gold", "coin", "money", "treasure"), by="give")
_USUAL: Final[dict[Trait, tuple[SoftSpot, ...]]] = {
    "likes": (
        SoftSpot(
            "snacks", words=("snack", "food", "feed", "bun", "cake", "sweet", "biscuit", "apple"), by="give"
        ),
        SoftSpot("a good tickle", words=("tickle", "scratch", "stroke", "pat")),
        SoftSpot("songs with actions", words=("sing", "song", "dance", "music"), by="perform"),
        SoftSpot("being told nice things", words=("hug", "cuddle", "lovely", "pretty", "love")),
        SoftSpot("terrible jokes", words=("joke", "funny", "silly"), by="perform"),
    ),
    "fears": (
        SoftSpot("loud noises", words=("loud", "shout", "roar", "bang", "scream")),
        SoftSpot("bath time", words=("bath", "soap", "wash")),
        SoftSpot("ghosts", words=("ghost", "boo", "spooky")),
    ),
    "falls_for": (
        SoftSpot("“Look behind you!”", words=("behind", "point", "over there")),
        SoftSpot("any disguise at all", words=("disguise", "dress", "costume", "pretend")),
        SoftSpot("a game of fetch", words=("fetch", "stick", "ball")),
    ),
}
_TRAITS_FOR: Final[dict[Approach, tuple[Trait, ...]]] = {
    "befriend": ("likes",),
    "give": TRAITS,
    "help": TRAITS,
    "perform": TRAITS,
    "talk": TRAITS,
    "build": TRAITS,
    "scare": ("fears", "falls_for"),
    "trick": ("falls_for", "fears", "likes"),
}
"""The soft spots that words may guess, the likeliest first. The approach may have been misheard."""
_SENTENCES: Final[dict[Trait, str]] = {
    "likes": "{name} likes {what}",
    "fears": "{name} is afraid of {what}",
    "falls_for": "{name} falls for {what}",
}
_ADVICE: Final[dict[Approach, tuple[str, str]]] = {
    "befriend": ("🤗", "Try being nice!"),
    "give": ("🎁", "Try a present!"),
    "perform": ("🎺", "Try putting on a show!"),
    "help": ("🤝", "Try helping!"),
    "scare": ("👻", "Try a scare!"),
    "trick": ("😜", "Try a trick!"),
}


def spot(target: Target, trait: Trait) -> SoftSpot:
    """Where the pack says nothing it is one of the usual ones, and always the same for one name."""
    written: str | SoftSpot | None = getattr(target.personality, trait)
    if written:
        return SoftSpot(written) if isinstance(written, str) else written
    sheet = target.personality
    if trait == "likes" and isinstance(sheet, MonsterKind) and any(one.steal for one in sheet.attacks):
        return _SHINY
    return _USUAL[trait][crc32(f"{target.name.casefold()}{trait}".encode()) % len(_USUAL[trait])]


def approach_for(target: Target, trait: Trait) -> Approach:
    return spot(target, trait).by if trait == "likes" else "scare" if trait == "fears" else "trick"


def known(scene: Scene, target: Target) -> list[Trait]:
    return [trait for trait in TRAITS if f"{target.key}:{trait}" in scene.state.known]


def unknown(scene: Scene, target: Target) -> list[Trait]:
    return [trait for trait in TRAITS if f"{target.key}:{trait}" not in scene.state.known]


def touched(scene: Scene, target: Target, approach: Approach, words: str, *, guessing: bool) -> Trait | None:
    """The soft spot that an idea would use. Each works once on each creature. Without `guessing`, only
    those that the party knows of count, so that a suggestion gives none away."""
    if target.kind not in ("monster", "person"):
        return None
    found_out = known(scene, target)
    # Calling Doris a duck is no guess that she falls for "Duck!".
    said = roots(words) - roots(" ".join([target.name, *target.personality.words]))
    for trait in _TRAITS_FOR.get(approach, ()):
        if f"{target.id}:{trait}" not in scene.place.spent and (guessing or trait in found_out):
            one = spot(target, trait)
            named = any(needed and needed <= said for needed in map(roots, one.words or one.what.split()))
            if named or (trait in found_out and approach == approach_for(target, trait)):
                return trait
    return None


def in_words(target: Target, trait: Trait) -> str:
    sentence = _SENTENCES[trait].format(name=capital(target.name), what=spot(target, trait).what)
    return sentence if sentence.endswith(("”", "!", ".")) else f"{sentence}."


def art_for(target: Target, trait: Trait) -> str:
    return _ADVICE[approach_for(target, trait)][0]


def learn(scene: Scene, target: Target, trait: Trait, ctx: Context) -> None:
    scene.state.known.append(f"{target.key}:{trait}")
    art, advice = _ADVICE[approach_for(target, trait)]
    ctx.tell(f"{in_words(target, trait)} {advice}", art=art)
