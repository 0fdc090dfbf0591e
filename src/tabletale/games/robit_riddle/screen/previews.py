"""What a tap would do, before it is confirmed. A preview never looks past the open page."""

from tabletale.engine.offers import Preview
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Chance, Odds
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import encounters, odds, pages, story_die, support
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.screen import book
from tabletale.kit.words import count


def preview(scene: Scene, seat: Seat, action: act.AnyAction) -> Preview:
    match action:
        case act.Pick(card):
            other = scene.side(card)
            return Preview(f"Play {other.name}?", " · ".join(other.cues), "Swap", [other.art])
        case act.Turn(way):
            return _turn(scene, way)
        case act.Plan():
            return _plan(scene, action)
        case act.Support(cue) | act.Resolve(cue):
            return _token(scene, cue)
        case act.ProposeStoryDie():
            return _story_die(scene)
        case act.PlaceBookmark():
            text = "It costs a token. The leader can come back here until an encounter is over."
            return Preview("Put the bookmark on this page?", text, "Pay a token", [own_art("token"), "🔖"])
        case act.GoBack():
            text = "The bookmark comes out. Whatever you gained or spent stays that way."
            if scene.pack.memory:
                text = (
                    "The bookmark comes out, and the book forgets what happened since. You keep your cards."
                )
            return Preview("Go back to the bookmark?", text, "Go back", ["🔖"])
    return Preview()


def _turn(scene: Scene, way: int) -> Preview:
    page = scene.page
    if page.ways[way] is None:
        return Preview(scene.choice_words(way), confirm="Write it" if page.choices[way].write else "Do it")
    passing = page.kind == "pass" and len(scene.state.seats) > 1
    return Preview(
        scene.choice_words(way) if page.choices else "Read on?",
        f"Then the book passes to {scene.called(pages.next_leader(scene))}." if passing else "",
        f"Turn to {scene.destination(way)}",
    )


def _plan(scene: Scene, plan: act.Plan) -> Preview:
    actor, state, die = scene.side(plan.actor), scene.state, scene.pack.dice.encounter
    dice, targets = actor.dice(plan.ability), scene.encounter.targets(plan.ability)
    helpers = support.help_to_hand(scene, plan.actor, scene.in_play)
    most_help = tuple(min(helpers, state.pool + min(tokens, state.supply)) for tokens in range(dice + 1))
    return Preview(
        book.deed(scene, plan),
        f"{plan.ability.title()} {dice} rolls {count(dice, 'die', 'dice')}.",
        "Try it",
        [actor.art, own_art(plan.ability)],
        odds=[
            _odds(scene, "On the dice alone", targets, odds.chances(die, dice, targets)),
            _odds(
                scene, "With every cue you can pay for", targets, odds.chances(die, dice, targets, most_help)
            ),
        ],
    )


def _odds(scene: Scene, label: str, targets: tuple[int, ...], chances: list[float]) -> Odds:
    needs = {way: f"{target}+" for way, target in enumerate(targets) if target} | {len(targets): "less"}
    return Odds(label, [Chance(words, chances[way], scene.grade(way)) for way, words in needs.items()])


def _token(scene: Scene, cue_id: str) -> Preview:
    found = scene.find_cue(cue_id)
    assert found is not None
    card, cue = found
    pictures = [own_art("token"), scene.side(card).art]
    pool = f"The pool has {count(scene.state.pool, 'token')}."
    if cue.negative:
        text = f"It adds no success, but {scene.name(card)} can help from the next encounter. {pool}"
        return Preview(f"“{cue.text}”: how is it put right?", text, "Place a token", pictures)
    return Preview(f"“{cue.text}”: how does that help?", f"{_gain(scene)} {pool}", "Place a token", pictures)


def _gain(scene: Scene) -> str:
    now, targets = encounters.result(scene), scene.encounter.targets(scene.effort.ability)
    if (row := encounters.result(scene, more=1)) < now:
        return f"One more success reaches {scene.destination(row)}!"
    higher = {target: row for row, target in reversed(list(enumerate(targets[:now]))) if target}
    if not higher:
        return "You have all the successes that you need."
    short = min(higher) - encounters.successes(scene) - 1
    return f"After this one, {scene.destination(higher[min(higher)])} needs {short} more."


def _story_die(scene: Scene) -> Preview:
    die, ability = scene.pack.dice.story, scene.effort.ability
    wins, helps = die.count(ability) / len(die), die.count("success") / len(die)
    chances = [
        Chance(ability.title(), wins, "an outright win"),
        Chance("Success", helps, "one more"),
        Chance("Other", 1 - wins - helps, "nothing"),
    ]
    alone = len(scene.state.seats) == 1
    text = "Only once a game." if alone else "Only once a game, and everyone must agree."
    return Preview(
        "Roll the story die?",
        story_die.NEEDLESS if story_die.needless(scene) else text,
        "Roll it" if alone else "Ask everyone",
        [story_die.ART],
        odds=[Odds("The story die", chances)],
    )
