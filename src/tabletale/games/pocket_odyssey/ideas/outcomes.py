"""Rolling for an idea once it has been ruled on, and what comes of it."""

from typing import Literal

from tabletale.engine.chance import Context
from tabletale.engine.events import Event, Pop
from tabletale.engine.ideas import Gist, Verb
from tabletale.games.pocket_odyssey.cards import effects, wording
from tabletale.games.pocket_odyssey.cards.vocabulary import Card
from tabletale.games.pocket_odyssey.content import Ploy, Told
from tabletale.games.pocket_odyssey.fight import basics, movement, spoils, statuses
from tabletale.games.pocket_odyssey.ideas import judging, targets, telling
from tabletale.games.pocket_odyssey.ideas.targets import Target
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Challenge, Consequence, Hero
from tabletale.games.pocket_odyssey.story import challenges, goals, quest

LEADERLESS = 3
"""The buffer that each of the rest loses when the villain gives up."""
DESERTED = 1
"""And when any other baddy does."""
_HEARD = ("befriend", "give", "scare", "trick", "talk", "perform", "help")
"""The approaches that a baddy can answer back to."""


def _commit(scene: Scene, hero: Hero, challenge: Challenge, ctx: Context) -> None:
    """An idea costs the hero's action, or a go at the scene. One that is called off before this is free."""
    plan, goes = challenge.plan, scene.state.event.goes
    if plan and (target := targets.find(scene, hero, plan.target)):
        path = targets.path_for(scene, hero, scene.pack.ideas[plan.ploy], target)
        movement.travel(scene, hero, path, f"{hero.name} springs into action.", ctx)
    if scene.active is hero:
        basics.spend_action(scene)
    elif plan and goes.get(hero.id):
        goes[hero.id] -= 1


def resolve(scene: Scene, challenge: Challenge, ctx: Context) -> None:
    hero, plan = scene.state.heroes[challenge.hero], challenge.plan
    odds = challenges.as_ruled(hero, challenge)
    if challenge.what:
        _commit(scene, hero, challenge, ctx)
    # A human Storyteller may have taken the target away since.
    target = targets.find(scene, hero, plan.target) if plan and plan.as_written else None
    if plan and plan.with_item:
        hero.argued.append(judging.ITEM)
    if plan and challenge.skilled:
        hero.argued.append(plan.card)
        for held in scene.holding(hero, "power"):
            held.spent += held.card == plan.card
    if plan is None or target is None or not targets.suits(ploy := scene.pack.ideas[plan.ploy], target):
        challenges.face(scene, hero, challenge.what, odds, ctx)
        return
    ruled = f"“{challenge.what}” is {challenges.named(challenge.difficulty)}. {odds.explained}"
    ctx.tell(ruled.strip(), art="⚖️", style="minor")
    passed, shown = challenges.roll(scene, hero, challenge.what, odds, ctx)
    if challenge.difficulty != "normal":
        goals.note(hero, "pass" if passed else "fail")
    if passed and scene.fighting and ploy.goes == "beside":
        movement.travel(
            scene, hero, targets.path_beside(scene, hero, target) or (), f"{hero.name} gets there.", ctx
        )
    leaver = target.figure if passed and plan.leaves and isinstance(target.figure, Baddy) else None
    lines = [_line(scene, ploy, target, plan.gist, ctx, passed=passed)]
    if passed and isinstance(target.figure, Baddy):
        lines.append(_afterword(scene, ploy, target.figure, ctx, leaves=plan.leaves))
    text = quest.fill(scene, " ".join(lines), hero, target.name, **plan.gist.blanks)
    story = Event(text, art=ploy.art, style="story", roll=shown, sound="cheer" if passed else "miss")
    ctx.say(telling.quoting(story, hero, plan.words, ploy.approaches[0]))
    if leaver:
        scene.fight.baddies.remove(leaver)
        hero.swayed += 1
        ctx.tell(f"{leaver.name} gives up the fight.", art="🏳️", pops=[Pop(leaver.id, "Bye!", tone="good")])
        _dishearten(scene, leaver, ctx)
    elif scene.fighting:
        _in_a_fight(scene, hero, ploy, target, ctx, passed=passed)
    elif passed and judging.finishes(scene, ploy):
        spoils.finish_quietly(scene, hero, ctx)
    elif stored := judging.effects_of(scene, ploy, target, passed=passed):
        whose = target.figure or hero
        scene.state.consequences.append(Consequence(whose.id, challenge.what, passed, stored))
        ctx.tell(f"In the next fight: {wording.story_rule(scene.pack, stored, whose.name)}", art=ploy.art)


def _dishearten(scene: Scene, leaver: Baddy, ctx: Context) -> None:
    """Giving up is catching. A large party faces a crowd, and could not sway it one by one."""
    if leaver.kind == scene.villain.baddy:
        lost, why = LEADERLESS, " with nobody left to fight for"
    else:
        lost, why = DESERTED, " to see a comrade go"
    for other in scene.baddies:
        if other.dp:
            statuses.drain(scene, other, lost, "🏳️", ctx, why)


def _line(scene: Scene, ploy: Ploy, target: Target, gist: Gist, ctx: Context, *, passed: bool) -> str:
    """An everyday verb's lines stand in for the idea's, and a baddy's own go before the idea's."""
    kind = scene.kind(target.figure) if isinstance(target.figure, Baddy) else None
    if passed:
        own = [kind.charmed] if kind and judging.is_soft_spot(scene, ploy, target) else []
    else:
        own = [kind.unmoved] if kind and ploy.approaches[0] in _HEARD else []
    band: Literal["works", "fails"] = "works" if passed else "fails"
    pools = [own, getattr(ploy, band)]
    if gist.verb in scene.pack.everyday:
        verbs: list[Verb] = [gist.verb, "other"]
        alone = target.kind in ("self", "place", "terrain", "something")
        written = (getattr(scene.pack.everyday.get(verb, Told()), band) for verb in verbs)
        pools = [pool for lines in written for pool in gist.by_aptness(lines, alone=alone, at_foe=bool(kind))]
    plain = "It works." if passed else "It does not work."
    return telling.fresh_line(scene, ctx, *pools, scene.pack.sayings.get(band, ())) or plain


def _afterword(scene: Scene, ploy: Ploy, baddy: Baddy, ctx: Context, *, leaves: bool) -> str:
    """How it goes, or what looking and talking give away."""
    kind = scene.kind(baddy)
    if leaves:
        return telling.fresh_line(scene, ctx, [kind.parting], scene.pack.sayings.get("parting", ()))
    revealing = ploy.approaches[0] in ("search", "talk") and ploy.approaches[0] != judging.soft_spot(kind)
    return telling.fresh_line(scene, ctx, [kind.hint] * revealing)


def _in_a_fight(scene: Scene, hero: Hero, ploy: Ploy, target: Target, ctx: Context, *, passed: bool) -> None:
    figure = target.figure or hero
    if isinstance(figure, Baddy) and judging.provokes(hero, ploy):
        figure.provoked_by = list(dict.fromkeys([*figure.provoked_by, hero.id]))
    play = effects.Play(scene, hero, "idea", Card(ploy.name, art=ploy.art), [figure])
    effects.resolve(play, judging.effects_of(scene, ploy, target, passed=passed), ctx)
