"""Using a card by choice (PO-19, PO-30), and what is shown of it first, from the players' map alone."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, tee
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, PointField, Preview
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.engine.stubs import point_field
from tabletale.engine.widgets import Mark, Point
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards import aiming, effects, playing, wording, worth
from tabletale.games.pocket_odyssey.cards.vocabulary import AIMED_AT_POINTS, MOVES, ZONES, Card
from tabletale.games.pocket_odyssey.fight import basics, lineup, movement, odds, places
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import AskedUse, Baddy, Figure, Held, Hero, Request
from tabletale.kit.words import count, listed

STUNTS = "stunts"
_MOVED = {
    "touch": "{} closes in.",
    "step": "{} slips away.",
    "climb": "{} climbs over.",
    "leap": "{} leaps.",
    "blink": "{} is there in a blink.",
}


def _user(scene: Scene, seat: Seat) -> Figure:
    return scene.actor if seat == GM else scene.state.heroes[seat]


def usable(scene: Scene, seat: Seat) -> list[tuple[str, Card]]:
    """The cards that this seat could play in the fight just now, given somewhere to aim them."""
    user = scene.mover(seat) if seat == GM else scene.figure(seat)
    return _usable_by(scene, user) if user else []


def _usable_by(scene: Scene, user: Figure) -> list[tuple[str, Card]]:
    if not scene.fighting or scene.held_up:
        return []
    stunts = [*map(Held, scene.pack.decks["stunt"])] if isinstance(user, Hero) else []
    found, playable = [], scene.pack.playable
    for held in user.cards + stunts:
        if (card := playable.get(held.card)) and _check_ready(scene, user, held, card) is None:
            found.append((held.card, card))
    return found


def _check_ready(scene: Scene, user: Figure, held: Held, card: Card) -> Refusal | None:
    """Whether a card can be used just now, wherever it is aimed."""
    if not held.ready:
        return Refusal(f"{card.name} is spent.", waivable=True)
    if user.controller:
        return Refusal(f"{user.name} is hypnotized, and can take only a basic action.", waivable=True)
    if "stunned" in user.statuses:
        return Refusal(f"{user.name} is stunned.", waivable=True)
    if "sleepy" in user.statuses and scene.deck(held.card) == "skill":
        return Refusal(f"{user.name} is too sleepy for skills.", waivable=True)
    if card.proviso != "always" and not playing.proviso_holds(scene, user, card):
        return Refusal(f"{card.name} works only {wording.PROVISOS[card.proviso]}.", waivable=True)
    if card.free:
        used = held.last == scene.fight.round
        return Refusal(f"{card.name} is free, but only once a round.", waivable=True) if used else None
    if not scene.has_the_turn(user):
        return Refusal(f"{card.name} takes an action, so it must wait for your turn.", waivable=True)
    return basics.check_unmoved(scene)


class Use(SceneAction[Scene], frozen=True):
    taken_by = "anyone"
    all_listed = False

    card: str
    target: str = ""
    at: Point | None = None

    def aimed(self, scene: Scene, user: Figure, figures: list[Figure]) -> effects.Play:
        return aiming.aimed(scene, user, self.card, figures, self.target, self.at)

    def worth(self, scene: Scene, user: Figure) -> float:
        return worth.of_play(
            self.aimed(scene, user, scene.shown if isinstance(user, Hero) else scene.figures)
        )

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        user = scene.mover(seat) if seat == GM else scene.state.heroes[seat]
        held = playing.held_by(scene, user, self.card)
        if user is None or held is None:
            return Refusal("You do not have that card.")
        card = scene.pack.cards[self.card]
        if not scene.fighting:
            return _check_outside_a_fight(scene, seat, held, card)
        if not card.playable:
            return Refusal(f"{card.name} works by itself, when its moment comes.")
        if not scene.present(user):
            return Refusal(f"{user.name} joins in after this fight.")
        if scene.held_up:
            return Refusal("There is a challenge to roll, or a ruling to wait for, first.")
        # Every refusal that cannot be waived is of the aim, and those must come first.
        return aiming.check_aim(scene, user, card, self.target, self.at) or _check_ready(
            scene, user, held, card
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        question = scene.pack.cards[self.card].ruling if scene.fighting else "Does it work here?"
        if seat != GM and scene.state.human and question:
            asked = AskedUse(self.card, target=self.target, at=self.at)
            scene.state.requests.append(Request("card", seat, question, use=asked))
        else:
            self.play(scene, _user(scene, seat), ctx)

    def play(self, scene: Scene, user: Figure, ctx: Context, *, as_written: bool = True) -> None:
        held, card = playing.held_by(scene, user, self.card), scene.pack.cards[self.card]
        assert held is not None
        playing.spend(scene, user, held, ctx)
        if not scene.fighting:
            return
        held.last = scene.fight.round
        if not card.free and scene.active is user:
            basics.spend_action(scene)
        if as_written:
            play = self.aimed(scene, user, scene.figures)
            movement.travel(
                scene, user, aiming.walk_for(play), _MOVED.get(card.aim, "").format(user.name), ctx
            )
            playing.work(play, ctx)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        return cls._each(scene, seat, aiming.aims_to_try)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return cls._each(scene, seat, aiming.aims)

    @classmethod
    def _each(cls, scene: Scene, seat: Seat, aims: Callable[..., list[aiming.Aiming]]) -> list[Self]:
        """Only on one's turn. Cards that are aimed alike, as most stunts are, share the search for where."""
        found: list[Self] = []
        searched: dict[tuple[str, str], list[aiming.Aiming]] = {}
        if (user := scene.mover(seat)) is None or user.controller:
            return found
        for key, card in _usable_by(scene, user):
            if (alike := (card.aim, card.hits)) not in searched:
                searched[alike] = aims(scene, user, card)
            for target, at in searched[alike]:
                found.append(cls(key, target=target, at=at))
        return found

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for key, card in sorted(usable(scene, seat), key=lambda pair: scene.deck(pair[0]) == "hidden"):
            yield from _offers_in_a_fight(scene, _user(scene, seat), key, card)
        for held in _user(scene, seat).cards if seat != GM and not scene.fighting else ():
            if cls(held.card).check(scene, seat) is None:
                card = scene.pack.cards[held.card]
                yield Offer(f"Use {card.name}", cls(held.card), art=card.art, on=[held.card])

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> Iterator[Attempt]:
        """Why a stunt, or a card with nobody to aim at, cannot be played. Other cards are held up to read."""
        for key, card in usable(scene, seat) if seat != GM else ():
            user = _user(scene, seat)
            use = cls(key, target=next(iter(movement.nearest(user, scene.foes(user))), user).id)
            if card.aim in ("touch", "foe") and use.check(scene, seat):
                yield Attempt(key, use)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        user, card = _user(scene, seat), scene.pack.cards[self.card]
        if not scene.fighting:
            text = "If the Storyteller allows it, it stays spent until you rest or finish a fight."
            return Preview(title=card.name, text=text, confirm="Ask", pictures=[card.art or user.art])
        figures = scene.figures if seat == GM else scene.shown
        play = self.aimed(scene, user, figures)
        text = f"{wording.rule(scene.pack, self.card)} {wording.glossary(card)}".strip()
        seen = Preview(title=card.name, text=text, confirm="Use it", pictures=[card.art or user.art])
        if scene.deck(self.card) == "hidden":
            seen.text += " Everyone will see it, and it works only once."
        reached = (one.id for effect in card.effects for one in play.reached(effect.to) if one in figures)
        seen.marks, seen.hits = odds.route(aiming.walk_for(play)), list(dict.fromkeys(reached))
        _add_chances(play, seen)
        if card.aim in ZONES:
            _add_zone(play, figures, seen)
        elif self.target and play.targets:
            target = play.targets[0]
            seen.title = f"{card.name} on {target.name}"
            seen.marks += [Mark("arrow", [user.at, target.at])] * (card.aim != "touch" and target is not user)
        return seen


def _check_outside_a_fight(scene: Scene, seat: Seat, held: Held, card: Card) -> Refusal | None:
    if not (scene.state.human and scene.state.phase == "event" and scene.state.heroes[seat].made):
        return Refusal(f"Keep {card.name} for a fight, or for an approach that calls for it.")
    if scene.deck(held.card) not in ("power", "hidden", "loot"):
        return Refusal(f"Tell the Storyteller what you try, and then argue for {card.name}.")
    spent = None if held.ready else Refusal(f"{card.name} is spent.", waivable=True)
    return heroes.check_not_waiting(scene, seat) or spent


def _offers_in_a_fight(scene: Scene, user: Figure, key: str, card: Card) -> Iterator[Offer]:
    """The most promising aim comes first. A baddy's ability is played from the baddy's card."""
    uses = [Use(key, target=target, at=at) for target, at in aiming.aims(scene, user, card)]
    uses.sort(key=lambda use: -use.worth(scene, user))
    on = [f"baddy:{user.kind}" if isinstance(user, Baddy) else key]
    label, verb, art = f"Use {card.name}", STUNTS * (scene.deck(key) == "stunt"), card.art or user.art
    if card.aim in AIMED_AT_POINTS:
        named, firsts = tee(
            places.options(_spots(scene, user, card, uses), partial(_allowed, scene, user, card))
        )
        if use := next(chain(uses, (Use(key, at=place.value) for place in firsts)), None):
            field = point_field(key, _blank(user, card), partial(_region, scene, user, card), named)
            yield Offer(label, use, art=art, on=on, verb=verb, fields=[field])
        return
    for use in uses:
        if (target := scene.figure(use.target)) is None:
            yield Offer(label, use, art=art, on=on, verb=verb)
            continue
        name = lineup.known_as(target)
        short = f"{target.name}\n{lineup.marker(target)}" if isinstance(target, Baddy) else target.name
        yield Offer(f"Use {card.name} on {name}", use, art=target.art, on=on, verb=verb, short=short)
        # A tap on the target leads to it too. There a hidden power stays face down, since others may look on.
        secret = scene.deck(key) == "hidden"
        face, back, more = ("Hidden power", "🗝️", "Secret") if secret else (card.name, art, verb.capitalize())
        yield Offer(f"{face}: {name}", use, art=back, on=[use.target], short=face, more=more)


def _blank(user: Figure, card: Card) -> PointField:
    if card.aim in MOVES:
        return places.where_to(user)
    if card.aim == "spray":
        return PointField("at", "Which way?", [], "circle")
    return PointField("at", "Where does it land?", [], "circle", radius=aiming.RADIUS)


def _far(user: Figure, card: Card) -> float:
    return aiming.LEAPS.get(card.aim, movement.short_move(user))


def _region(scene: Scene, user: Figure, card: Card) -> list[list[Point]]:
    plane = scene.plane
    if card.aim == "step":
        return places.walking_range(scene, user, _far(user, card))
    if card.aim in MOVES:
        return plane.landing_range(user.at, _far(user, card), scene.taken(user), in_sight=card.aim == "blink")
    if card.aim == "spray":
        return places.whole_map(scene)
    return plane.field_of_view(user.at, plane.width + plane.height)


def _spots(scene: Scene, user: Figure, card: Card, uses: list[Use]) -> Iterator[tuple[str, Point | None]]:
    if card.aim in MOVES:
        yield from places.destinations(scene, user, _far(user, card))
        return
    for use in uses:
        if caught := use.aimed(scene, user, scene.shown).targets:
            yield f"Over {', '.join(map(lineup.known_as, caught))}", use.at
    yield from ((f"On {lineup.known_as(one)}", one.at) for one in scene.shown)


def _allowed(scene: Scene, user: Figure, card: Card, at: Point) -> bool:
    return aiming.check_aim(scene, user, card, "", at) is None


def _add_chances(play: effects.Play, seen: Preview) -> None:
    """Those of the card's first roll. They go over the pieces, which leaves the bar to the card's rule."""
    scene, user = play.scene, play.user
    roll = next((effect for effect in play.card.effects if effect.do in ("attack", "outwit", "dare")), None)
    if roll is None or not (targets := play.reached(roll.to)):
        return
    for one in targets:
        if roll.do == "attack":
            chance = odds.hit_chance(scene, user, one, play.blow(roll), targets)
            seen.callouts[one.id] = odds.callout(scene, user, one, play.blow(roll), chance)
        else:
            chance = effects.gate_chance(play, roll, one)
            seen.callouts[one.id] = f"{chance:.0%}"
        if isinstance(user, Hero) and (roll.do == "attack" or chance < 1):
            seen.die = 6
    seen.text += odds.warning(user, targets) * (roll.do == "attack")


def _add_zone(play: effects.Play, figures: list[Figure], seen: Preview) -> None:
    scene, user, card = play.scene, play.user, play.card
    area = aiming.zone(user, card, play.at)
    light, shade = scene.plane.light_and_shade(area.centre, aiming.RADIUS, area.eye)
    seen.marks += [Mark("zone", outline) for outline in light] + [Mark("shade", outline) for outline in shade]
    seen.marks += [Mark("route", [user.at, area.centre])] * (card.aim == "ranged")
    shielded = [one for one in aiming.within(user, card, area, figures) if one not in play.targets]
    seen.callouts |= {one.id: "Shielded" for one in shielded}
    baddies = sum(isinstance(one, Baddy) for one in play.targets)
    caught = [count(baddies, "baddy", "baddies")] * bool(baddies)
    caught += [one.name for one in play.targets if isinstance(one, Hero)]
    seen.title = f"{card.name} catches {listed(caught) or 'nobody'}"
    seen.text += f" Terrain shields {listed([one.name for one in shielded])}." * bool(shielded)
    seen.confirm = "Use it" if card.aim == "radiate" else "Cast it here"
