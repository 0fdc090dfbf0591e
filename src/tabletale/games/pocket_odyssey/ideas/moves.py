"""The two moves that an idea can come to: a challenge, or an ordinary action in the player's own words."""

from typing import Self, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.ideas import Approach, Gist, Quote
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards.using import Use
from tabletale.games.pocket_odyssey.content import Occasion
from tabletale.games.pocket_odyssey.fight import basics, movement, odds
from tabletale.games.pocket_odyssey.ideas import judging, outcomes, targets, telling
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Challenge, Request
from tabletale.games.pocket_odyssey.story import challenges, quest

Plain: TypeAlias = basics.Melee | basics.Fire | basics.Load | basics.Run | Use


def check_moment(scene: Scene, seat: Seat) -> Refusal | None:
    """A human Storyteller hears any number of ideas in a scene. The automatic one gives each hero a go."""
    state, hero = scene.state, scene.state.heroes[seat]
    if state.fight and (scene.active is not hero or hero.controller):
        return Refusal(f"Hold that thought! {hero.name} can try it on their own turn.")
    if not (state.fight or state.human or seat in scene.trying):
        return Refusal(f"{hero.name} has had a go here. Keep that idea for the fight!")
    return heroes.check_not_waiting(scene, seat)


class Improvise(SceneAction[Scene], frozen=True):
    """Try one of the pack's ideas on a target. `aid` is a skill, the item or a power that is argued for."""

    during = During(
        ("turn", "approach", "story"), otherwise="Hold that thought until the story goes on, or your turn."
    )
    all_listed = False

    ploy: str
    target: str
    words: Quote = ""
    aid: str = ""
    gist: Gist = Gist()

    def about(self, scene: Scene, seat: Seat) -> targets.Target:
        target = targets.find(scene, scene.state.heroes[seat], self.target)
        assert target is not None
        return target

    def ruling(self, scene: Scene, seat: Seat) -> Challenge:
        hero, target = scene.state.heroes[seat], self.about(scene, seat)
        return judging.rule(scene, hero, self.ploy, target, self.words, self.aid, self.gist)

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if refusal := check_moment(scene, seat):
            return refusal
        hero, ploy = scene.state.heroes[seat], scene.pack.ideas.get(self.ploy)
        target = targets.find(scene, hero, self.target)
        if ploy is None or target is None or not targets.suits(ploy, target):
            return Refusal("There is nothing here to try that on.")
        if self.aid and self.aid not in judging.aids(scene, hero):
            return Refusal("Argue for your item, one of your skills, or a power that is not spent.")
        if not targets.reaches(scene, hero, ploy, target):
            return Refusal(f"{hero.name} has to get closer to {target.name} first.", waivable=True)
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, ruling = scene.state.heroes[seat], self.ruling(scene, seat)
        if scene.state.human:
            said = self.words or ruling.what
            scene.state.requests.append(Request("idea", seat, said, ruling=ruling))
            ctx.tell(f"{hero.name} wants to try: “{said}”", art=hero.art, quote=self.words)
        else:
            outcomes.resolve(scene, ruling, ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        """Only the plainest: what the nearest baddy falls for, or a look round the scene."""
        hero = scene.state.heroes[seat]
        if scene.active is hero:
            foes = movement.nearest(hero, scene.foes(hero))[:1]
            return [cls(key, foe.id) for foe in foes for key in judging.surest_ploys(scene, foe)]
        ploys = scene.pack.ideas.items() if seat in scene.trying and not check_moment(scene, seat) else ()
        return [
            cls(key, seat) for key, ploy in ploys if ploy.at == "place" and ploy.approaches[0] == "search"
        ]

    def offer(self, scene: Scene, seat: Seat) -> Offer | None:
        """It is reached through My idea."""
        return None

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, ploy, target = scene.state.heroes[seat], scene.pack.ideas[self.ploy], self.about(scene, seat)
        ruling = self.ruling(scene, seat)
        chances = challenges.as_ruled(hero, ruling)
        text = f"{judging.promise(scene, hero, ploy, target)} {chances.explained}".strip()
        seen = Preview(
            title=ruling.what,
            text=text,
            confirm="Ask" if scene.state.human else "Do it!",
            pictures=[ploy.art, target.art],
        )
        seen.die, seen.chance, seen.needs = (
            chances.die * (not scene.state.human),
            chances.chance,
            chances.needs,
        )
        if scene.fighting:
            seen.marks = odds.route(targets.path_for(scene, hero, ploy, target))
            seen.hits, seen.callouts = [target.id], {target.id: f"{chances.chance:.0%}"}
        return seen


class Declare(SceneAction[Scene], frozen=True):
    """An ordinary action that an idea comes to: an attack, a card, or the run that has to come first."""

    during = basics.TurnAction.during
    all_listed = False

    deed: Plain
    approach: Approach
    target: str
    words: Quote = ""

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if targets.find(scene, scene.state.heroes[seat], self.target) is None:
            return Refusal("There is nothing here to try that on.")
        return check_moment(scene, seat) or self.deed.check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        """An attack is told once it is known how it went, and anything else beforehand."""
        hero, deed = scene.state.heroes[seat], self.deed
        target = targets.all_for(scene, hero)[self.target]
        occasion: Occasion = (
            "card" if isinstance(deed, Use) else "aim" if isinstance(deed, basics.Load) else "dash"
        )
        if isinstance(deed, basics.Attack):
            deed.apply(scene, seat, ctx)
            occasion = "survives" if scene.figure(deed.target) else "slain"
        line = telling.fresh_line(scene, ctx, scene.pack.sayings.get(occasion, ()))
        if line or self.words:
            story = Event(quest.fill(scene, line, hero, target.name), art=target.art, style="story")
            ctx.say(telling.quoting(story, hero, self.words, self.approach))
        if not isinstance(deed, basics.Attack):
            deed.apply(scene, seat, ctx)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return self.deed.preview(scene, seat)
