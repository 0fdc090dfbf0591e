"""From a player's words or pictures to the moves that fit them, the best first."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from msgspec.structs import replace

from tabletale.engine.ideas import (
    FITS,
    MOST_SUGGESTIONS,
    ON_SOMEONE,
    PICTURES,
    Approach,
    Gist,
    Idea,
    IdeaPrompt,
    Suggestion,
    Suggestions,
    Thing,
    Verb,
)
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards import aiming, using, wording
from tabletale.games.pocket_odyssey.content import TargetKind
from tabletale.games.pocket_odyssey.fight import basics, movement, statuses
from tabletale.games.pocket_odyssey.ideas import judging, targets
from tabletale.games.pocket_odyssey.ideas.moves import Declare, Improvise, Plain, check_moment
from tabletale.games.pocket_odyssey.ideas.targets import Target
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Hero
from tabletale.games.pocket_odyssey.story import approaches, challenges, quest, rulings
from tabletale.kit.words import capital

_HINTED, _SURE = 0.45, 0.8
"""The fits above which one of a quest card's approaches is the second move, and the first."""
_WHOLE_NAME, _SAME_WORD = 0.6, 0.8
"""The fits above which a card was called by its name, and a word was said and not only one like it."""
_ITS_NOUN = 0.7
"""The weight from which the item was named, and not only a word like its name."""
_LIKELY = 0.1
"""The least weight for which another approach than the likeliest gets a move."""
_USUAL: dict[Approach, tuple[TargetKind, ...]] = {
    "sneak": ("terrain", "self", "place", "baddy", "someone"),
    "athletics": ("terrain", "self", "place", "something", "baddy"),
    "search": ("self", "place", "baddy", "someone", "something"),
    "build": ("self", "place", "baddy", "something"),
    "help": ("friend", "place", "ally", "someone", "baddy", "self"),
    "force": ("baddy", "something", "someone", "terrain"),
}
"""What an approach is done to when nothing is named, the likeliest first. Any other is done to `_ANYBODY`."""
_ANYBODY: tuple[TargetKind, ...] = ("baddy", "someone", "place")
_SOCIAL: dict[Approach, float] = {"talk": 0.6, "befriend": 0.6, "give": 0, "scare": 0, "perform": 0}
_ALIVE: tuple[TargetKind, ...] = ("baddy", "someone", "friend", "ally")
_PLAIN = Gist()
_ARGUING = re.compile(r"(?i)\b(?:with|use|using|because)\b")
_SHOOTING = ("shoot", "fire", "arrow", "bow", "gun", "aim", "blast", "load")


def _thinker(scene: Scene, seat: Seat) -> Hero | None:
    hero = scene.state.heroes.get(seat)
    at_play = hero and hero.made and (hero.on_map if scene.state.fight else scene.state.phase == "event")
    return hero if at_play and (scene.pack.ideas or scene.state.human) else None


def prompt(scene: Scene, seat: Seat) -> IdeaPrompt | None:
    if (hero := _thinker(scene, seat)) is None:
        return None
    on = [*targets.all_for(scene, hero), *judging.aids(scene, hero)]
    return IdeaPrompt(f"What does {hero.name} try? Anything goes!", on=on)


def things(scene: Scene, seat: Seat) -> list[Thing]:
    if (hero := _thinker(scene, seat)) is None:
        return []
    found = [_thing(scene, target) for target in targets.all_for(scene, hero).values()]
    return found + [
        Thing(key, aid.name, kind="item", art=aid.art) for key, aid in judging.aids(scene, hero).items()
    ]


def _thing(scene: Scene, target: Target) -> Thing:
    name, size = target.name.removeprefix("the "), scene.level_of(target.figure) if target.figure else 0
    thing = Thing(
        target.id,
        capital(name),
        words=target.called,
        kind="scenery",
        size=size,
        distance=target.distance,
        art=target.art,
    )
    match target.kind:
        case "baddy":
            return replace(thing, kind="foe")
        case "friend" | "ally":
            return replace(thing, kind="friend")
        case "self" | "place":
            return replace(thing, kind="self")
    return replace(thing, kind="character") if target.kind == "someone" else thing


def suggest(scene: Scene, seat: Seat, idea: Idea) -> Suggestions:
    if (hero := _thinker(scene, seat)) is None:
        return Suggestions()
    if refusal := check_moment(scene, seat):
        return Suggestions(reply=refusal.reason)
    if (scene.fighting and scene.held_up) or (scene.state.challenge and scene.challenge.hero == seat):
        return Suggestions(reply="Hold that thought! The Storyteller has something else to settle first.")
    return _Suggester(scene, hero, idea).answer()


def _is_the_deed(gist: Gist, phrases: list[str], same_approach: bool) -> bool:
    """One word in common is not enough: to lift the bride's veil is not to swap her for the cake."""
    written = " ".join(phrases).lower()
    same_verb, same_thing = gist.deed[:4] in written, gist.thing.rpartition(" ")[2][:4] in written
    return same_thing and (same_verb or (same_approach and bool(gist.thing) and gist.verb != "other"))


class _Suggester:
    def __init__(self, scene: Scene, hero: Hero, idea: Idea) -> None:
        self.scene, self.hero, self.idea, self.words = scene, hero, idea, idea.words
        self.targets, self.aids = targets.all_for(scene, hero), judging.aids(scene, hero)
        # "I want to be friends" is not about a friend.
        least = 0.7 if next(iter(idea.approaches)) == "befriend" else FITS
        self.named = {key: weight for key, weight in idea.things.items() if weight >= least}
        if idea.at == "nobody":
            self.named = {key: weight for key, weight in self.named.items() if not self._is_alive(key)}
        elif idea.at == "someone" and not any(map(self._is_alive, self.named)):
            foes = [one for one in self.targets.values() if one.kind in ("baddy", "someone")]
            self.named |= {max(foes, key=self._limelight).id: FITS} if foes else {}
        # One word of a card's name is not enough, or every rock would be an argument for Read the Rock.
        spoken = idea.match({key: [aid.name] for key, aid in self.aids.items()}) if idea.words else {}
        argued = [
            key for key, weight in self.named.items() if weight >= (_ITS_NOUN if key == judging.ITEM else 1)
        ]
        argued += [key for key, fit in spoken.items() if fit > _WHOLE_NAME]
        self.aid = next((key for key in argued if key in self.aids), "")
        phrases = {key: ploy.words for key, ploy in scene.pack.ideas.items() if ploy.words}
        self.said = (
            {key for key, fit in idea.match(phrases).items() if fit > _SAME_WORD} if idea.words else set()
        )

    def _limelight(self, foe: Target) -> tuple[bool, bool, int]:
        """Whom "him" most likely means: one that is half named, the villain, or the biggest."""
        is_villain = isinstance(foe.figure, Baddy) and foe.figure.kind == self.scene.villain.baddy
        return foe.id in self.idea.things, is_villain, self.scene.level_of(foe.figure) if foe.figure else 0

    def _is_alive(self, key: str) -> bool:
        return key in self.targets and self.targets[key].kind in _ALIVE

    def answer(self) -> Suggestions:
        """The likeliest approach leads, then other readings of the words, then other ways to go about it."""
        first, *others = self._approaches()
        best = chain(
            self._prepared(first, leading=True),
            self._card(first),
            self._as_said(first),
            self._moves(first),
        )
        seconds = chain(
            self._prepared(first, leading=False), *(islice(self._moves(one), 1) for one in others)
        )
        moves: dict[object, Suggestion] = {}
        for move in chain(islice(best, 1), seconds, best, self._ask(first)):
            action = move.action
            moves.setdefault(
                (action.ploy, action.target, action.aid) if isinstance(action, Improvise) else move.label,
                move,
            )
            if len(moves) == MOST_SUGGESTIONS:
                break
        reply = self._objection(next(iter(moves.values()), None))
        return Suggestions(moves=list(moves.values()), reply=reply, lit=self._named_cards())

    def _approaches(self) -> list[Approach]:
        deeds = {one: weight for one, weight in self.idea.approaches.items() if one in PICTURES}
        if not self.words and max(deeds.values()) < 1:
            return self._for_a_tapped_thing()
        by_word = [self.scene.pack.ideas[key].approaches[0] for key in sorted(self.said)]
        likely = [one for one in deeds if deeds[one] >= _LIKELY]
        knack = self.aids[self.aid].knack if self.aid else None
        by_aid = [approaches.APPROACH_OF[knack]] if knack else []
        return list(dict.fromkeys([self.idea.approach, *by_word, *by_aid, *likely]))

    def _for_a_tapped_thing(self) -> list[Approach]:
        target = next((self.targets[key] for key in self.named if key in self.targets), None)
        ploys = [ploy for ploy in self.scene.pack.ideas.values() if not target or targets.suits(ploy, target)]
        if self.aid:
            ploys.sort(key=lambda ploy: self.aids[self.aid].knack != ploy.knacks[0])
        return list(dict.fromkeys([*(ploy.approaches[0] for ploy in ploys), "search"]))

    def _objection(self, move: Suggestion | None) -> str:
        """An argument that does not count costs nothing, and the player is told."""
        if not (self.aid and move and isinstance(move.action, Improvise) and not move.action.aid):
            return ""
        name = self.aids[self.aid].name
        meant = self.aid == judging.ITEM or not self.words or name.casefold() in self.words.casefold()
        # To play one's fiddle, or to dig, is a deed, and no argument for the Tiny Fiddle or for Dig.
        gist, noun = self.idea.gist, name.casefold().rpartition(" ")[2]
        is_the_deed = noun in (gist.thing.rpartition(" ")[2], gist.deed.partition(" ")[0])
        if move.chance == 1 or not meant or (is_the_deed and not _ARGUING.search(self.words)):
            return ""
        if self.hero.on_map and self.aid in self.hero.argued:
            return f"{name} has helped once in this fight already. Try it without?"
        return f"The Storyteller cannot see how {name} would help. Try it without?"

    def _prepared(self, approach: Approach, *, leading: bool) -> Iterator[Suggestion]:
        """One of the quest card's own approaches, if the words are its words."""
        scene, hero = self.scene, self.hero
        names = {str(n): [quest.fill(scene, one.name), *one.words] for n, one in scene.approaches.items()}
        fitting = self.idea.match(names) if self.words and hero.id in scene.trying else {}
        for key in islice((key for key, fit in fitting.items() if fit > _HINTED), 1):
            usual = approach in ("give", approaches.APPROACH_OF[scene.approaches[int(key)].knack])
            if leading != (fitting[key] > _SURE and _is_the_deed(self.idea.gist, names[key], usual)):
                return
            one = scene.approaches[int(key)]
            power = self.aid if self.aid in approaches.helpful_powers(scene, hero, one) else ""
            action = approaches.Try(int(key), power=power, words=self.words)
            odds = action.odds(scene, hero)
            effect = approaches.promise(scene, hero, one)
            move = Suggestion(
                approach, names[key][0], one.art, action, chance=odds.chance, effect=effect, die=odds.die
            )
            move.effect = f"{move.effect} {odds.explained}".strip()
            move.test = "No roll" if odds.need == challenges.CERTAIN else one.difficulty.capitalize()
            yield move

    def _named_cards(self) -> list[str]:
        # One word of its name will do only in "I use the anvil", or every "over" would be Oi! Over Here!
        least = _SAME_WORD if self.idea.gist.deed.partition(" ")[0] in ("", "use", "cast", "play") else 0.99
        cards = {
            key: [card.name] for key, card in using.usable(self.scene, self.hero.id) if "stunt:" not in key
        }
        spoken = (
            [key for key, fit in self.idea.match(cards).items() if fit > _WHOLE_NAME] if self.words else []
        )
        named = [
            key
            for key in (*spoken, *self.named)
            if key in cards and (key in spoken or self.named[key] > least)
        ]
        if any(self.targets[key].kind == "baddy" for key in self.named if key in self.targets):
            named = [key for key in named if self.scene.pack.cards[key].aim != "friend"]
        return named[:1]

    def _card(self, approach: Approach) -> Iterator[Suggestion]:
        """A card that is named in a fight is first of all played as it is written."""
        scene, hero, cards = self.scene, self.hero, self.scene.pack.cards
        for key in self._named_cards():
            uses = [
                using.Use(key, target=target, at=at) for target, at in aiming.aims(scene, hero, cards[key])
            ]
            for use in sorted(uses, key=lambda use: (use.target not in self.named, -use.worth(scene, hero)))[
                :1
            ]:
                target = self.targets.get(use.target, self.targets[hero.id])
                move = self._declare(
                    use, approach, target, f"Use {cards[key].name}", wording.art_of(cards[key])
                )
                move.effect = wording.rule(scene.pack, key)
                yield move

    def _as_said(self, approach: Approach) -> Iterator[Suggestion]:
        """The first move for a deed that is put in words, labelled with those words."""
        gist = self.idea.gist
        for key, target in self._readings(approach) if self.words else ():
            if move := next(self._attempts(approach, key, target, gist), None):
                if isinstance(move.action, Improvise):
                    whom = target.name if target.kind in _ALIVE else ""
                    move.label, move.is_own = self.idea.label(whom) or move.label, gist.is_alone
                yield move
                return

    def _readings(self, approach: Approach) -> Iterator[tuple[str, Target]]:
        """An idea that was spelt out, then the verb's, then the approach's, and last the one for anything."""
        verb = self.idea.gist.verb
        usual = [pair for pair in self._ranked(approach) if self._may_be_meant(approach, pair[1])]
        spelt_out = [pair for pair in usual[:1] if pair[0] in self.said and pair[1].id in self.named]
        yield from spelt_out
        if approach != "attack" or verb or self.idea.at == "nobody" or not self.scene.fighting:
            yield from self._for_verb(verb) if verb != "other" else ()
            yield from usual
            yield from self._for_verb("other")

    def _may_be_meant(self, approach: Approach, target: Target) -> bool:
        at, verb = self.idea.at, self.idea.gist.verb
        if at != "nobody":
            return target.kind in _ALIVE or not (at and (verb or approach == "force"))
        if target.id in self.named:
            return verb in (None, "other", *ON_SOMEONE)
        is_usual = not verb or (verb == "other" and approach in ("search", "sneak", "athletics", "flee"))
        return is_usual and target.figure is self.hero

    def _for_verb(self, verb: Verb | None) -> list[tuple[str, Target]]:
        """On what was named, or else on the nearest baddy or on nothing, as the verb is."""
        alone = self.idea.at == "nobody" or (verb == "other" and not self.idea.at)
        named = [self.targets[key] for key in self.named if key in self.targets]
        ordered = [one for one in named if (one.kind in _ALIVE) != alone]
        if alone or not ordered:
            kinds = ("self", "place") if alone else ("baddy", "someone")
            ordered += [one for one in self.targets.values() if one.kind in kinds]
        ploys = {key: ploy for key, ploy in self.scene.pack.ideas.items() if verb in ploy.verbs}
        return [(key, one) for one in ordered for key, ploy in ploys.items() if targets.suits(ploy, one)]

    def _ranked(self, approach: Approach) -> list[tuple[str, Target]]:
        return sorted(self._candidates(approach), key=lambda pair: -self._fitness(approach, *pair))

    def _moves(self, approach: Approach) -> Iterator[Suggestion]:
        ranked = self._ranked(approach)
        first = ranked[0] if ranked else None
        if approach == "attack" and self.scene.fighting:
            # Something thrown, or done to the scenery, is a challenge. Any other attack is the usual kind.
            if first and (first[0] in self.said or (first[1].kind != "baddy" and first[1].id in self.named)):
                yield from islice(self._attempts(approach, *first), 1)
            yield from self._attacks()
        for key, target in ranked:
            yield from self._attempts(approach, key, target)

    def _candidates(self, approach: Approach) -> Iterator[tuple[str, Target]]:
        """Each idea of this approach, on whatever was named or else on the nearest thing that will do."""
        ordered = sorted(self.targets.values(), key=lambda target: -self.named.get(target.id, 0))
        for key, ploy in self.scene.pack.ideas.items():
            target = next((target for target in ordered if targets.suits(ploy, target)), None)
            if target and approach in ploy.approaches:
                own = approach == ploy.approaches[0]
                usual = own and ploy.at in _USUAL.get(approach, _ANYBODY)
                if usual or key in self.said or (target.id in self.named and (own or not ploy.words)):
                    yield key, target

    def _fitness(self, approach: Approach, key: str, target: Target) -> float:
        """What was named counts most, and then a word that belongs to the idea."""
        scene, ploy, usual = self.scene, self.scene.pack.ideas[key], _USUAL.get(approach, _ANYBODY)
        named, own = 2 * self.named.get(target.id, 0), ploy.approaches[0] == approach
        if self.words and ploy.at in ("terrain", "something") and approach in _SOCIAL:
            # Scenery in such a sentence is mostly where it happens, and not whom it is for.
            named *= _SOCIAL[approach]
        said = (2.2 if own else 1.2) * (key in self.said)
        place = usual.index(target.kind) if target.kind in usual else len(usual)
        # Nobody crosses the map for a wall that they never mentioned, or bandages the healthy.
        remote = not named and not targets.reaches(scene, self.hero, ploy, target, moves=1)
        beyond = not targets.reaches(scene, self.hero, ploy, target)
        heals = any(effect.do in ("heal", "mend") for effect in ploy.effects)
        needless = heals and not statuses.can_heal(scene, target.figure or self.hero, wound=True)
        return named + said - 0.1 * place - 0.3 * (not own) - remote - 0.5 * (needless or beyond)

    def _attempts(
        self, approach: Approach, key: str, target: Target, gist: Gist = _PLAIN
    ) -> Iterator[Suggestion]:
        """The idea as it stands, and then with the best argument that there is for it."""
        scene, hero, ploy = self.scene, self.hero, self.scene.pack.ideas[key]
        if not targets.reaches(scene, hero, ploy, target):
            yield from self._dash(approach, target) if target.id in self.named else ()
            return
        fitting = [one for one, aid in self.aids.items() if judging.fits(hero, ploy, one, aid)]
        fitting *= not (ploy.difficulty == "normal" and targets.reaches(scene, hero, ploy, target, moves=1))
        plain = self._improvise(
            approach,
            Improvise(key, target.id, words=self.words, aid=self.aid * (self.aid in fitting), gist=gist),
        )
        yield plain
        argued = [
            (self._improvise(approach, Improvise(key, target.id, words=self.words, aid=one, gist=gist)), one)
            for one in fitting
        ]
        for move, aid in sorted(argued, key=lambda pair: scene.deck(pair[1]) == "power"):
            if (move.chance or 0) > (plain.chance or 0):
                move.label, move.art = f"{move.label}, with {self.aids[aid].name}", self.aids[aid].art
                yield move
                return

    def _improvise(self, approach: Approach, action: Improvise) -> Suggestion:
        scene, hero = self.scene, self.hero
        ploy, target = scene.pack.ideas[action.ploy], self.targets[action.target]
        ruling = judging.rule(scene, hero, action.ploy, target, self.words, action.aid, action.gist)
        odds = challenges.as_ruled(hero, ruling)
        move = Suggestion(approach, ruling.what, ploy.art, action, chance=odds.chance, target=target.id)
        move.effect, move.die = judging.promise(scene, hero, ploy, target), odds.die * (not scene.state.human)
        move.effect += " It spends one use of the power." * (scene.deck(action.aid) == "power")
        move.effect += " You are wounded: if it stays, it can kill you." * judging.provokes(hero, ploy)
        move.effect = f"{move.effect} {odds.explained}".strip()
        move.test = "No roll" if odds.need == challenges.CERTAIN else ruling.difficulty.capitalize()
        return move

    def _attacks(self) -> Iterator[Suggestion]:
        """On the baddy that was named, or else on the nearest."""
        hero = self.hero
        foes = [target for target in self.targets.values() if isinstance(target.figure, Baddy)]
        heard = self.idea.match({"shot": [*_SHOOTING, hero.gear["ranged"]]}) if self.words else {}
        shot = heard.get("shot", 0) >= _SAME_WORD
        for target in sorted(foes, key=lambda target: -self.named.get(target.id, 0))[:1]:
            melee = self._if_legal(basics.Melee(target.id), target, f"Attack {target.name}", "⚔️")
            fire = self._if_legal(basics.Fire(target.id), target, f"Fire at {target.name}", "🏹")
            load = self._if_legal(basics.Load(), target, f"Load, and aim at {target.name}", "🏹")
            if shot:
                yield from chain(fire, load, melee)
            else:
                yield from chain(melee, fire)
            if basics.Melee(target.id).check(self.scene, hero.id):
                yield from self._dash("attack", target)

    def _if_legal(self, deed: Plain, target: Target, label: str, art: str) -> Iterator[Suggestion]:
        if deed.check(self.scene, self.hero.id) is None:
            yield self._declare(deed, "attack", target, label, art)

    def _dash(self, approach: Approach, target: Target) -> Iterator[Suggestion]:
        scene, hero = self.scene, self.hero
        end = movement.towards(scene, hero, targets.spot(target), movement.normal_move(hero))
        if end and (run := basics.Run(end)).check(scene, hero.id) is None:
            move = self._declare(run, approach, target, f"Run to {target.name} first", "👟")
            move.effect = "It is too far off to do from here. Get closer, and then try it."
            move.is_first_step = True
            yield move

    def _declare(self, deed: Plain, approach: Approach, target: Target, label: str, art: str) -> Suggestion:
        action = Declare(deed, approach, target.id, words=self.words)
        move = Suggestion(approach, label, art, action, target=target.id)
        if isinstance(deed, basics.Attack | basics.Load):
            seen = deed.preview(self.scene, self.hero.id)
            move.chance, move.test, move.die = seen.chance, "Attack" * bool(seen.die), seen.die
            move.effect = f"{capital(target.name)} is slain. {seen.text}" if seen.chance else seen.text
        return move

    def _ask(self, approach: Approach) -> Iterator[Suggestion]:
        """A person can rule on what the pack has no idea for."""
        if (action := rulings.Propose(self.words)).check(self.scene, self.hero.id) is None:
            yield Suggestion(approach, "Ask the Storyteller", "🧙", action, effect="They say how hard it is.")
