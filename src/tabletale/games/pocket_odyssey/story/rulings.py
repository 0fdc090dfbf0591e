"""What players put to a human Storyteller, and the answers: ideas, skills, items and cards (PO-3, PO-5)."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import choice, form, text
from tabletale.engine.ideas import Quote
from tabletale.engine.offers import ChoiceField, Offer, Option
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import making
from tabletale.games.pocket_odyssey.cards.using import Use
from tabletale.games.pocket_odyssey.cards.vocabulary import Difficulty, Edge
from tabletale.games.pocket_odyssey.ideas import outcomes
from tabletale.games.pocket_odyssey.ideas.judging import ITEM
from tabletale.games.pocket_odyssey.ideas.moves import Improvise, check_moment
from tabletale.games.pocket_odyssey.making import LONGEST_PLEA
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Challenge, Hero, Request
from tabletale.games.pocket_odyssey.story import challenges

DIFFICULTIES: dict[Difficulty, tuple[str, str]] = {
    "normal": ("Normal", "🙂"),
    "hard": ("Hard", "😬"),
    "impossible": ("Impossible", "🤯"),
}
_EFFECTS = {True: ("As suggested", "💡"), False: ("I will say", "🗣️")}
EDGES = {"": ("Neither", "🎲"), "advantage": ("Advantage", "👍"), "disadvantage": ("Disadvantage", "👎")}
NO_OR_YES = {False: ("No", "✖️"), True: ("Yes", "✔️")}
Verdict: TypeAlias = Literal["yes", "otherwise", "no"]
_ANSWERS: dict[str, dict[Verdict, str]] = {
    "skill": {"yes": "It counts as a skill", "otherwise": "It gives advantage", "no": "Nice try"},
    "card": {"yes": "Allow it", "otherwise": "Spend it, and I will rule", "no": "Not here"},
    "item": {"yes": "Approve", "no": "Think again"},
    "idea": {"yes": "Agree", "no": "Not now"},
}


def who(scene: Scene) -> ChoiceField:
    skills = {
        hero.id: [card.name for card in challenges.skills(scene, hero).values()] for hero in scene.party
    }
    options = [
        Option(hero.id, hero.name, art=hero.art, note=", ".join(skills[hero.id])) for hero in scene.party
    ]
    return ChoiceField("hero", "Who?", options)


class Propose(SceneAction[Scene], frozen=True):
    """Tell a human Storyteller what you try, with no suggested ruling. It is reached through My idea."""

    during = Improvise.during
    all_listed = False

    what: Quote

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not scene.state.human:
            return Refusal("The automatic Storyteller needs one of the moves that My idea suggests.")
        return (
            check_moment(scene, seat) if self.what.strip() else Refusal("Say what you try, in a few words.")
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        scene.state.requests.append(Request("idea", seat, self.what.strip()))
        ctx.tell(f"{hero.name} wants to try: “{self.what}”", art=hero.art, quote=self.what)


class Argue(SceneAction[Scene], frozen=True):
    """Claim that a skill, or the item token, helps with the challenge."""

    during = During(
        ("challenge",), otherwise="You have no challenge to face, or the Storyteller is still thinking."
    )
    all_listed = False

    card: str
    why: Annotated[str, text("Because…", LONGEST_PLEA, lines=2)] = ""

    @staticmethod
    def aids(scene: Scene, seat: Seat) -> dict[str, Option]:
        hero = scene.state.heroes[seat]
        skills = {
            key: Option(key, card.name, art="🎓") for key, card in challenges.skills(scene, hero).items()
        }
        return skills | {ITEM: Option(ITEM, scene.pack.items[hero.item.item].name, art="🎒")}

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
        ctx.tell(f"{hero.name} argues that {plea}", art=hero.art)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if not scene.challenge.argued:
            aids = ChoiceField("card", "What helps?", [*cls.aids(scene, seat).values()])
            yield Offer(
                "Argue for a skill", cls(aids.options[0].value), art="🎓", fields=form(cls, aids, "why")
            )


class RollChallenge(SceneAction[Scene], frozen=True):
    during = Argue.during
    label, icon, main = "Face the challenge", "🎲", True

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        challenge, scene.state.challenge = scene.challenge, None
        outcomes.resolve(scene, challenge, ctx)


class Answer(SceneAction[Scene], frozen=True):
    """Rule on the first request. `otherwise` is advantage for a skill, and one's own effect for a card."""

    taken_by = "gm"
    during = During(("ruling",), otherwise="Nobody has asked you anything.")
    unlisted = "That does not answer what was asked."

    verdict: Verdict

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        request, challenge = scene.state.requests.pop(0), scene.state.challenge
        hero, yes = scene.state.heroes[request.hero], self.verdict == "yes"
        if self.verdict == "no":
            ctx.tell(f"The Storyteller tells {hero.name}: not this time.", art="⚖️")
        elif request.ruling:
            _set(scene, hero, request.ruling, ctx)
        elif request.kind == "item":
            making.approve_item(scene, request, ctx)
        elif request.use:
            use = Use(request.use.card, target=request.use.target, at=request.use.at)
            # The Storyteller may have moved things about since it was asked.
            if (refusal := use.check(scene, hero.id)) is None or refusal.waivable:
                use.play(scene, hero, ctx, as_written=yes)
            else:
                ctx.tell(f"Things have changed, and {hero.name} keeps the card.", art="⚖️")
        elif challenge and yes:
            challenge.skilled, challenge.reasons = True, []
            ctx.tell("The Storyteller allows it: it counts as a skill.", art="⚖️")
        elif challenge:
            challenge.aided, challenge.reasons = True, []
            ctx.tell("The Storyteller allows it: it gives advantage.", art="⚖️")

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        request = scene.state.requests[0]
        if request.kind == "idea" and (request.ruling is None or scene.state.challenge):
            return [cls("no")]
        in_play = request.kind == "skill" or scene.fighting
        return [cls(one) for one in _ANSWERS[request.kind] if one != "otherwise" or in_play]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        art = {"yes": "👍", "otherwise": "⚖️", "no": "✋"}[self.verdict]
        label = _ANSWERS[scene.state.requests[0].kind][self.verdict]
        return Offer(label, self, art=art, main=self.verdict == "yes")


def _set(scene: Scene, hero: Hero, challenge: Challenge, ctx: Context) -> None:
    """What needs no roll is settled at once."""
    scene.state.challenge, scene.state.spotlight = challenge, hero.id
    odds = challenges.as_ruled(hero, challenge)
    edge = f", with {odds.edge}" if odds.edge and challenge.difficulty != "normal" else ""
    ctx.tell(f"The Storyteller sets {hero.name} {challenges.named(challenge.difficulty)}{edge}.", art="⚖️")
    if challenge.difficulty == "normal" or (
        challenge.plan and challenge.skilled and challenge.difficulty == "hard"
    ):
        RollChallenge().apply(scene, hero.id, ctx)


class SetChallenge(SceneTool[Scene], frozen=True):
    """It answers the hero's idea, if there is one. In a fight, that idea was the hero's action."""

    taken_by = "gm"

    hero: str
    difficulty: Annotated[Difficulty, choice("How hard is it?", DIFFICULTIES)]
    edge: Annotated[Edge, choice("With", EDGES)] = ""
    skilled: Annotated[bool, choice("Does one of their skills fit?", NO_OR_YES)] = False
    """A skill has been argued for aloud, and approved."""
    as_written: Annotated[bool, choice("What comes of it?", _EFFECTS)] = True

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.challenge:
            return Refusal("One challenge at a time. Call this one off, or let it be rolled.")
        if scene.state.phase not in ("event", "fight"):
            return Refusal("Challenges belong to the story and to fights.")
        return (
            None if any(hero.id == self.hero for hero in scene.party) else Refusal("Pick one of the heroes.")
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, hero = scene.state, scene.state.heroes[self.hero]
        skilled = self.skilled and bool(challenges.skills(scene, hero))
        challenge = Challenge(hero.id, "", self.difficulty, skilled=skilled, edge=self.edge)
        for idea in [one for one in state.requests if one.kind == "idea" and one.hero == hero.id]:
            state.requests.remove(idea)
            challenge.what = idea.ruling.what if idea.ruling and self.as_written else idea.text
            if idea.ruling and idea.ruling.plan:
                challenge.plan = replace(idea.ruling.plan, as_written=self.as_written)
        _set(scene, hero, challenge, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """Two taps: how hard, then who. An idea that is waiting says who, and may suggest all the rest."""
        state, fields = scene.state, form(cls, who(scene), "skilled", "edge")
        request = state.requests[0] if state.requests else None
        if request and (ruling := request.ruling):
            helped, hindered = ruling.aided, ruling.edge == "disadvantage"
            edge: Edge = "" if helped == hindered else "advantage" if helped else "disadvantage"
            action = cls(request.hero, ruling.difficulty, edge=edge, skilled=ruling.skilled)
            yield Offer("Change the ruling", action, art="✏️", fields=form(cls), short="Change")
            return
        for how, (word, art) in DIFFICULTIES.items():
            if request is None:
                action, drawer = cls(state.spotlight, how), "Challenge" * (scene.fighting or how == "normal")
                yield Offer(f"{word} challenge", action, art=art, fields=fields, short=word, drawer=drawer)
            elif request.kind == "idea":
                yield Offer(word, cls(request.hero, how), art=art)
