"""Putting right what was mistyped from a printed book, however long ago."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Annotated, Final

from tabletale.engine import forms
from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import During, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import outcomes, pages, printed, typed_pack
from tabletale.games.robit_riddle.content import ABILITIES
from tabletale.games.robit_riddle.scene import AT_THE_BOOK, IN_AN_ENCOUNTER, Scene
from tabletale.games.robit_riddle.state import Bookmark, State, Strip
from tabletale.games.robit_riddle.typed_pack import CardKind

_NOT_PRINTED: Final = Refusal("That is for playing from a printed book.")
_AT_THE_END: Final = During(("ending",), otherwise="The story has not ended yet.")


class CorrectCard(printed.Face, frozen=True, kw_only=True):
    """The side that is face up, typed again. A character has no `kind`."""

    card: str
    kind: Annotated[CardKind | None, printed.KIND] = None

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.card not in typed_pack.cards(scene):
            return printed.UNKNOWN_CARD
        if self._changes_kind(scene):
            if scene.owner(self.card) or typed_pack.is_unmet(self.card):
                return Refusal("Only a location or an encounter card has a kind.")
            if self.kind == "location" and self.card in scene.state.gained:
                return Refusal("That card has been gained, so it cannot be a location.")
            if scene.state.effort:
                return Refusal("Finish this encounter first, and then change what kind of card it is.")
        return printed.check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card, before = self.card, scene.cues(self.card)
        if self.kind and self._changes_kind(scene):
            _change_kind(scene, card, self.kind)
        typed_pack.write_side(scene, card, self.written_on(scene.side(card)))
        _move_tokens(scene, before, scene.cues(card))
        ctx.tell(f"{scene.name(card)}’s card is corrected.", art="✏️", style="minor")
        others = [other for other in typed_pack.cards(scene) if not typed_pack.is_unmet(other)]
        typed_pack.collect_cues(scene, typed_pack.called(scene, self.name, others) or card)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for card in typed_pack.cards(scene):
            side, unmet = scene.side(card), typed_pack.is_unmet(card)
            kind = None if unmet or scene.owner(card) else typed_pack.kind_of(scene, card)
            numbers = {key: getattr(side, key) for key in ("points", *ABILITIES)}
            action = cls(side.name, cues="\n".join(side.cues), card=card, kind=kind, **numbers)
            gained = card in scene.state.gained
            shown = {"name": True, "kind": kind, "cues": not unmet, "points": gained}
            shown |= dict.fromkeys(ABILITIES, scene.can_act(card))
            fields = forms.form(cls, *(key for key, wanted in shown.items() if wanted))
            yield action.line(scene, f"Correct {side.name}", "✏️", fields, card)

    def _changes_kind(self, scene: Scene) -> bool:
        has_kind = not scene.owner(self.card)
        return self.kind is not None and not (has_kind and self.kind == typed_pack.kind_of(scene, self.card))


def _change_kind(scene: Scene, card: str, kind: CardKind) -> None:
    """If it moves between the location and the encounter, the card that it wrongly replaced comes back."""
    state, front = scene.state, scene.pack.fronts[card]
    crosses = (kind == "location") != (card in scene.pack.locations)
    typed_pack.file_card(scene, card, kind, front.name, front.cues)
    if not crosses:
        return
    before = state.displaced.pop(card, None)
    holders: list[State | Bookmark] = [state, state.bookmark] if state.bookmark else [state]
    for holder in holders:
        if holder.location == card:
            holder.location, holder.facing = before if before in scene.pack.locations else None, card
        elif holder.facing == card:
            met = before in scene.pack.encounters and before not in state.gained
            holder.location, holder.facing = card, before if met else None
    state.described.setdefault(card, state.turns)


def _move_tokens(scene: Scene, before: Sequence[Strip], after: Sequence[Strip]) -> None:
    """A token follows its cue, even respelt or reworded in place. If the cue goes, it goes to the supply."""
    covered = scene.state.covered
    old, new = [cue for cue in before if cue not in after], [cue for cue in after if cue not in before]
    spent = [cue for cue in old if cue.id in covered]
    heirs: dict[str, str] = {}
    for cutoff in (1, 0.6):
        for cue in old:
            free = {one.text.casefold(): one.id for one in new if one.id not in heirs.values()}
            if cue.id not in heirs and (near := get_close_matches(cue.text.casefold(), free, 1, cutoff)):
                heirs[cue.id] = free[near[0]]
    if len(before) == len(after):
        heirs |= {cue.id: cue.id for cue in old if cue.id not in (*heirs, *heirs.values())}
    for cue in spent:
        covered.remove(cue.id)
    covered += [heirs[cue.id] for cue in spent if cue.id in heirs]


class CorrectCue(printed.CueEntry, frozen=True, kw_only=True):
    """A numbered cue, typed again. One that has been discarded stays so, but still scores."""

    number: str

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        known = self.number in scene.pack.cues
        return self.vet_cue(scene, self.number) if known else Refusal("That cue is not on any card.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        strips = scene.state.attached.get(scene.pack.cues[self.number].to, [])
        self.write(scene, self.number)
        for strip in [one for one in strips if one.id == outcomes.strip_id(self.number)]:
            strips.remove(strip)
            outcomes.attach(scene, self.number, scene.pack.cues[self.number].to)
        ctx.tell(f"A cue is corrected: {self.text.strip()}.", art="✏️", style="minor")

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        fields = cls.form(scene)
        for number, cue in scene.pack.cues.items():
            again = cls(cue.to, text=cue.text, negative=cue.negative, points=cue.points, number=number)
            yield again.line(scene, f"Correct “{cue.text}”", "💡", fields, cue.to)


class CorrectTargets(printed.Targets, SceneTool[Scene], frozen=True):
    during = During(IN_AN_ENCOUNTER, otherwise="There is no encounter to correct.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not scene.state.printed:
            return _NOT_PRINTED
        effort = scene.state.effort
        if effort and not any(row[ABILITIES.index(effort.ability)] for row in self.rows):
            return Refusal(f"{effort.ability.title()} has been chosen, so it needs a target.")
        return super().check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        self.write(scene)
        ctx.tell("The targets are corrected.", art="✏️", style="minor")

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if scene.state.printed:
            rows = [(row.battery, row.processor, row.scanner) for row in scene.encounter.rows] + [
                (0, 0, 0)
            ] * 2
            action, on = cls(rows=(rows[0], rows[1], rows[2])), [f"row:{row}" for row in range(len(rows) - 2)]
            yield Offer("Correct the targets", action, art="✏️", on=on, fields=cls.form())


class CorrectEnding(printed.Ending, SceneTool[Scene], frozen=True):
    during = _AT_THE_END

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return super().check(scene, seat) if scene.state.printed else _NOT_PRINTED

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if scene.state.printed:
            action = cls(
                book=scene.pack.book.title, page=int(scene.state.page or ""), points=scene.page.points
            )
            yield Offer("Correct the ending", action, art="✏️", short="Correct it", fields=forms.form(cls))


class WithdrawEnding(printed.Entry, frozen=True):
    during = _AT_THE_END

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        ctx.tell("That was not the ending after all.", art="✏️", style="minor")
        pages.turn_to(scene, AT_THE_BOOK, ctx)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        yield Offer("That was not the ending", cls(), art="↩️", short="Read on")
