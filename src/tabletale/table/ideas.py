"""My idea: from a player's words or pictures to the moves that their game suggests. It changes nothing."""

from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct, structs, to_builtins

from tabletale.engine.ideas import (
    APPROACHES,
    LONGEST_IDEA,
    MOST_SUGGESTIONS,
    PICTURES,
    Approach,
    Idea,
    IdeaPrompt,
    Suggestion,
    Suggestions,
    Thing,
)
from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.widgets import Art
from tabletale.table.moment import Caller, Moment
from tabletale.table.validation import Move, validate
from tabletale.table.wire import Play

if TYPE_CHECKING:
    from tabletale.understanding import Listener

SURE_OF_CHATTER = 0.4
"""Below this, words that sound most like chatter are still given moves: a child's idea is never refused."""

_REPLIES: dict[Approach, tuple[str, ...]] = {
    "impossible": (
        "The story thinks it over, and says that would be a very short story. What could you try first?",
        "Somewhere a trumpet goes “pfft”. Not even heroes can do that. What can your hands and feet do?",
        "What a wish! It has been put on the pile, just under “a pet volcano”. Is there a smaller way?",
        "If only! The dice have all fainted. Try something that they can roll for.",
        "That is how it might end, if you are clever. How does it start?",
        "The whole world waits politely, and stays just as it was. What do you do about it?",
    ),
    "none": (
        "Good to know! Your hero heard none of that, and is waiting for an idea.",
        "The dice are listening, but they only understand plans. What does your hero do?",
        "No hurry. Everyone in the story is standing very still, and one of them has an itch.",
        "That one stays at the table, with the crumbs. Now, what do you try?",
        "The story did not quite catch that. Try “I climb up” or “I sing a song”.",
    ),
}
_TOO_LONG = f"That is a whole chapter! Try it in {LONGEST_IDEA} letters or fewer."
_NOT_NOW = "Hold on to that idea! It will keep until it is your turn."
_NOTHING_FITS = "That is a good one, but there is nothing here to try it on. What else might work?"
_NO_IDEAS = "There is no room for an idea of your own just here. Tap one of the choices."


class Wish(Struct, forbid_unknown_fields=True):
    """Words, a tapped picture, a tapped thing, or any of them together."""

    text: str = ""
    approach: Approach | None = None
    target: str = ""
    insist: bool = False
    """The words are meant for the story, whatever they sound like."""


class Deed(Struct):
    """A picture to tap in place of typing."""

    approach: Approach
    label: str
    art: Art


class Understood(Struct):
    approaches: list[Approach]
    """The three likeliest, whatever can be done at the table just now."""
    suggestions: list[Suggestion]
    reply: str
    """A sentence, for when there is no suggestion."""
    lit: list[str]
    things: list[Thing]
    pictures: list[Deed]
    can_insist: bool
    """Whether the same words would get moves with `insist`."""


def prompt_for(moment: Moment, seat: Seat) -> IdeaPrompt | None:
    if seat == SCREEN or moment.outcome or moment.closed or moment.snapshot.pending:
        return None
    return moment.game.idea_prompt(moment.state, _thinker(moment, seat))


def _thinker(moment: Moment, seat: Seat) -> Seat:
    """A game master puts in the idea of whoever is acting, as for a cousin on a video call."""
    return moment.outline(GM).view.acting or GM if seat == GM else seat


def understand(moment: Moment, caller: Caller, wish: Wish, listener: "Listener") -> Understood:
    prompt, seat = prompt_for(moment, caller.seat), _thinker(moment, caller.seat)
    things = list(moment.game.things(moment.state, seat)) if prompt else []
    idea = _idea(wish, things, listener)
    can_insist = False
    if prompt is None:
        answer = Suggestions(reply=_NOT_NOW if moment.snapshot.pending else _NO_IDEAS)
    elif len(wish.text) > LONGEST_IDEA:
        answer = Suggestions(reply=_TOO_LONG)
    else:
        answer, can_insist = _answer(moment, caller, seat, idea, wish.insist)
    pictures = [Deed(approach, *look) for approach, look in PICTURES.items()]
    likeliest = [*idea.approaches][:3]
    return Understood(likeliest, answer.moves, answer.reply, answer.lit, things, pictures, can_insist)


def _idea(wish: Wish, things: list[Thing], listener: "Listener") -> Idea:
    if wish.text.strip():
        idea = listener.understand(wish.text, things)
    else:
        evenly = {one: (one in PICTURES) / len(PICTURES) for one in (*PICTURES, *APPROACHES)}
        idea = Idea("", evenly, {}, lambda _: {})
    if wish.approach:
        approaches = {one: float(one == wish.approach) for one in (wish.approach, *idea.approaches)}
        agrees = wish.approach == next(iter(idea.approaches))
        idea = (
            structs.replace(idea, approaches=approaches)
            if agrees
            else Idea(idea.words, approaches, idea.things, idea.match)
        )
    if any(thing.id == wish.target for thing in things):
        others = {key: weight / 2 for key, weight in idea.things.items() if key != wish.target}
        idea = structs.replace(idea, things={wish.target: 1} | others, at="")
    return idea


def _answer(moment: Moment, caller: Caller, seat: Seat, idea: Idea, insist: bool) -> tuple[Suggestions, bool]:
    """What to suggest, and whether moves are held back as chatter, which the player may insist on."""
    answer = moment.game.suggest(moment.state, seat, idea)
    likeliest, weight = next(iter(idea.approaches.items()))
    moves = [one for one in answer.moves if validate(moment, caller, Move(seat, one.action)) is None]
    chatter = likeliest in _REPLIES and not answer.lit and (weight >= SURE_OF_CHATTER or not moves)
    narrated = answer.narrated and bool(moves)
    if chatter and insist and likeliest == "none" and not narrated:
        deeds = {one: share for one, share in idea.approaches.items() if one in PICTURES}
        return _answer(moment, caller, seat, structs.replace(idea, approaches=deeds), insist=False)
    if chatter and not (narrated and insist):
        luck = Random(f"{idea.words} {moment.revision}")
        reply = (not moves and answer.reply) or luck.choice(_REPLIES[likeliest])
        return Suggestions(reply=reply), narrated or (likeliest == "none" and not answer.narrated)
    if not moves:
        otherwise = _NOTHING_FITS if moment.awaits(seat) else _NOT_NOW
        return Suggestions(reply=answer.reply or otherwise, lit=answer.lit), False
    if seat != caller.seat:
        moves = [structs.replace(one, action=Play(to_builtins(one.action), seat=seat)) for one in moves]
    gone = f"There is no {idea.missing} here just now. How about this?" * bool(idea.missing and not narrated)
    return Suggestions(moves=moves[:MOST_SUGGESTIONS], reply=answer.reply or gone, lit=answer.lit), False
