"""Telling the guide's words, and doing what they say (SE-27)."""

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.widgets import Art, Passage
from tabletale.games.squishy_eggs import pieces, sections
from tabletale.games.squishy_eggs.content import NOTHING, Effects
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Carried, Hero


def tell(scene: Scene, text: str, speaker: str | None, art: Art, hero: Hero, ctx: Context) -> None:
    """Write on the guide's open page, and in the log. A speaker's picture comes before `art`."""
    who = scene.pack.sprites[speaker] if speaker else None
    text = text.strip().replace("{hero}", hero.name)
    passage = Passage(text, art=who.art, speaker=who.name) if who else Passage(text, art=art)
    write(scene, passage, ctx)
    ctx.tell(passage.text, art=passage.art, style="story", speaker=passage.speaker)


def write(scene: Scene, passage: Passage, ctx: Context) -> None:
    place = scene.place
    place.told = [passage] if place.page_done else [*place.told, passage]
    place.page_done = False
    ctx.reveal()


def read_on(scene: Scene, ctx: Context) -> bool:
    """Tell the first read-aloud block whose moment has come, if there is one."""
    place, reads = scene.place, scene.section.reads
    for number, block in enumerate(reads) if len(place.read) < len(reads) else ():
        if number not in place.read and scene.holds(block.when):
            place.read.append(number)
            hero = scene.state.heroes[scene.state.spotlight]
            tell(scene, block.text, block.speaker, block.art or "", hero, ctx)
            # Waking up reads the block again, so one that could fell the party would do so for ever.
            happen(scene, block.then, hero, ctx, gently=True)
            return True
    return False


def happen(scene: Scene, effects: Effects, hero: Hero, ctx: Context, *, gently: bool = False) -> None:
    """`gently` leaves everyone at least 1 health."""
    if effects is NOTHING:
        return
    state = scene.state
    _change_the_party(scene, effects, hero, ctx, gently)
    state.flags += [flag for flag in effects.flags if flag not in state.flags]
    _change_the_monsters(scene, effects, hero, ctx)
    _change_the_map(scene, effects, ctx)
    if effects.go:
        # Parting words go on the next section's first page, or they would be gone before they were read.
        parting = [] if scene.place.page_done else scene.place.told[-1:]
        sections.go(scene, effects.go, ctx)
        if parting:
            scene.place.told, scene.place.page_done = parting, False
    if effects.finish:
        finish(scene, ctx)


def finish(scene: Scene, ctx: Context) -> None:
    endings = scene.pack.chapter.endings
    number = next((n for n, ending in enumerate(endings) if scene.holds(ending.when)), len(endings) - 1)
    scene.state.ending = number
    ctx.reveal()
    ctx.tell(endings[number].title, art=endings[number].art, style="heading", sound="cheer")


def _change_the_party(scene: Scene, effects: Effects, hero: Hero, ctx: Context, gently: bool) -> None:
    for item in effects.take:
        if owner := next((one for one in (hero, *scene.state.heroes.values()) if item in one.items), None):
            given = owner.part_with(item).item
            ctx.tell(f"{owner.name} hands over {given.name}.", art=given.art)
    pieces.change_gold(scene, effects.gold, ctx)
    for item in effects.give:
        pieces.receive(hero, Carried(item, scene.pack.items[item]), ctx)
    for one in scene.standing:
        change = effects.party_health + (effects.health if one is hero else 0)
        if gently:
            change = max(change, 1 - one.health)
        if change > 0:
            pieces.heal(one, change, ctx)
        elif change < 0:
            pieces.hurt(one, -change, ctx)
    for one in scene.state.heroes.values() if effects.grow_to else ():
        # A hero may have come from a pack with other classes.
        if hero_class := scene.pack.classes.get(one.hero_class):
            pieces.grow(one, hero_class.health + effects.grow_to, ctx)


def _change_the_monsters(scene: Scene, effects: Effects, hero: Hero, ctx: Context) -> None:
    for monster in list(scene.place.monsters):
        if monster.kind in effects.damage:
            pieces.wound(scene, monster, effects.damage[monster.kind], hero, ctx)
        if not monster.health:
            continue
        if monster.kind in effects.befriend:
            pieces.befriend(scene, monster, hero, ctx)
        elif monster.kind in effects.scare:
            pieces.run_away(scene, monster, f"{monster.name} runs away!", ctx)
        elif monster.kind in effects.daze:
            monster.dazed = True
            ctx.tell(
                f"{monster.name} is dazed.", art=monster.art, pops=[Pop(monster.id, "Dazed", tone="good")]
            )


def _change_the_map(scene: Scene, effects: Effects, ctx: Context) -> None:
    if effects.remove:
        scene.place.sprites = [sprite for sprite in scene.place.sprites if sprite.kind not in effects.remove]
    # A pack's effects can fire on a smaller map than they were written for: a chest carried elsewhere.
    on_map = scene.grid.xy
    for sprite in effects.place:
        if sprite.at in on_map and scene.holds(sprite.when):
            pieces.add_sprite(scene, sprite.sprite, sprite.at)
    for one in [one for one in effects.spawn if one.at in on_map and scene.holds(one.when)]:
        if monster := pieces.add_monster(scene, one.monster, scene.pack.monsters[one.monster], one.at):
            ctx.tell(f"{monster.name} appears at {monster.at}!", art=monster.art)
