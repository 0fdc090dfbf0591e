"""The quest: three events from four cards, tied together by a villain and a prize (PO-2, PO-43).

A human Storyteller and the automatic one make the same moves. The human may leave any of them out.
"""

from typing import Literal, Self, get_args, get_type_hints

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Passage
from tabletale.games.pocket_odyssey import heroes, identities
from tabletale.games.pocket_odyssey.content import Pack, Quest
from tabletale.games.pocket_odyssey.fight import lineup
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import EVENTS, Hero, Progress, Record, State
from tabletale.kit.unseen import freshest, mark_seen
from tabletale.kit.words import fill_blanks, mid_sentence

PARTS: tuple[str, ...] = get_args(get_type_hints(Quest)["fits"])
ENDS_THE_QUEST = "This ends the quest for everyone, and turns every secret goal face up."
_ENDINGS = {
    "won": "The field is yours, and so is somebody’s hat.",
    "lost": "You advance briskly in the opposite direction.",
    "quiet": "Not a blade is drawn, and you are away before anyone thinks better of it.",
}
"""For a quest card that has none of its own."""


def deal(pack: Pack, setup: Setup, ctx: Context) -> State:
    record = setup.record or Record()
    villain = ctx.pick(freshest(list(pack.villains), record.villains))
    prize = ctx.pick(freshest(list(pack.prizes), record.prizes))
    state = State(human=setup.human_gm, villain=villain, prize=prize, event=Progress())
    state.heard, state.flourishes = list(record.heard), dict(record.flourishes)
    for part in (*PARTS, None):
        left = [key for key in pack.quests if key not in state.quests]
        fitting = [key for key in left if pack.quests[key].fits == part] or left
        state.quests.append(ctx.pick(freshest(fitting, record.quests)))
    state.quests.sort(key=lambda key: PARTS.index(pack.quests[key].fits))
    if setup.start:
        # With no card to spare, the one to be tried cannot be set aside.
        state.quests = [setup.start, *[key for key in state.quests if key != setup.start][1 - EVENTS :]]
    state.generations, state.spotlight = dict(record.generations), setup.players[0]
    known = (
        setup.identities.get(identities.key(seat, state.generations.get(seat, 0))) for seat in setup.players
    )
    # Nobody else is dealt a background that a returning hero has.
    kept = [one.choices["background"] for one in known if one]
    state.drawn["backgrounds"] = [key for key in dict.fromkeys(kept) if key in pack.backgrounds]
    for seat in setup.players:
        heroes.seat_player(Scene(pack, state), seat, ctx)
    identities.restore(Scene(pack, state), setup.identities)
    return state


def carry(record: Record | None, state: State) -> Record:
    before = record or Record()
    after = Record(
        villains=[*before.villains],
        generations=dict(state.generations),
        prizes=[*before.prizes],
        quests=[*before.quests],
    )
    mark_seen(state.villain, after.villains)
    mark_seen(state.prize, after.prizes)
    for key in state.quests[: state.event.number]:
        mark_seen(key, after.quests)
    after.heard, after.flourishes = list(dict.fromkeys([*state.heard, *state.told])), dict(state.flourishes)
    return after


def fill(scene: Scene, text: str, hero: Hero | None = None, target: str = "", **more: str) -> str:
    """Put the names into a card's words. {Villain} begins a sentence, and {villain} does not."""
    if "{" not in text:
        return text.strip()
    names = {
        "villain": mid_sentence(scene.pack.baddies[scene.villain.baddy].name),
        "prize": scene.pack.prizes[scene.state.prize].name,
        "hero": hero.name if hero else "the hero",
        "target": target,
        **more,
    }
    if "{next}" in text.lower():
        coming = [scene.pack.quests[key].place for key in scene.state.quests[scene.state.event.number :]]
        names["next"] = next(iter(coming), "") or "the far side of the hills"
    return fill_blanks(text, names).strip()


class SetAside(SceneAction[Scene], frozen=True):
    taken_by = "gm"
    during = During(("quests",), otherwise="You have kept your three quest cards.")
    unlisted = "That is not one of the cards you drew."

    quest: str

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.quests.remove(self.quest)
        card = scene.pack.quests[self.quest]
        ctx.tell(f"You set {card.name} aside.", art=card.art, style="minor", audience=[GM])

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(key) for key in scene.state.quests]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer(
            f"Set aside {scene.pack.quests[self.quest].name}", self, art="🗑️", on=[f"quest:{self.quest}"]
        )

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(
            title=scene.pack.quests[self.quest].name,
            text="The other three become the quest.",
            confirm="Set it aside",
        )


def next_event(scene: Scene, ctx: Context) -> None:
    state = scene.state
    state.phase, state.event, state.narration = "event", Progress(number=state.event.number + 1), ""
    for hero in state.heroes.values():
        hero.benched = False
    ctx.tell(f"The {PARTS[state.event.number - 1]}", art="📜", style="heading", sound="page")


def theft(scene: Scene) -> str:
    return fill(scene, f"{scene.pack.prizes[scene.state.prize].missing} {scene.villain.motive}")


def asides(scene: Scene) -> list[Passage]:
    """What ties a later event to the rest: the villain's taunt half way, and a word from the ally."""
    number, ally, villain = scene.state.event.number, scene.ally, scene.pack.baddies[scene.villain.baddy]
    said = [Passage(fill(scene, scene.villain.taunt), art=villain.art)] if 1 < number < EVENTS else []
    if ally:
        said.append(Passage(fill(scene, ally.end if number == EVENTS else ally.middle), art=ally.art))
    return said


def close_event(scene: Scene, how: Literal["won", "lost", "quiet"], ctx: Context, deed: str = "") -> None:
    """Tell how the card's trouble ended, and why that leads to the next card. A `deed` opens the page."""
    state, card = scene.state, scene.quest
    unfinished, state.event.fought = not state.event.fought, True
    if not (state.event.told and unfinished) or state.event.number == EVENTS:
        return
    words = [getattr(card, how) or _ENDINGS[how]]
    if not scene.failed:
        words.append(card.leads or "The trail of {prize} leads on, to {next}.")
    joining = card.ally if not (scene.failed or state.ally_from) else None
    if joining:
        state.ally_from = state.quests[state.event.number - 1]
    state.narration = f"{deed} {fill(scene, ' '.join(words))}".strip()
    ctx.reveal()
    ctx.tell(state.narration, art=joining.art if joining else card.art, style="story")


class StoryMove(SceneAction[Scene], frozen=True):
    taken_by = "gm"
    during = During(
        ("event", "story"), otherwise="That can wait until the story goes on, and nobody needs a ruling."
    )


class Tell(StoryMove, frozen=True):
    """Read out the quest card's own scene, and offer its approaches."""

    label, icon, main = "Read the scene", "📖", True

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        event = scene.state.event
        return Refusal("The time for that scene has gone by.") if event.told or event.fought else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, party = scene.state, scene.party
        state.event.told, state.narration = True, ""
        state.event.goes = {hero.id: 1 if len(party) > 1 else 2 for hero in party}
        ctx.reveal()
        if state.event.number == 1:
            ctx.tell(theft(scene), art=scene.pack.prizes[state.prize].art, style="story")
        ctx.tell(fill(scene, scene.quest.scene), art=scene.quest.art, style="story")
        for aside in asides(scene):
            ctx.tell(aside.text, art=aside.art, style="story")


class Stage(StoryMove, frozen=True):
    """Lay out a fight, as the card suggests it."""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.phase = "staging"
        lineup.lay_out(scene, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        ready = scene.state.event.told and not scene.state.event.fought and not scene.trying
        return Offer("Set up a fight", self, art="⚔️", main=ready, short="Fight")


class Onward(StoryMove, frozen=True):
    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state = scene.state
        if state.event.number < EVENTS and not scene.failed:
            next_event(scene, ctx)
        else:
            finish(scene, not scene.failed and (not state.fought or state.fought[-1].won), ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        event = scene.state.event
        last = event.number == EVENTS or scene.failed
        label, warning = ("Finish the quest", ENDS_THE_QUEST) if last else ("Next event", "")
        return Offer(
            label, self, art="🚩", main=event.fought, drawer="" if event.fought else "Story", warning=warning
        )


def finish(scene: Scene, won: bool, ctx: Context) -> None:
    state = scene.state
    state.phase, state.won, state.challenge, state.requests = "over", won, None, []
    state.fight = state.spoils = None
    heroes.recall_the_fallen(state)
    for hero in state.heroes.values():
        hero.on_map = False
    ctx.tell("The quest is done!" if won else "The quest has failed.", art="📜", style="heading")
