"""What players put to a human Storyteller, and the answers: ideas, skills, items and cards (PO-3, PO-5)."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.forms import choice, form, text
from tabletale.engine.offers import ChoiceField, Offer, Option, Verb
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import making
from tabletale.games.pocket_odyssey.cards.using import Use
from tabletale.games.pocket_odyssey.cards.vocabulary import Difficulty, Edge
from tabletale.games.pocket_odyssey.fight import basics
from tabletale.games.pocket_odyssey.heroes import check_not_waiting
from tabletale.games.pocket_odyssey.making import LONGEST_PLEA
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Challenge, Request
from tabletale.games.pocket_odyssey.story import challenges
from tabletale.kit.words import check_name

IDEA = Verb("idea", "Idea", "💡")
ITEM = "item"
"""The key by which a hero's item token is argued for."""
DIFFICULTIES: dict[Difficulty, str] = {"normal": "🙂", "hard": "😬", "impossible": "🤯"}
EDGES = {"": ("Neither", "🎲"), "advantage": ("Advantage", "👍"), "disadvantage": ("Disadvantage", "👎")}
NO_OR_YES = {False: ("No", "✖️"), True: ("Yes", "✔️")}
Verdict: TypeAlias = Literal["yes", "otherwise", "no"]
_ANSWERS: dict[str, dict[Verdict, str]] = {
    "skill": {"yes": "It counts as a skill", "otherwise": "It gives advantage", "no": "Nice try"},
    "card": {"yes": "Allow it", "otherwise": "Spend it, and I will rule", "no": "Not here"},
    "item": {"yes": "Approve", "no": "Think again"},
    "idea": {"no": "Not now"},
}


def who(scene: Scene) -> ChoiceField:
    skills = {
        hero.id: [card.name for card in challenges.skills(scene, hero).values()] for hero in scene.party
    }
    options = [Option(hero.id, hero.name, hero.art, ", ".join(skills[hero.id])) for hero in scene.party]
    return ChoiceField("hero", "Who?", options)


def check_hero(scene: Scene, seat: Seat) -> Refusal | None:
    return None if any(hero.id == seat for hero in scene.party) else Refusal("Pick one of the heroes.")


class Propose(SceneAction[Scene], frozen=True):
    """Tell a human Storyteller what you try. In a fight it is a custom action."""

    during = During(("turn", "approach", "story"), "Hold that thought until the story goes on, or your turn.")
    behind = (IDEA.id,)
    all_listed = False

    what: Annotated[str, text("What do you try?", LONGEST_PLEA, lines=2)]

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not scene.state.human:
            return Refusal("The automatic Storyteller rules only on the approaches and stunts on offer.")
        if not self.what.strip():
            return Refusal("Say what you try, in a few words.")
        if scene.fighting and scene.actor.id != seat:
            return Refusal("Hold that thought until your own turn.")
        refusal = check_name(self.what, LONGEST_PLEA) or check_not_waiting(scene, seat)
        return refusal or (basics.check_unmoved(scene) if scene.fighting else None)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        scene.state.requests.append(Request("idea", seat, self.what.strip()))
        ctx.say(Event(f"{hero.name} wants to try: “{self.what.strip()}”", hero.art))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if (action := cls("Something daring")).check(scene, seat) is None:
            label = "Custom action" if scene.fighting else "Try something"
            yield Offer(label, action, "💡", verb=IDEA.id, fields=form(cls))


class Argue(SceneAction[Scene], frozen=True):
    """Claim that a skill, or the item token, helps with the challenge."""

    during = During(("challenge",), "You have no challenge to face, or the Storyteller is still thinking.")
    all_listed = False

    card: str
    why: Annotated[str, text("Because…", LONGEST_PLEA, lines=2)] = ""

    @staticmethod
    def aids(scene: Scene, seat: Seat) -> dict[str, Option]:
        hero = scene.state.heroes[seat]
        skills = {key: Option(key, card.name, "🎓") for key, card in challenges.skills(scene, hero).items()}
        return skills | {ITEM: Option(ITEM, scene.pack.items[hero.item.item].name, "🎒")}

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.card not in self.aids(scene, seat):
            return Refusal("Argue for your item or one of your skills. A sleepy hero has no skills.")
        argued = scene.challenge.argued
        return Refusal("You have had your say. Time to roll!", waivable=True) if argued else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, aid = scene.state.heroes[seat], self.aids(scene, seat)[self.card]
        why = " ".join(self.why.split())
        plea = f"{aid.label} should help: “{why}”" if why else f"{aid.label} should help."
        scene.challenge.argued = True
        scene.state.requests.insert(0, Request("skill", seat, plea))
        ctx.say(Event(f"{hero.name} argues that {plea}", hero.art))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if not scene.challenge.argued:
            aids = ChoiceField("card", "What helps?", [*cls.aids(scene, seat).values()])
            yield Offer("Argue for a skill", cls(aids.options[0].value), "🎓", fields=form(cls, aids, "why"))


class RollChallenge(SceneAction[Scene], frozen=True):
    during = Argue.during

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        challenge, hero = scene.challenge, scene.state.heroes[seat]
        scene.state.challenge = None
        challenges.face(scene, hero, challenge.what, challenges.as_ruled(hero, challenge), ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("Face the challenge", self, "🎲", main=True)


class Answer(SceneAction[Scene], frozen=True):
    """Rule on the first request. `otherwise` is advantage for a skill, and one's own effect for a card."""

    taken_by = "gm"
    during = During(("ruling",), "Nobody has asked you anything.")

    verdict: Verdict

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if self in self.legal(scene, seat) else Refusal("That does not answer what was asked.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        request, challenge = scene.state.requests.pop(0), scene.state.challenge
        hero, yes = scene.state.heroes[request.hero], self.verdict == "yes"
        if self.verdict == "no":
            ctx.say(Event(f"The Storyteller tells {hero.name}: not this time.", "⚖️"))
        elif request.kind == "item":
            making.approve_item(scene, request, ctx)
        elif request.use:
            use = Use(request.use.card, request.use.target, request.use.at)
            # The Storyteller may have moved things about since it was asked.
            if (refusal := use.check(scene, hero.id)) is None or refusal.waivable:
                use.play(scene, hero, ctx, as_written=yes)
            else:
                ctx.say(Event(f"Things have changed, and {hero.name} keeps the card.", "⚖️"))
        elif challenge and yes:
            challenge.skilled = True
            ctx.say(Event("The Storyteller allows it: it counts as a skill.", "⚖️"))
        elif challenge:
            challenge.aided = True
            ctx.say(Event("The Storyteller allows it: it gives advantage.", "⚖️"))

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        kind = scene.state.requests[0].kind
        return [cls(one) for one in _ANSWERS[kind] if one != "otherwise" or kind == "skill" or scene.fighting]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        art = {"yes": "👍", "otherwise": "⚖️", "no": "✋"}[self.verdict]
        label = _ANSWERS[scene.state.requests[0].kind][self.verdict]
        return Offer(label, self, art, main=self.verdict == "yes")


class SetChallenge(SceneTool[Scene], frozen=True):
    """It answers the hero's idea, if there is one. In a fight, that idea was the hero's action."""

    taken_by = "gm"
    behind = ("Challenge",)

    hero: str
    difficulty: Difficulty
    edge: Annotated[Edge, choice("With", EDGES)] = ""
    skilled: Annotated[bool, choice("Does one of their skills fit?", NO_OR_YES)] = False
    """A skill has been argued for aloud, and approved."""

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.challenge:
            return Refusal("One challenge at a time. Call this one off, or let it be rolled.")
        if scene.state.phase not in ("event", "fight"):
            return Refusal("Challenges belong to the story and to fights.")
        return check_hero(scene, self.hero)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, hero, what = scene.state, scene.state.heroes[self.hero], ""
        for idea in [one for one in state.requests if one.kind == "idea" and one.hero == hero.id]:
            state.requests.remove(idea)
            what = idea.text
            if scene.active is hero:
                basics.spend_action(scene)
        skilled = self.skilled and bool(challenges.skills(scene, hero))
        state.challenge = Challenge(hero.id, what, self.difficulty, skilled, self.edge)
        state.spotlight = hero.id
        edge = f", with {self.edge}" if self.edge else ""
        ctx.say(Event(f"The Storyteller sets {hero.name} {challenges.named(self.difficulty)}{edge}.", "⚖️"))
        if self.difficulty == "normal":
            RollChallenge().apply(scene, hero.id, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """Two taps: how hard, then who. An idea that is waiting says who, and takes one."""
        state, fields = scene.state, form(cls, who(scene), "skilled", "edge")
        for how, art in DIFFICULTIES.items():
            word, drawer = how.capitalize(), "Challenge" * (scene.fighting or how == "normal")
            if not state.requests:
                action = cls(state.spotlight, how)
                yield Offer(f"{word} challenge", action, art, fields=fields, short=word, drawer=drawer)
            elif state.requests[0].kind == "idea":
                yield Offer(word, cls(state.requests[0].hero, how), art)
