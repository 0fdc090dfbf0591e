"""Who is asked what, which rule answers each action, and how play runs on between decisions."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chains import chain
from tabletale.engine.chance import Context
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards import playing
from tabletale.games.pocket_odyssey.fight import basics, spoils, turns
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import EVENTS
from tabletale.games.pocket_odyssey.story import goals, quest, rulings
from tabletale.games.pocket_odyssey.story import storyteller as teller
from tabletale.kit.rulebook import ONLY_WATCHING, Rule, Rulebook, Rules

FOR_EVERYONE: Rules = {
    act.Run: Rule(basics.check_run, basics.run),
    act.Melee: Rule(basics.check_attack, basics.attack),
    act.Fire: Rule(basics.check_attack, basics.attack),
    act.Load: Rule(basics.check_load, basics.load),
    act.Fortify: Rule(basics.check_whole_action, basics.fortify),
    act.EndTurn: Rule(basics.check_turn, basics.end_turn),
    act.Use: Rule(playing.check_use, playing.use),
    act.Vote: Rule(spoils.check_vote, spoils.vote),
}

FOR_PLAYERS: Rules = FOR_EVERYONE | {
    act.KeepBackground: Rule(heroes.check_keep, heroes.keep),
    act.Hone: Rule(heroes.check_hone, heroes.hone),
    act.Raise: Rule(heroes.check_raise, heroes.raise_stat),
    act.Deal: Rule(heroes.check_deal, heroes.deal),
    act.TakeNewb: Rule(heroes.check_newb, heroes.take_newb),
    act.Describe: Rule(heroes.check_describe, heroes.describe),
    act.ProposeItem: Rule(heroes.check_propose_item, heroes.propose_item),
    act.Try: Rule(quest.check_try, quest.try_approach),
    act.HangBack: Rule(quest.check_hang_back, quest.hang_back),
    act.Propose: Rule(rulings.check_propose, rulings.propose),
    act.Argue: Rule(rulings.check_argue, rulings.argue),
    act.RollChallenge: Rule(rulings.check_roll, rulings.roll),
    act.Concede: Rule(basics.check_concede, basics.concede),
}

FOR_THE_STORYTELLER: Rules = FOR_EVERYONE | {
    act.SetAside: Rule(quest.check_set_aside, quest.set_aside),
    act.Tell: Rule(quest.check_tell, quest.tell),
    act.Stage: Rule(quest.check_storytelling, quest.stage),
    act.Onward: Rule(quest.check_storytelling, quest.onward),
    act.Begin: Rule(teller.check_begin, teller.begin),
    act.SetChallenge: Rule(rulings.check_set_challenge, rulings.set_challenge),
    act.Answer: Rule(rulings.check_answer, rulings.answer),
    act.Narrate: Rule(teller.check_narrate, teller.narrate),
    act.KeepNotes: Rule(None, teller.keep_notes),
    act.LayMaps: Rule(teller.check_lay_maps, teller.lay_maps),
    act.Suggest: Rule(teller.check_staging, teller.suggest),
    act.AddBaddy: Rule(teller.check_add_baddy, teller.add_baddy),
    act.MovePiece: Rule(teller.check_move_piece, teller.move_piece),
    act.RemovePiece: Rule(teller.check_baddy, teller.remove_piece),
    act.PartFromGear: Rule(teller.check_part, teller.part_from_gear),
    act.SetStatus: Rule(teller.check_piece, teller.set_status),
    act.EditBaddy: Rule(teller.check_baddy, teller.edit_baddy),
    act.EditHero: Rule(teller.check_hero, teller.edit_hero),
    act.GiveEdge: Rule(teller.check_hero, teller.give_edge),
    act.GiveCard: Rule(teller.check_give_card, teller.give_card),
    act.Rest: Rule(teller.check_hero, teller.rest),
    act.HandTurn: Rule(teller.check_hand_turn, teller.hand_turn),
    act.CallOff: Rule(teller.check_call_off, teller.call_off),
    act.EndFight: Rule(teller.check_fighting, teller.end_fight),
    act.EndQuest: Rule(None, teller.end_quest),
    act.Delegate: Rule(None, teller.delegate),
}

RULEBOOK = Rulebook(FOR_PLAYERS, FOR_THE_STORYTELLER, "a hero", "the Storyteller")

UNHURRIED = ("story", "watch")
"""The questions that hold nobody up."""


def check(scene: Scene, seat: Seat, action: act.AnyAction) -> Refusal | None:
    if scene.state.phase == "over":
        return Refusal("This quest is over.")
    if seat != GM and seat not in scene.state.heroes:
        return ONLY_WATCHING
    return RULEBOOK.check(scene, seat, action)


def apply(scene: Scene, seat: Seat, action: act.AnyAction, ctx: Context) -> None:
    scene.state.beat += 1
    if seat != GM:
        scene.state.spotlight = seat
    RULEBOOK.apply(scene, seat, action, ctx)


def settle(scene: Scene, ctx: Context) -> None:
    state = scene.state
    goals.judge(scene, ctx)
    for _ in chain():
        if state.phase != "fight" or state.challenge or not turns.run_on(scene, ctx):
            break
    if state.phase == "spoils":
        spoils.run_on(scene, ctx)
    if state.phase == "making" and len(state.quests) == EVENTS and len(scene.party) == len(state.heroes):
        quest.next_event(scene, ctx)
    goals.judge(scene, ctx)


def question(scene: Scene, seat: Seat) -> str | None:
    state = scene.state
    if state.phase == "over":
        return None
    if seat == GM:
        return _storytellers_question(scene)
    hero = state.heroes.get(seat)
    if hero is None:
        return None
    if state.challenge and state.challenge.hero == seat:
        return None if any(request.kind == "skill" for request in state.requests) else "challenge"
    if not state.requests and not state.challenge and (turn := _turn(scene, seat)):
        return turn
    if step := heroes.pending(scene, hero):
        return f"{step}:{hero.points + hero.spare_uses}"
    if spoils.ballot(scene, seat):
        return "vote"
    if quest.may_try(scene, seat):
        return f"approach:{state.event.number}"
    if state.phase == "event" and state.human:
        return "story"
    return "watch" if hero.on_map else None


def _storytellers_question(scene: Scene) -> str | None:
    state = scene.state
    if state.requests:
        return f"ruling:{state.requests[0].kind}:{state.requests[0].hero}"
    if state.challenge:
        return None
    if len(state.quests) > EVENTS:
        return "quests"
    if state.phase == "event":
        waiting = any(quest.may_try(scene, seat) for seat in state.heroes)
        return "story" if waiting else f"event:{state.event.number}:{state.event.told}:{state.event.fought}"
    if state.phase == "staging":
        return "staging"
    return _turn(scene, GM) or ("tie" if spoils.ballot(scene, GM) else None)


def _turn(scene: Scene, seat: Seat) -> str | None:
    fight = scene.state.fight
    if fight and fight.turn and scene.mover(seat):
        return f"turn:{fight.turn.figure}:{fight.round}:{bool(fight.turn.walked)}"
    return None


def waits_for(scene: Scene, seat: Seat) -> bool:
    """A fight does not wait for the player who is making the next hero (PO-33)."""
    asked = question(scene, seat)
    if asked is None or asked in UNHURRIED:
        return False
    return not scene.state.fight or asked.startswith(("turn", "challenge", "ruling", "staging"))
