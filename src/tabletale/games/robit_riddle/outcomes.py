"""What a page does to the group: cards gained and lost, cues revealed and discarded, the riddle's pieces."""

from tabletale.engine.chance import Context
from tabletale.engine.events import Sound
from tabletale.games.robit_riddle.content import LATEST_ACTOR, Page
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import News, Strip
from tabletale.kit.words import single_stops


def fire(scene: Scene, page: Page, ctx: Context) -> None:
    if page.gain:
        gain(scene, ctx)
    for card in page.lose:
        lose(scene, card, ctx)
    if page.mend:
        discard_negative_cues(scene, ctx)
    for number in page.cues:
        reveal_cue(scene, number, ctx)
    for piece in page.pieces:
        _find_piece(scene, piece, ctx)


def latest_actor(scene: Scene) -> str:
    return scene.state.latest_actor or scene.characters(scene.state.leader)[0]


def gain(scene: Scene, ctx: Context) -> None:
    state, card = scene.state, scene.state.facing
    if card is None:
        return
    state.facing = None
    state.gained.append(card)
    state.group.append(card)
    back = scene.side(card)
    found = {"ally": "{} joins you", "robit": "You have found {}!", "item": "You gain the {}"}
    title = found[scene.pack.encounters[card].becomes].format(back.name)
    _announce(scene, News(title, back.art, back.text, points=back.points), "cheer", ctx)


def lose(scene: Scene, card: str, ctx: Context) -> None:
    if card in scene.state.group:
        scene.state.group.remove(card)
        back = scene.side(card)
        _announce(scene, News(f"Goodbye, {back.name}", back.art, "You keep the points."), "miss", ctx)


def discard_negative_cues(scene: Scene, ctx: Context) -> None:
    state = scene.state
    discarded = [(card, cue) for card in scene.team for cue in state.attached.get(card, ()) if cue.negative]
    for card, cue in discarded:
        state.attached[card].remove(cue)
        if cue.id in state.covered:
            state.covered.remove(cue.id)
    if discarded:
        _announce(scene, News("Good as new", "✨", "The group’s negative cues are gone."), "heal", ctx)


def reveal_cue(scene: Scene, number: str, ctx: Context) -> None:
    state, cue = scene.state, scene.pack.cues[number]
    if number in state.revealed:
        return
    card = latest_actor(scene) if cue.to == LATEST_ACTOR else cue.to
    state.revealed.append(number)
    attach(scene, number, card)
    note = f"A {'negative' if cue.negative else 'new'} cue for {scene.name(card)}."
    news = News(cue.text, "⚠️" if cue.negative else "💡", note, points=cue.points)
    _announce(scene, news, "hurt" if cue.negative else "coin", ctx)


def strip_id(number: str) -> str:
    return f"numbered:{number}"


def attach(scene: Scene, number: str, card: str) -> None:
    cue = scene.pack.cues[number]
    scene.state.attached.setdefault(card, []).append(Strip(strip_id(number), cue.text, negative=cue.negative))


def _find_piece(scene: Scene, name: str, ctx: Context) -> None:
    if name not in scene.state.pieces:
        scene.state.pieces.append(name)
        piece = scene.pack.pieces[name]
        _announce(scene, News("A piece of the riddle", "🧩", piece.text), "cheer", ctx)


def _announce(scene: Scene, news: News, sound: Sound, ctx: Context) -> None:
    scene.state.news.append(news)
    ctx.tell(f"{single_stops(news.title + '.')} {news.note}".strip(), art=news.art, sound=sound)
