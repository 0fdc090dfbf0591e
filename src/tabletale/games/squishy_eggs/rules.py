"""Who is asked what, which rule answers each action, and how play runs on between decisions."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chains import chain
from tabletale.engine.chance import Context
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import actions as act
from tabletale.games.squishy_eggs import (
    combat,
    ideas,
    items,
    monsters,
    movement,
    party,
    sections,
    staging,
    story,
    trials,
    turns,
)
from tabletale.games.squishy_eggs import dungeon_master as dm
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import ACTIONS_A_TURN, Figure, Hero, Monster, Request, State
from tabletale.kit.rulebook import ONLY_WATCHING, Rule, Rulebook, Rules
from tabletale.kit.squares import Grid

FOR_EVERYONE: Rules = {
    act.Move: Rule(movement.check_move, movement.move),
    act.Try: Rule(ideas.check_try, ideas.try_idea),
    act.EndTurn: Rule(turns.check_end_turn, turns.end_turn),
}

FOR_PLAYERS: Rules = FOR_EVERYONE | {
    act.Attack: Rule(combat.check_attack, combat.attack),
    act.Revive: Rule(combat.check_revive, combat.revive),
    act.Use: Rule(items.check_use, items.use),
    act.Give: Rule(items.check_give, items.give),
    act.Buy: Rule(items.check_buy, items.buy),
    act.Sell: Rule(items.check_sell, items.sell),
    act.RollTest: Rule(trials.check_roll, trials.roll),
    act.Tiptoe: Rule(sections.check_tiptoe, sections.tiptoe),
    act.GoAndSee: Rule(movement.check_go_and_see, movement.go_and_see),
    act.MakeHero: Rule(party.check_make_hero, party.make_hero),
}

FOR_THE_DM: Rules = FOR_EVERYONE | {
    act.Strike: Rule(monsters.check_strike, monsters.strike),
    act.MoveOn: Rule(dm.check_move_on, dm.move_on),
    act.Approve: Rule(items.check_approve, items.approve),
    act.CallTest: Rule(dm.check_call_test, dm.call_test),
    act.InventTest: Rule(dm.check_invent_test, dm.invent_test),
    act.CancelTest: Rule(dm.check_cancel_test, dm.cancel_test),
    act.HandTurn: Rule(dm.check_hand_turn, dm.hand_turn),
    act.FreeAction: Rule(dm.check_in_fight, dm.free_action),
    act.EndFight: Rule(dm.check_in_fight, dm.end_fight),
    act.HouseRules: Rule(None, dm.house_rules),
    act.ChangeGold: Rule(None, dm.change_gold),
    act.AddItem: Rule(dm.check_add_item, dm.add_item),
    act.RemoveItem: Rule(dm.check_remove_item, dm.remove_item),
    act.InventItem: Rule(dm.check_invent_item, dm.invent_item),
    act.EditHero: Rule(dm.check_edit_hero, dm.edit_hero),
    act.GoTo: Rule(dm.check_go_to, dm.go_to),
    act.BlankMap: Rule(dm.check_blank_map, dm.blank_map),
    act.AddMonster: Rule(staging.check_add_monster, staging.add_monster),
    act.InventMonster: Rule(staging.check_invent_monster, staging.invent_monster),
    act.AddSprite: Rule(staging.check_add_sprite, staging.add_sprite),
    act.MovePiece: Rule(staging.check_move_piece, staging.move_piece),
    act.RemovePiece: Rule(staging.check_remove_piece, staging.remove_piece),
    act.HidePiece: Rule(staging.check_hide_piece, staging.hide_piece),
    act.Befriend: Rule(staging.check_befriend, staging.befriend),
    act.EditMonster: Rule(staging.check_edit_monster, staging.edit_monster),
}

RULEBOOK = Rulebook(FOR_PLAYERS, FOR_THE_DM, "an adventurer", "the dungeon master")


def check(scene: Scene, seat: Seat, action: act.AnyAction) -> Refusal | None:
    if scene.state.ending is not None:
        return Refusal("This chapter is over.")
    if seat != GM and seat not in scene.state.heroes:
        return ONLY_WATCHING
    return RULEBOOK.check(scene, seat, action)


def apply(scene: Scene, seat: Seat, action: act.AnyAction, ctx: Context) -> None:
    state = scene.state
    if seat != GM and state.turn is None:
        state.spotlight = seat
        if state.trial is None:
            state.next_to_choose = None
    RULEBOOK.apply(scene, seat, action, ctx)


def settle(scene: Scene, ctx: Context) -> None:
    for _ in chain():
        if scene.state.ending is not None:
            return
        if scene.wiped_out:
            sections.wake(scene, ctx)
        turns.keep_time(scene, ctx)
        if trials.still_waiting(scene):
            return
        if not (fighting := scene.fighting):
            combat.help_up_the_fallen(scene, ctx)
        if story.read_on(scene, ctx):
            continue
        if not fighting or not turns.pass_the_turn(scene, ctx):
            return


def monsters_turn(state: State) -> bool:
    return state.turn is not None and state.turn.figure not in state.heroes and state.trial is None


def question(state: State, seat: Seat) -> str | None:
    if state.ending is not None:
        return None
    if state.trial:
        return f"test:{state.beat}" if seat in state.trial.waiting else None
    turn = state.turn
    if seat != GM:
        if turn:
            return f"turn:{state.round}" if turn.figure == seat else None
        return f"explore:{state.beat}" if seat in state.heroes else None
    if turn and turn.figure not in state.heroes:
        return f"monster:{turn.figure}:{state.round}"
    if state.requests:
        return f"approve:{state.requests[0].hero}:{state.requests[0].item}"
    return f"guide:{state.beat}" if state.human_dm else None


def waits_for(state: State, seat: Seat) -> bool:
    """Exploring waits for no player in particular, and an adventurer's turn not for the dungeon master."""
    asked = question(state, seat)
    if asked is None or asked.startswith("explore"):
        return False
    return not (asked.startswith("guide") and state.turn)


def legal_actions(scene: Scene, seat: Seat) -> list[act.AnyAction]:
    state = scene.state
    if question(state, seat) is None:
        return []
    if state.trial:
        return [act.RollTest()]
    if figure := scene.mover(seat):
        grid = scene.grid
        if isinstance(figure, Hero):
            return [*_steps(scene, grid, figure), *_deeds(scene, grid, figure), *_dealings(scene, figure)]
        return [*_steps(scene, grid, figure), *_strikes(scene, grid, figure)]
    answers = [act.Approve(one.hero, one.item, yes) for one in state.requests[:1] for yes in (True, False)]
    others: list[act.AnyAction] = [*answers, act.MoveOn()]
    return [*(one for one in others if check(scene, seat, one) is None), *ideas.tries(scene, seat)]


def _steps(scene: Scene, grid: Grid, figure: Figure) -> list[act.AnyAction]:
    squares = movement.destinations(scene, grid, figure, movement.steps_allowed(scene, figure))
    if scene.state.turn is None:
        return grid.each(movement.nearby(grid, figure.at, squares), act.Move)
    return [*grid.each(squares, act.Move), act.EndTurn()]


def _strikes(scene: Scene, grid: Grid, monster: Monster) -> list[act.Strike]:
    if not monsters.may_strike(scene, monster):
        return []
    attacks = enumerate(monster.sheet.attacks)
    return [act.Strike(n, at) for n, attack in attacks for at in monsters.aims(scene, grid, monster, attack)]


def _deeds(scene: Scene, grid: Grid, hero: Hero) -> list[act.AnyAction]:
    found: list[act.AnyAction] = [*ideas.tries(scene, hero.id)]
    fighting = scene.fighting
    if fighting and sections.may_tiptoe(scene):
        found.append(act.Tiptoe())
    if not turns.can_pay(scene):
        return found
    carried = hero.items
    for key, item in carried.items() if fighting else ():
        for at in combat.aims(scene, grid, hero, item, hero.at) if item.damage else ():
            found.append(act.Attack(key, at))
    if beside := items.within_arms_reach(scene, grid, hero):
        found += [act.Give(item, friend.id) for item in items.spare(hero) for friend in beside]
        for friend in beside:
            if not friend.health and turns.can_pay(scene, ACTIONS_A_TURN):
                found.append(act.Revive(friend.id))
    for key, item in carried.items():
        if item.usable and items.would_help(scene, hero, item):
            found.append(act.Use(key))
    return found


def _dealings(scene: Scene, hero: Hero) -> list[act.AnyAction]:
    if not scene.section.store:
        return []
    state = scene.state
    found: list[act.AnyAction] = []
    for item, price in scene.pack.chapter.store.wares.items():
        if price <= state.gold and Request(hero.id, item) not in state.requests:
            found.append(act.Buy(item))
    return [*found, *map(act.Sell, items.for_sale(scene, hero))]
