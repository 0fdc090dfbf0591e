"""The numbers, names and words that a pack's entries are made of."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.content import names

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=999)]
Distance: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
Range: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Gold: TypeAlias = Annotated[int, Meta(ge=0, le=99_999)]
PartySize: TypeAlias = Annotated[int, Meta(ge=1, le=4)]

Wall: TypeAlias = Annotated[
    str, Meta(pattern=r"^[A-Z]+\d+/[A-Z]+\d+$", description="the two squares that it stands between: C4/D4")
]

ClassId: TypeAlias = Annotated[str, names("classes")]
ItemId: TypeAlias = Annotated[str, names("items")]
MonsterId: TypeAlias = Annotated[str, names("monsters")]
SpriteId: TypeAlias = Annotated[str, names("sprites")]
SectionId: TypeAlias = Annotated[str, names("sections")]

Skill: TypeAlias = Literal["awareness", "strength", "dexterity", "intelligence"]
Ground: TypeAlias = Literal["grass", "marsh", "sand", "snow", "cave", "floor", "cloud"]
