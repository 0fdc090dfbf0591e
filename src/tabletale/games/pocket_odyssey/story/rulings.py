"""What players put to a human Storyteller, and the answers: ideas, skills, items and cards (PO-3, PO-5)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards import playing
from tabletale.games.pocket_odyssey.fight import basics
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Challenge, Request
from tabletale.games.pocket_odyssey.story import challenges
from tabletale.kit.words import check_name

ITEM = "item"
"""The key by which a hero's item token is argued for."""


def check_propose(scene: Scene, seat: Seat, action: act.Propose) -> Refusal | None:
    state = scene.state
    if not state.human:
        return Refusal("The automatic Storyteller rules only on the approaches and stunts that it offers.")
    if not action.what.strip():
        return Refusal("Say what you try, in a few words.")
    if refusal := check_name(action.what, act.LONGEST_IDEA):
        return refusal
    if scene.fighting and scene.active is state.heroes[seat]:
        return basics.check_whole_action(scene, seat)
    if state.phase != "event" or not state.heroes[seat].made:
        return Refusal("Hold that thought until the story goes on, or until your turn.")
    thinking = any(request.hero == seat for request in state.requests)
    return Refusal("The Storyteller is still thinking about your last idea.") if thinking else None


def propose(scene: Scene, seat: Seat, action: act.Propose, ctx: Context) -> None:
    hero = scene.state.heroes[seat]
    scene.state.requests.append(Request("idea", seat, action.what.strip()))
    ctx.say(Event(f"{hero.name} wants to try: “{action.what.strip()}”", hero.art))


def check_set_challenge(scene: Scene, seat: Seat, action: act.SetChallenge) -> Refusal | None:
    if scene.state.challenge:
        return Refusal("One challenge at a time. Call this one off, or let it be rolled.")
    if scene.state.phase not in ("event", "fight"):
        return Refusal("Challenges belong to the story and to fights.")
    made = any(hero.id == action.hero for hero in scene.party)
    return None if made else Refusal("Pick one of the heroes.")


def set_challenge(scene: Scene, seat: Seat, action: act.SetChallenge, ctx: Context) -> None:
    """It answers the hero's idea, if there is one. In a fight, that idea was the hero's action."""
    state, hero, what = scene.state, scene.state.heroes[action.hero], ""
    for idea in [one for one in state.requests if one.kind == "idea" and one.hero == hero.id]:
        state.requests.remove(idea)
        what = idea.text
        if scene.active is hero:
            basics.spend_action(scene)
    skilled = action.skilled and bool(challenges.skills(scene, hero))
    state.challenge = Challenge(hero.id, what, action.difficulty, skilled, action.edge)
    state.spotlight = hero.id
    edge = f", with {action.edge}" if action.edge else ""
    ctx.say(Event(f"The Storyteller sets {hero.name} {challenges.named(action.difficulty)}{edge}.", "⚖️"))
    if action.difficulty == "normal":
        roll(scene, hero.id, act.RollChallenge(), ctx)


def check_roll(scene: Scene, seat: Seat, action: act.RollChallenge | act.Argue) -> Refusal | None:
    challenge = scene.state.challenge
    if challenge is None or challenge.hero != seat:
        return Refusal("You have no challenge to face.")
    arguing = any(request.kind == "skill" for request in scene.state.requests)
    return Refusal("The Storyteller is still weighing your argument.") if arguing else None


def roll(scene: Scene, seat: Seat, action: act.RollChallenge, ctx: Context) -> None:
    challenge, hero = scene.state.challenge, scene.state.heroes[seat]
    assert challenge is not None
    scene.state.challenge = None
    challenges.face(scene, hero, challenge.what, challenges.as_ruled(hero, challenge), ctx)


def arguments(scene: Scene, seat: Seat) -> dict[str, str]:
    """The names of what a hero could argue for, by key."""
    hero = scene.state.heroes[seat]
    names = {key: skill.name for key, skill in challenges.skills(scene, hero).items()}
    return names | {ITEM: scene.pack.items[hero.item.item].name}


def check_argue(scene: Scene, seat: Seat, action: act.Argue) -> Refusal | None:
    if refusal := check_roll(scene, seat, action):
        return refusal
    if action.card not in arguments(scene, seat):
        return Refusal("Argue for your item or one of your skills. A sleepy hero has no skills.")
    argued = scene.state.challenge is not None and scene.state.challenge.argued
    return Refusal("You have had your say. Time to roll!", waivable=True) if argued else None


def argue(scene: Scene, seat: Seat, action: act.Argue, ctx: Context) -> None:
    state, hero = scene.state, scene.state.heroes[seat]
    assert state.challenge is not None
    state.challenge.argued = True
    why = " ".join(action.why.split())
    text = f"{arguments(scene, seat)[action.card]} should help" + (f": “{why}”" if why else ".")
    state.requests.insert(0, Request("skill", seat, text))
    ctx.say(Event(f"{hero.name} argues that {text}", hero.art))


def check_answer(scene: Scene, seat: Seat, action: act.Answer) -> Refusal | None:
    if not scene.state.requests:
        return Refusal("Nobody has asked you anything.")
    fitting = action.verdict in verdicts(scene)
    return None if fitting else Refusal("That does not answer what was asked.")


def verdicts(scene: Scene) -> tuple[act.Verdict, ...]:
    kind = scene.state.requests[0].kind
    if kind == "skill" or (kind == "card" and scene.fighting):
        return "yes", "otherwise", "no"
    return ("no",) if kind == "idea" else ("yes", "no")


def answer(scene: Scene, seat: Seat, action: act.Answer, ctx: Context) -> None:
    state = scene.state
    request = state.requests.pop(0)
    name = state.heroes[request.hero].name
    if action.verdict == "no":
        ctx.say(Event(f"The Storyteller tells {name}: not this time.", "⚖️"))
    elif request.kind == "item":
        heroes.approve_item(scene, request, ctx)
    elif request.use:
        # The Storyteller may have moved things about since it was asked.
        refusal = playing.check_use(scene, request.hero, request.use)
        if refusal is None or refusal.waivable:
            playing.play(scene, request.hero, request.use, ctx, as_written=action.verdict == "yes")
        else:
            ctx.say(Event(f"Things have changed, and {name} keeps the card.", "⚖️"))
    elif state.challenge:
        state.challenge.skilled |= action.verdict == "yes"
        state.challenge.aided |= action.verdict == "otherwise"
        gain = "counts as a skill" if action.verdict == "yes" else "gives advantage"
        ctx.say(Event(f"The Storyteller allows it: it {gain}.", "⚖️"))
