"""What a seat can do besides answering its question."""

from tabletale.engine.offers import AnyField, ChoiceField, Offer, Option, PictureField, TextField
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries.mission import crew
from tabletale.games.batteries.screen.forms import design_option
from tabletale.games.batteries.state import Asking, Bot
from tabletale.games.batteries.world import World

_ASKING: dict[Asking, tuple[str, str]] = {
    "targeted": ("Ask {} when attacked", "🛡️"),
    "always": ("Ask {} at every chance", "🔔"),
    "never": ("Never ask {} to react", "🔕"),
}


def tools(world: World, seat: Seat) -> list[Offer]:
    state = world.state
    name = state.bots[seat].name if seat in state.bots else "the referee"
    found = [
        Offer(label.format(name), act.SetAsking(when), art, drawer="Reactions")
        for when, (label, art) in _ASKING.items()
        if when != state.asking.get(seat, "targeted")
    ]
    if bot := state.bots.get(seat):
        naming: list[AnyField] = [
            TextField("name", "Name", act.LONGEST_NAME),
            PictureField("art", "Core", crew.CORES),
        ]
        sharing = "Keep my modules to myself" if bot.willing else "Share my modules"
        found += [
            Offer("Name my bot", act.Rename(bot.name, bot.art), "✏️", fields=naming, drawer="My bot"),
            Offer(sharing, act.SetWilling(not bot.willing), "🤝", drawer="My bot"),
            Offer("Give up this fight", act.Yield(), "🏳️", drawer="My bot"),
            *_spar(world, bot),
        ]
    return found


def _spar(world: World, bot: Bot) -> list[Offer]:
    if not bot.known:
        return []
    known = [design_option(kind, world.blueprint(kind)) for kind in bot.known]
    rivals = [
        Option(one.id, "My reflection" if one is bot else one.name, one.art)
        for one in world.crew
        if one.willing or one is bot
    ]
    fields = [
        ChoiceField("rival", "Against", rivals),
        ChoiceField("kinds", "With up to five of these", known, act.MOST_IN_A_BOT),
    ]
    worn = tuple(dict.fromkeys(module.kind for module in bot.modules))[: act.MOST_IN_A_BOT]
    return [
        Offer(
            "Spar in the simulator",
            act.Spar(bot.id, worn or (bot.known[0],)),
            "🕹️",
            fields=list(fields),
            drawer="My bot",
        )
    ]
