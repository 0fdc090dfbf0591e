"""After a fight: the level, the loot and the vote for MVP (PO-40, PO-41)."""

from collections import Counter
from typing import Self

from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Tag
from tabletale.games.pocket_odyssey import dice, heroes
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Fought, Hero, Spoils
from tabletale.games.pocket_odyssey.story import goals, quest
from tabletale.kit.words import listed

LOOT_ON = 4
_OWN_SIDE = ("target", "self", "friends")


def end_fight(scene: Scene, won: bool, ctx: Context) -> None:
    state, survivors = scene.state, scene.heroes
    state.fought.append(Fought(won, scene.fight.round))
    state.phase, state.fight, state.challenge = "spoils", None, None
    state.requests = [request for request in state.requests if request.kind == "item"]
    state.level += 1
    if won:
        ctx.tell("The fight is won! Everyone gains a level.", art="🏆", sound="cheer")
    else:
        ctx.tell("The fight is lost, but everyone gains a level and some wisdom.", art="🩹")
    quest.close_event(scene, "won" if won else "lost", ctx)
    for hero in survivors:
        if won:
            goals.note(hero, "limp-home" if hero.wounded else "unhurt")
        leave_the_map(hero)
        rest(scene, hero)
    if scene.settled:
        heroes.recall_the_fallen(state)
    else:
        _share_out(scene, survivors if won else [], ctx)
    state.spoils = Spoils([hero.id for hero in survivors], list(state.heroes) if len(survivors) > 1 else [])


def finish_quietly(scene: Scene, hero: Hero, ctx: Context, deed: str = "") -> None:
    """An event that is finished with no fight pays as a won one does, and its hero is the MVP (PO-48)."""
    state = scene.state
    state.phase, state.quiet_event, state.level = "spoils", state.event.number, state.level + 1
    state.requests = [request for request in state.requests if request.kind == "item"]
    # What was done to these baddies is left behind with them.
    state.consequences = [
        one for one in state.consequences if one.good and all(each.to in _OWN_SIDE for each in one.effects)
    ]
    quest.close_event(scene, "quiet", ctx, deed)
    ctx.tell(f"Thanks to {hero.name}, there is no fight. Everyone gains a level.", art="🕊️", sound="cheer")
    for one in scene.party:
        goals.note(one, "unhurt")
        rest(scene, one)
    _share_out(scene, scene.party, ctx)
    state.spoils = Spoils([hero.id], [])
    _crown(scene, state.spoils, hero.id, ctx)


def _share_out(scene: Scene, looters: list[Hero], ctx: Context) -> None:
    for hero in scene.state.heroes.values():
        hero.points += 1
    for hero in looters:
        rolled = dice.roll(scene, hero, dice.net_edge(hero, False, False), "for loot", ctx)
        lucky = rolled.kept >= LOOT_ON
        result = Tag("Loot", tone="good") if lucky else Tag("Nothing")
        shown = rolled.against(f"{hero.name} looks for loot", result, LOOT_ON, "needed")
        found = f"{hero.name} finds something." if lucky else f"{hero.name} finds only an IOU."
        ctx.tell(found, art="💰", style="minor", roll=shown)
        if lucky:
            heroes.draw_loot(scene, hero, ctx)
            goals.note(hero, "loot")


def leave_the_map(hero: Hero) -> None:
    hero.on_map = hero.wounded = hero.skips = hero.loaded = False
    hero.statuses, hero.boosts, hero.controller = {}, {}, None
    hero.order = None
    hero.guard = hero.heals = 0
    hero.dp = hero.full_dp


def rest(scene: Scene, hero: Hero) -> None:
    """Everything comes back but a hidden power, which works once a game."""
    for held in hero.cards:
        held.last = -1
        if scene.deck(held.card) != "hidden":
            held.spent = 0


def leaders(spoils: Spoils) -> list[Seat]:
    tally = Counter(spoils.votes.values())
    most = max(tally.values(), default=0)
    return [seat for seat in spoils.candidates if tally[seat] == most]


def ballot(scene: Scene, seat: Seat) -> list[Seat]:
    """Whom this seat can vote for just now. The Storyteller chooses only among those who are tied."""
    spoils = scene.state.spoils
    if spoils is None or spoils.mvp:
        return []
    waiting = [voter for voter in spoils.voters if voter not in spoils.votes]
    if seat == GM:
        return [] if waiting else leaders(spoils)
    return spoils.candidates if seat in waiting else []


class Vote(SceneAction[Scene], frozen=True):
    taken_by = "anyone"
    during = During(("vote", "tie"), otherwise="You have no vote to cast just now.")
    unlisted = "That hero is not in the running."

    hero: str

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        assert scene.state.spoils is not None
        if seat == GM:
            tied = listed([scene.state.heroes[one].name for one in ballot(scene, GM)])
            ctx.tell(f"The vote is tied between {tied}, so the Storyteller has the last word.", art="⚖️")
            _crown(scene, scene.state.spoils, self.hero, ctx)
        else:
            scene.state.spoils.votes[seat] = self.hero

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(hero) for hero in ballot(scene, seat)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        label = f"Vote for {scene.state.heroes[self.hero].name}"
        return Offer(label, self, art="🏅", on=[f"vote:{self.hero}"], at_once=True)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        text = "The MVP gets one more use of a power." * (not scene.settled)
        return Preview(title=f"{scene.state.heroes[self.hero].name} for MVP", text=text, confirm="Vote")


def _crown(scene: Scene, spoils: Spoils, seat: Seat, ctx: Context) -> None:
    spoils.mvp, hero = seat, scene.state.heroes[seat]
    hero.spare_uses += not scene.settled
    goals.note(hero, "mvp")
    ctx.tell(f"{hero.name} is the MVP!", art="🏅", sound="cheer")


def run_on(scene: Scene, ctx: Context) -> None:
    state, spoils = scene.state, scene.state.spoils
    assert spoils is not None
    if len(tied := ballot(scene, GM)) == 1:
        _crown(scene, spoils, tied[0], ctx)
    choosing = any(heroes.pending(scene, hero) for hero in state.heroes.values())
    if (spoils.mvp or not spoils.candidates) and not choosing:
        state.phase, state.spoils = "event", None
