"""My idea: a typed telling suggests the move that it sounds like, and lights the cues that it used."""

from collections.abc import Collection, Iterator, Mapping
from typing import Final, Literal

from msgspec.structs import replace

from tabletale.engine.ideas import (
    FITS,
    MOST_SUGGESTIONS,
    PICTURES,
    Approach,
    Idea,
    IdeaPrompt,
    Suggestion,
    Suggestions,
    Thing,
)
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import pages
from tabletale.games.robit_riddle.content import ABILITIES, Ability
from tabletale.games.robit_riddle.encounters import Close, Plan, Roll, chosen_plan
from tabletale.games.robit_riddle.hearing import fitting, says, singled_out
from tabletale.games.robit_riddle.notebook import Write, check_words
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.state import TOKENS, Strip
from tabletale.games.robit_riddle.successes import result
from tabletale.games.robit_riddle.support import Resolve, Support, Tell
from tabletale.kit.words import count, listed, single_stops

_APPROACHES: Final[Mapping[Ability, tuple[Approach, ...]]] = {
    "battery": ("attack", "force", "athletics", "flee", "scare", "help"),
    "processor": ("trick", "build", "sneak"),
    "scanner": ("search", "talk", "befriend", "give", "perform"),
}
_WORDS: Final[Mapping[str, tuple[str, ...]]] = {
    "battery": ("battery", "strong", "sit on", "sits on", "strength", "muscles", "power", "carry"),
    "processor": (
        "processor",
        "think",
        "work out",
        "figure out",
        "plan",
        "clever",
        "brain",
        "count",
        "solve",
        "remember",
        "puzzle",
        "maths",
        "calculate",
        "invent",
        "riddle",
    ),
    "scanner": ("scanner", "scan", "notice", "radar"),
}
"""Thinking and grit are no approach of their own, so they are known by their words."""
_SOUNDS_LIKE: Final[Mapping[Ability, str]] = {
    "battery": "That sounds like Battery: strength and grit!",
    "processor": "That sounds like Processor: clever thinking!",
    "scanner": "That sounds like Scanner: noticing and talking!",
}
_HOW: Final[Mapping[Ability, str]] = {
    "battery": "Do it with strength and grit.",
    "processor": "Do it by thinking it out.",
    "scanner": "Do it by noticing and talking.",
}
_NO_DEED: Final[tuple[Approach, ...]] = ("impossible", "none")
"""What narration sounds like, where nobody does anything."""
_BEST_FIT_WINS: Final = 1.5
"""Words that fit the page's own idea count for more than the likeliest approach."""


def prompt(scene: Scene, seat: Seat) -> IdeaPrompt | None:
    """The pictures stand for actions, so they are there only while one can be chosen."""
    if seat not in scene.players or scene.moment in ("introducing", "asking", "over"):
        return None
    if _open_plans(scene, seat):
        facing = [f"card:{scene.state.facing}"] if scene.state.facing else []
        return IdeaPrompt("Tell it your way. What do you do?", on=facing)
    if scene.moment == "telling" and scene.waits_for(seat):
        teller = scene.effort.tellers[0]
        name = scene.name(teller)
        held_back = scene.troubles(teller)
        return IdeaPrompt(
            f"What holds {name} back?" if held_back else f"What does {name} do?", pictures=False
        )
    choosing = scene.moment == "reading" and scene.page.choices and scene.waits_for(seat)
    return IdeaPrompt("What do you do?" if choosing else "What happens?", pictures=False)


def things(scene: Scene, seat: Seat) -> list[Thing]:
    """The cards in play, and their cues."""
    cards = [
        Thing(f"card:{card}", scene.name(card), kind=_kind(scene, card), art=scene.art(card))
        for card in scene.in_play
    ]
    return cards + [Thing(cue.id, cue.text, kind="cue", art=scene.art(card)) for card, cue in _cues(scene)]


def _kind(scene: Scene, card: str) -> Literal["friend", "foe", "scenery"]:
    return "friend" if card in scene.team else "foe" if card == scene.state.facing else "scenery"


def suggest(scene: Scene, seat: Seat, idea: Idea) -> Suggestions:
    if prompt(scene, seat) is None:
        return Suggestions()
    if refusal := check_words(scene, idea.words):
        return Suggestions(reply=refusal.reason)
    used = _cues_used(scene, idea)
    lit = [cue.id for cue in used]
    if _open_plans(scene, seat):
        moves, reply = _before_the_roll(scene, seat, idea)
    elif scene.moment in ("telling", "closing"):
        moves, reply = _after_the_roll(scene, seat, idea, used)
    else:
        named, others = _choices(scene, seat, idea)
        lit += [move.target for move in named]
        ways, writing = (named or others)[: MOST_SUGGESTIONS - 1], [_writing(idea)] if idea.words else []
        if named or next(iter(idea.approaches)) not in _NO_DEED:
            moves = ways + writing
            reply = "Good one! Which way is nearest to that?" if others and not named else ""
        else:
            moves, reply = writing + ways, ""
    # Words that name a card or a choice light it, so that the table does not take them for chatter.
    lit += [f"card:{card}" for card in scene.in_play if idea.words and says(idea, scene.name(card))]
    return Suggestions(moves=moves[:MOST_SUGGESTIONS], reply=single_stops(reply), lit=lit, narrated=True)


def _cues(scene: Scene) -> list[tuple[str, Strip]]:
    return [(card, cue) for card in scene.in_play for cue in scene.cues(card)]


def _cues_used(scene: Scene, idea: Idea) -> list[Strip]:
    """One that was tapped, and then the best fit first."""
    cues = {cue.id: cue for _, cue in _cues(scene)}
    tapped = {key: weight for key, weight in idea.things.items() if weight == 1 and key in cues}
    given = {key: scene.pack.cue_words.get(cue.text, ()) for key, cue in cues.items()}
    return [cues[key] for key in tapped | fitting(idea, {key: cue.text for key, cue in cues.items()}, given)]


def _named(idea: Idea, card: str) -> float:
    return idea.things.get(f"card:{card}", 0)


def _likeliest(idea: Idea, among: Collection[Approach]) -> Approach:
    return next(approach for approach in idea.approaches if approach in among)


def _open_plans(scene: Scene, seat: Seat) -> list[Plan]:
    if scene.moment not in ("planning", "rolling") or seat != scene.state.leader:
        return []
    return [plan for plan in Plan.every(scene) if plan == chosen_plan(scene) or not plan.check(scene, seat)]


def _before_the_roll(scene: Scene, seat: Seat, idea: Idea) -> tuple[list[Suggestion], str]:
    """One move for each action. It is for whoever is named, or else already acting, or else best at it."""
    ideas, chosen = scene.encounter.ideas, chosen_plan(scene)
    keyed = fitting(idea, {one: one for one in ABILITIES}, _WORDS)
    fits = {**idea.match({one: [words] for one, words in ideas.items()}), **keyed} if idea.words else {}

    def sounds_like(ability: Ability) -> float:
        fit = fits.get(ability, 0)
        return sum(idea.approaches[one] for one in _APPROACHES[ability]) + fit * _BEST_FIT_WINS * (
            fit >= FITS
        )

    def fitness(plan: Plan) -> tuple[bool, bool, int]:
        named = _named(idea, plan.actor) >= FITS
        return named, plan.actor == (chosen.actor if chosen else scene.voice(seat)), plan.dice(scene)

    ranked, plans = sorted(ABILITIES, key=sounds_like, reverse=True), _open_plans(scene, seat)
    moves = [
        _attempt(scene, idea, max(able, key=fitness))
        for ability in ranked
        if (able := [plan for plan in plans if plan.ability == ability])
    ]
    if not any(plan.ability == ranked[0] for plan in plans):
        return moves, f"{ranked[0].title()} is no use just here. Could you do it this way?"
    facing = scene.state.facing
    own = scene.pack.encounters[facing].replies.get(ranked[0]) if facing and scene.page.meet else None
    return moves, own or _SOUNDS_LIKE[ranked[0]]


def _attempt(scene: Scene, idea: Idea, plan: Plan) -> Suggestion:
    name, ability, dice = scene.name(plan.actor), plan.ability.title(), plan.dice(scene)
    rolls, needed = plan == chosen_plan(scene), min(filter(None, scene.encounter.targets(plan.ability)))
    facing, throw = scene.state.facing, count(dice, "die", "dice")
    return Suggestion(
        _likeliest(idea, _APPROACHES[plan.ability]),
        f"{name} rolls {ability}" if rolls else f"{name} uses {ability}",
        own_art(plan.ability),
        Roll(telling=idea.words) if rolls else Plan(plan.actor, plan.ability, telling=idea.words),
        chance=1 - plan.chances(scene)[-1] if dice >= needed else None,
        target=f"card:{facing}" if facing else "",
        effect=_HOW[plan.ability],
        test=f"{throw}, for {needed}+" if dice >= needed else f"{throw}, and it needs cues too",
        die=len(scene.pack.dice.encounter) if rolls else 0,
    )


def _after_the_roll(scene: Scene, seat: Seat, idea: Idea, used: list[Strip]) -> tuple[list[Suggestion], str]:
    """A token is put first only where it could still reach a better row, or mend something."""
    named = [
        cue for card in scene.in_play if not idea.words and _named(idea, card) for cue in scene.cues(card)
    ]
    tokens = [_placing(cue, idea) for cue in used or named]
    refusals = [token.check(scene, seat) for token in tokens]
    legal = [token for token, refusal in zip(tokens, refusals, strict=True) if not refusal]
    moves = [_token(scene, token) for token in (*_together(scene, seat, legal), *legal)][
        : MOST_SUGGESTIONS - 1
    ]
    needed = any(isinstance(token, Resolve) for token in legal) or result(scene, TOKENS) < result(scene)
    free = [*_finishing(scene, seat, idea)]
    if legal and not needed:
        return free + moves, "A cue is in there! But you have enough successes, so you could save it."
    if legal:
        return moves + free, "There is a cue in your story!" if len(
            legal
        ) == 1 else "There are cues in your story!"
    reply = next((refusal.reason for refusal in refusals if refusal), "")
    if scene.moment == "telling" and scene.waits_for(seat) and idea.words:
        # The players judge whether a cue was used, so the teller's own are there even if none was heard.
        teller = scene.effort.tellers[0]
        own = [_placing(cue, idea) for cue in scene.cues(teller) if cue.negative or needed]
        if more := [_token(scene, token) for token in own if not token.check(scene, seat)]:
            return free + more, reply or "Good one! Was one of these cues in it?"
    return free, reply


def _placing(cue: Strip, idea: Idea) -> Support | Resolve:
    return (Resolve if cue.negative else Support)(cue.id, telling=idea.words)


def _together(scene: Scene, seat: Seat, tokens: list[Support | Resolve]) -> list[Support]:
    """As many of the cues as can be used at once and are of any use, if that is several."""
    helps = [token for token in tokens if isinstance(token, Support)]
    tries = helps[:1]
    for other in helps[1:]:
        more = replace(tries[-1], also=(*tries[-1].also, other.cue))
        if more.check(scene, seat) is None and result(scene, len(more.also)) > result(scene, TOKENS):
            tries.append(more)
    return tries[1:][-1:]


def _token(scene: Scene, token: Support | Resolve) -> Suggestion:
    _, cue = token.find(scene)
    also = token.also if isinstance(token, Support) else ()
    texts = listed([f"“{Support(one).find(scene)[1].text}”" for one in (token.cue, *also)])
    return Suggestion(
        "help",
        f"Mend {texts}" if cue.negative else f"Use {texts}",
        own_art("token"),
        token,
        target=cue.id,
        effect=token.effect(scene),
        test=f"It costs {count(1 + len(also), 'token')}, of {scene.state.pool}",
    )


def _finishing(scene: Scene, seat: Seat, idea: Idea) -> Iterator[Suggestion]:
    """The telling with no token spent, for whoever's turn it is."""
    if scene.moment == "telling" and scene.waits_for(seat):
        teller = scene.effort.tellers[0]
        effect = "It goes into the story, and costs no token."
        yield Suggestion(
            "help", "Just tell it", "💬", Tell(telling=idea.words), target=f"card:{teller}", effect=effect
        )
    elif scene.moment == "closing" and seat == scene.state.leader:
        effect = f"That is how it turns out. On to {scene.destination(result(scene))}!"
        yield Suggestion("help", "Tell it, and turn the page", "📖", Close(telling=idea.words), effect=effect)
    elif idea.words:
        yield _writing(idea)


def _choices(scene: Scene, seat: Seat, idea: Idea) -> tuple[list[Suggestion], list[Suggestion]]:
    """The page's choices that the words name, and the others with the nearest first."""
    if not (idea.words and scene.moment == "reading" and scene.page.choices and seat == scene.state.leader):
        return [], []
    choices = scene.page.choices
    labels = {str(way): scene.choice_words(way) for way in pages.open_ways(scene) if not choices[way].write}

    def move(key: str) -> Suggestion:
        way = int(key)
        effect = f"Tell it, and turn to {scene.destination(way)}." if choices[way].page else ""
        turn, approach = pages.Turn(way=way, telling=idea.words), _likeliest(idea, (*PICTURES, *_NO_DEED))
        return Suggestion(
            approach, labels[key], choices[way].picture, turn, target=f"way:{way}", effect=effect
        )

    said = [key for key in labels if any(says(idea, words) for words in choices[int(key)].also)]
    named = said or singled_out(idea, labels)
    nearest = {**idea.match({key: [label] for key, label in labels.items()}), **labels}
    return [*map(move, named)], [move(key) for key in nearest if key not in named]


def _writing(idea: Idea) -> Suggestion:
    effect = "Everyone sees it, and it is kept in Our story."
    return Suggestion("talk", "Add it to our story", "📜", Write(text=idea.words), effect=effect)
