"""A turn in a fight as things to tap and drag, for a hero or a baddy."""

from collections.abc import Iterable

from tabletale.engine.offers import Attempt, Menu, Offer, PointField, Verb
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Art, Point
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import options, rules
from tabletale.games.pocket_odyssey.bots import worth
from tabletale.games.pocket_odyssey.cards import playing
from tabletale.games.pocket_odyssey.cards.vocabulary import AIMED_AT_POINTS, MOVES, Card
from tabletale.games.pocket_odyssey.fight import basics, combat, lineup, movement, zones
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import chart, faces
from tabletale.games.pocket_odyssey.state import PIECE, Baddy, Figure, Held, Hero


def menu(scene: Scene, seat: Seat) -> Menu:
    found = Menu()
    if not scene.fighting or basics.check_no_ruling_due(scene):
        return found
    if figure := scene.mover(seat):
        _add_basics(scene, seat, figure, found)
    if (user := playing.user_of(scene, seat)) and scene.present(user):
        usable = sorted(options.usable(scene, seat, user), key=lambda pair: pair[0].startswith("hidden"))
        for key, card in usable:
            found.offers += _card_offers(scene, user, key, card)
        if any(one.verb == "stunts" for one in found.offers):
            stunts = [faces.held_card(scene, Held(f"stunt:{key}")) for key in scene.pack.stunts]
            found.verbs.append(Verb("stunts", "Stunts", "🤸", "Tap a stunt. Each takes your action.", stunts))
        found.attempts += _card_attempts(scene, seat, user)
    if seat != GM and rules.check(scene, seat, act.Concede()) is None:
        found.offers.append(Offer("Concede the fight", act.Concede(), "🏳️", short="Concede"))
    return found


def _add_basics(scene: Scene, seat: Seat, figure: Figure, found: Menu) -> None:
    walked = basics.acting(scene)[1].walked
    if not walked and (run := _run(scene, figure)):
        found.offers.append(run)
        found.verbs.append(Verb("run", "Run", "👟", "Drag the piece, or tap where it should go."))
    in_reach = set()
    for attack in basics.attacks(scene, figure):
        target = scene.figure(attack.target)
        assert target is not None
        in_reach.add(target.id)
        short, art = ("Melee", "⚔️") if isinstance(attack, act.Melee) else ("Fire", "🏹")
        found.offers.append(
            Offer(f"{short}: {chart.told_apart(target)}", attack, art, [target.id], short=short, mark="aim")
        )
    if not walked:
        found.offers += _charges(scene, figure, in_reach)
    for action, verb in (
        (act.Load(), Verb("load", "Load", "🏹")),
        (act.Fortify(), Verb("fortify", "Fortify", "🛡️")),
    ):
        if rules.check(scene, seat, action) is None:
            found.offers.append(Offer(verb.label, action, verb.art, verb=verb.id))
            found.verbs.append(verb)
    found.offers.append(Offer("End the turn", act.EndTurn(), "👋", short="End turn"))
    for target in basics.prey(scene, figure):
        attempt = act.Fire(target.id) if figure.loaded else act.Melee(target.id)
        if rules.check(scene, seat, attempt):
            found.attempts.append(Attempt(target.id, attempt))


def _charges(scene: Scene, figure: Figure, in_reach: set[str]) -> Iterable[Offer]:
    """A tap on an enemy who is out of reach runs at them, so that nobody has to find the way by thumb."""
    for foe in basics.prey(scene, figure):
        if foe.id in in_reach or combat.spared(figure, foe):
            continue
        if spot := movement.towards(scene, figure, foe.at, movement.normal_move(figure)):
            yield Offer(f"Run at {chart.told_apart(foe)}", act.Run(spot), "👟", [foe.id], short="Run at")


def _run(scene: Scene, figure: Figure) -> Offer | None:
    far = movement.normal_move(figure)
    runs = options.runs(scene, figure)
    named = [*chart.destinations(scene, figure, far), *(("Away", spot) for spot in runs[-1:])]
    places = (
        chart.places(named, lambda at: movement.check_walk(scene, figure, at, far) is None) if far else []
    )
    if not places:
        return None
    field = PointField(
        "at", "Where to?", _range(scene, figure, far), "piece", PIECE / 2, places, piece=figure.id
    )
    start = next(iter(runs), places[0].value)
    return Offer("Run", act.Run(start), "👟", verb="run", fields=[field])


def _range(scene: Scene, figure: Figure, far: float) -> list[list[Point]]:
    if "flying" in figure.statuses:
        return scene.plane.landing_range(figure.at, far, scene.taken(figure))
    return scene.plane.walking_range(figure.at, far, movement.blockers(scene, figure), scene.taken(figure))


def _card_offers(scene: Scene, user: Figure, key: str, card: Card) -> list[Offer]:
    """The most promising aim comes first. A baddy's ability is played from the baddy's card."""
    aims = sorted(options.aims(scene, user, key, card), key=lambda use: -worth.of_use(scene, user, use))
    on = [f"baddy:{user.kind}" if isinstance(user, Baddy) else key]
    verb, art = "stunts" if key.startswith("stunt") else "", card.art or user.art
    if card.aim in AIMED_AT_POINTS:
        field = _point_field(scene, user, key, card, aims)
        start = aims[0].at if aims else field.places[0].value if field.places else None
        return [Offer(f"Use {card.name}", act.Use(key, at=start), art, on, verb, [field])] if start else []
    offers = []
    for use in aims:
        if target := scene.figure(use.target):
            name = chart.told_apart(target)
            short = f"{target.name}\n{lineup.marker(target)}" if isinstance(target, Baddy) else target.name
            offers.append(Offer(f"Use {card.name} on {name}", use, target.art, on, verb, short=short))
            offers.append(_through_its_target(key, card, use, art, name))
        else:
            offers.append(Offer(f"Use {card.name}", use, art, on, verb))
    return offers


def _through_its_target(key: str, card: Card, use: act.Use, art: Art, name: str) -> Offer:
    """A hidden power stays face down here too, since others may be looking on. Stunts have a tray."""
    if key.startswith("hidden"):
        return Offer(f"Hidden power: {name}", use, "🗝️", [use.target], short="Hidden power", more="Secret")
    more = "Stunts" * key.startswith("stunt")
    return Offer(f"{card.name}: {name}", use, art, [use.target], short=card.name, more=more)


def _point_field(scene: Scene, user: Figure, key: str, card: Card, aims: list[act.Use]) -> PointField:
    def allowed(at: Point) -> bool:
        return playing.check_aim(scene, user, card, act.Use(key, at=at)) is None

    plane = scene.plane
    if card.aim not in MOVES:
        places = chart.places(_zone_places(scene, user, aims), allowed)
        if card.aim == "ranged":
            region = plane.field_of_view(user.at, plane.width + plane.height)
            return PointField("at", "Where does it land?", region, "circle", zones.RADIUS, places)
        whole: list[Point] = [(0, 0), (plane.width, 0), (plane.width, plane.height), (0, plane.height)]
        return PointField("at", "Which way?", [whole], "circle", 0, places)
    far = playing.LEAPS.get(card.aim, movement.short_move(user))
    if card.aim == "step":
        region = _range(scene, user, far)
    else:
        region = plane.landing_range(user.at, far, scene.taken(user), in_sight=card.aim == "blink")
    places = chart.places(chart.destinations(scene, user, far), allowed)
    return PointField("at", "Where to?", region, "piece", PIECE / 2, places, piece=user.id)


def _zone_places(scene: Scene, user: Figure, aims: list[act.Use]) -> Iterable[tuple[str, Point | None]]:
    for use in aims:
        if caught := playing.aimed(scene, user, use, scene.shown).targets:
            yield f"Over {', '.join(map(chart.known_as, caught))}", use.at
    for figure in scene.shown:
        yield f"On {chart.known_as(figure)}", figure.at


def _card_attempts(scene: Scene, seat: Seat, user: Figure) -> list[Attempt]:
    """Why a stunt, or a card with nobody to aim at, cannot be played. Other cards are held up to read."""
    if not isinstance(user, Hero):
        return []
    foe = next(iter(options.nearest(user, scene.foes(user))), user)
    keys = [key for key, card in options.usable(scene, seat, user) if card.aim in ("touch", "foe")]
    uses = [act.Use(key, foe.id) for key in keys]
    return [Attempt(use.card, use) for use in uses if rules.check(scene, seat, use)]
