"""What an action would do, shown before it is confirmed. It is worked out from the players' map alone."""

from tabletale.engine.offers import Preview
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Mark
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey.bots import worth
from tabletale.games.pocket_odyssey.cards import effects, playing, wording
from tabletale.games.pocket_odyssey.cards.vocabulary import ZONES
from tabletale.games.pocket_odyssey.fight import basics, combat, movement, zones
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import faces
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import challenges, quest
from tabletale.kit.points import Path, length
from tabletale.kit.words import count, listed

_SKILLS = "A skill that fits makes a hard challenge certain, and an impossible one a roll."


def preview(scene: Scene, seat: Seat, action: act.AnyAction) -> Preview:
    match action:
        case act.Run():
            return _run(scene, action)
        case act.Melee() | act.Fire():
            return _attack(scene, action)
        case act.Use():
            return _use(scene, seat, action)
        case act.Try():
            return _approach(scene, scene.state.heroes[seat], action)
        case act.Load():
            return Preview("Load", "It takes this turn. From the next, fire at anything in sight.", "Load")
        case act.Fortify():
            return Preview("Fortify", "Gain 2 temporary DP until the end of your next turn.", "Fortify")
        case act.Raise(stat):
            title = f"{stat.capitalize()} {scene.state.heroes[seat].stats[stat] + 1}"
            return Preview(title, faces.STAT_CARDS[stat][1], "Raise it")
        case act.Hone(key):
            return Preview(scene.pack.cards[key].name, _primed(scene, key), "Add a use")
        case act.KeepBackground(key):
            return Preview(scene.pack.background(key).name, _SKILLS, "That’s me")
        case act.SetAside(key):
            return Preview(scene.pack.quests[key].name, "The other three become the quest.", "Set it aside")
        case act.Vote(hero):
            text = "The MVP gets one more use of a power." * (not scene.settled)
            return Preview(f"{scene.state.heroes[hero].name} for MVP", text, "Vote")
        case act.LayMaps(maps):
            return Preview(
                "Lay out the map", listed([scene.pack.maps[key].name for key in maps]), "Lay it out"
            )
        case act.AddBaddy(key):
            return Preview(text=faces.baddy_card(scene, key).text, confirm="Bring it on")
    return Preview()


def _primed(scene: Scene, key: str) -> str:
    """The card is in sight, so the room goes to what its words mean."""
    return wording.primer(scene.pack.cards[key]) or wording.rule(scene.pack, key)


def _explained(scene: Scene, key: str) -> str:
    return f"{wording.rule(scene.pack, key)} {wording.glossary(scene.pack.cards[key])}".strip()


def _route(path: Path | None) -> list[Mark]:
    return [Mark("route", list(path))] if path and len(path) > 1 else []


def _run(scene: Scene, action: act.Run) -> Preview:
    figure, _ = basics.acting(scene)
    path = movement.way_to(scene, figure, action.at)
    short = length(path) <= movement.short_move(figure)
    text = "A short move: you can still attack anyone in reach." if short else "This takes the whole turn."
    if scene.stings(action.at) and "flying" not in figure.statuses:
        text += " Careful: ending a turn there costs 1 DP."
    title = f"{figure.name} runs"
    return Preview(title, text, "Run here", marks=_route(path))


def _odds(scene: Scene, attacker: Figure, target: Figure, blow: combat.Blow, all_hit: list[Figure]) -> str:
    if combat.spared(attacker, target):
        return "Spared"
    if "warded" in target.statuses:
        return "Warded"
    chance = worth.hit_chance(scene, attacker, target, blow, all_hit)
    if isinstance(target, Hero):
        return "Would die!" if target.wounded else f"{chance:.0%} wounded"
    if isinstance(attacker, Hero) and isinstance(target, Baddy) and 0 < chance < 1:
        need = combat.health(scene, target, blow) + 1 - attacker.stat(blow.stat) - blow.bonus
        return f"{chance:.0%} on {need}+"
    return "Slain" if chance else "Too strong"


def _warning(attacker: Figure, targets: list[Figure]) -> str:
    if isinstance(attacker, Hero) and attacker.wounded and any(isinstance(one, Baddy) for one in targets):
        return " You are wounded: if it lives, it can kill you."
    return ""


def _attack(scene: Scene, action: act.Melee | act.Fire) -> Preview:
    figure, target = basics.acting(scene)[0], scene.figure(action.target)
    assert target is not None
    blow, path = basics.blow_of(figure, action), basics.walk_before(scene, figure, action)
    shot = (
        [Mark("arrow", [path[-1] if path else figure.at, target.at])] if isinstance(action, act.Fire) else []
    )
    seen = Preview(
        f"{figure.name} {'fires at' if shot else 'attacks'} {target.name}",
        confirm="Fire" if shot else "Attack",
        pictures=["🏹" if shot else "⚔️", target.art],
        die=6 * isinstance(figure, Hero),
        chance=worth.hit_chance(scene, figure, target, blow, [target]),
        hits=[target.id],
        marks=[*_route(path), *shot],
        callouts={target.id: _odds(scene, figure, target, blow, [target])},
    )
    if isinstance(figure, Hero) and isinstance(target, Baddy):
        edge = combat.attack_edge(scene, figure, [target], blow.gear)
        seen.needs = f"d6 + {figure.stat('attack')} must beat {combat.health(scene, target, blow)}"
        seen.text = (
            f"With {edge}. " * bool(edge) + "A miss still costs it 1 buffer." + _warning(figure, [target])
        )
    return seen


def _use(scene: Scene, seat: Seat, action: act.Use) -> Preview:
    user, card = playing.user_of(scene, seat), scene.pack.cards[action.card]
    assert user is not None
    seen = Preview(card.name, _explained(scene, action.card), "Use it", [card.art or user.art])
    if not scene.fighting:
        seen.text, seen.confirm = (
            "If the Storyteller allows it, it stays spent until you rest or finish a fight.",
            "Ask",
        )
        return seen
    figures = scene.figures if seat == GM else scene.shown
    play = playing.aimed(scene, user, action, figures)
    seen.marks = _route(playing.walk_for(scene, user, card, action))
    seen.hits = [one.id for effect in card.effects for one in play.reached(effect.to) if one in figures]
    seen.hits = list(dict.fromkeys(seen.hits))
    _add_chances(play, seen)
    if card.aim in ZONES:
        _add_zone(play, figures, seen)
    elif action.target and play.targets:
        seen.title = f"{card.name} on {play.targets[0].name}"
        seen.marks += [Mark("arrow", [user.at, play.targets[0].at])] * (
            card.aim != "touch" and play.targets[0] is not user
        )
    return seen


def _add_chances(play: effects.Play, seen: Preview) -> None:
    """Those of the card's first roll. They go over the pieces, which leaves the bar to the card's rule."""
    scene, user = play.scene, play.user
    roll = next((effect for effect in play.card.effects if effect.do in ("attack", "outwit", "dare")), None)
    if roll is None or not (targets := play.reached(roll.to)):
        return
    if roll.do == "attack":
        chances = [worth.hit_chance(scene, user, one, play.blow(roll), targets) for one in targets]
        seen.callouts = {one.id: _odds(scene, user, one, play.blow(roll), targets) for one in targets}
        seen.text += _warning(user, targets)
    else:
        chances = [worth.gate_chance(play, roll, one) for one in targets]
        seen.callouts = {one.id: f"{chance:.0%}" for one, chance in zip(targets, chances, strict=True)}
    seen.die = 6 * (isinstance(user, Hero) and (roll.do == "attack" or min(chances) < 1))


def _add_zone(play: effects.Play, figures: list[Figure], seen: Preview) -> None:
    scene, user, card = play.scene, play.user, play.card
    area = zones.zone(user, card, play.at)
    light, shade = scene.plane.light_and_shade(area.centre, zones.RADIUS, area.eye)
    seen.marks += [Mark("zone", outline) for outline in light] + [Mark("shade", outline) for outline in shade]
    seen.marks += [Mark("route", [user.at, area.centre])] * (card.aim == "ranged")
    shielded = [one for one in zones.within(user, card, area, figures) if one not in play.targets]
    seen.callouts |= {one.id: "Shielded" for one in shielded}
    baddies = sum(isinstance(one, Baddy) for one in play.targets)
    caught = [count(baddies, "baddy", "baddies")] * bool(baddies)
    caught += [one.name for one in play.targets if isinstance(one, Hero)]
    seen.title = f"{card.name} catches {listed(caught) or 'nobody'}"
    seen.text += f" Terrain shields {listed([one.name for one in shielded])}." * bool(shielded)
    seen.confirm = "Use it" if card.aim == "radiate" else "Cast it here"


def _approach(scene: Scene, hero: Hero, action: act.Try) -> Preview:
    approach, odds = quest.approaches(scene)[action.approach], quest.odds_of(scene, hero, action)
    needs = {challenges.CERTAIN: "No roll needed", challenges.EVEN: "4 or more"}.get(
        odds.need, "It needs a skill"
    )
    text = " ".join(f"{reason}." for reason in odds.reasons)
    text += " That use stays spent through the next fight." * bool(action.power)
    return Preview(
        quest.fill(scene, approach.name),
        text.strip(),
        "Try it",
        [hero.art, approach.art],
        die=6 * (odds.need == challenges.EVEN),
        chance=odds.chance,
        needs=needs,
    )
