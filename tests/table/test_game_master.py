import pytest

from tabletale.table.errors import IllegalError


@pytest.fixture
def table(home):
    return home.in_play(gm="human")


def test_the_game_master_is_offered_the_acting_seats_moves(table):
    seen = table.see("gm")
    offers = {offer["label"]: offer for offer in seen.offers}
    walk = offers["Walk"]
    assert (walk["kind"], walk["action"]["seat"], walk["action"]["action"]["type"]) == ("tool", "p1", "walk")
    assert [(each["key"], each["default"]) for each in offers["Dress"]["fields"]] == [("action.name", "Pip")]
    assert (seen.attempts[0]["action"]["type"], seen.verbs[0].id) == ("table.play", "walk")
    assert list(offers).index("Walk") < list(offers).index("Set")

    prompt = table.see("p1").prompt
    table.send("gm", walk["action"])
    assert table.log() == ["Pip walks to 1."]
    assert table.see("p1").prompt > prompt


def test_only_the_game_master_is_told_that_a_refusal_can_be_waived(table):
    far = {"type": "walk", "at": 9}
    player, master = (
        table.preview("p1", "walk", at=9),
        table.preview("gm", "table.play", seat="p1", action=far),
    )
    assert (player.refusal, player.waivable, player.title) == ("That is too far.", False, "")
    assert (master.refusal, master.waivable, master.title) == ("That is too far.", True, "Walk")
    assert table.see("p1").revision == 2

    table.do("gm", "table.play", seat="p1", action=far, waive=True)
    assert table.log() == ["Pip walks to 9.", "Cat allowed it, just this once."]


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        ("p2", {"type": "table.play", "seat": "p1", "action": {"type": "nap"}}, "play for someone else"),
        ("p1", {"type": "table.play", "waive": True, "action": {"type": "walk", "at": 9}}, "bend the rules"),
        ("gm", {"type": "table.play", "seat": "p2", "waive": True, "action": {"type": "nap"}}, "Not now"),
        ("gm", {"type": "table.play", "seat": "p7", "action": {"type": "nap"}}, "Nobody is sitting"),
        ("p1", {"type": "table.set_dice"}, "Only the game master"),
        ("gm", {"type": "table.set_dice"}, "rolled no dice"),
        ("p1", {"type": "table.show", "art": "🐉"}, "Only the game master"),
        ("gm", {"type": "table.show", "art": "https://example.org/a.png"}, "Pick a picture"),
        ("gm", {"type": "table.show", "art": "🐉", "caption": "a" * 121}, "up to 120"),
        ("p1", {"type": "table.real_dice", "seat": "p2", "on": True}, "your own seat"),
        ("gm", {"type": "table.away", "seat": "gm", "on": True}, "cannot step away"),
        ("p1", {"type": "table.faces", "faces": [1]}, "Nobody is being asked"),
    ],
)
def test_powers_have_limits(table, seat, action, reason):
    with pytest.raises(IllegalError, match=reason):
        table.send(seat, action)


def test_setting_a_die_applies_the_move_again(table, home):
    decision = table.do("gm", "table.play", seat="p1", action={"type": "reach"}, real_dice=True)
    table.do("gm", "table.faces", faces=[15])
    table.do("gm", "table.faces", faces=[1, 1])
    home.restart()
    table.do("gm", "table.set_dice", faces=[6, 6])
    assert table.count() == 12
    assert table.log() == ["The dice were changed.", "Pip reaches up.", "Reached 15.", "Grabbed 12."]

    table.do("gm", "table.rewind", to=decision)
    assert table.count() == 0


def test_rolling_again_gives_fresh_luck_each_time(table):
    table.do("p1", "nap")
    woke = set()
    for _ in range(12):
        table.do("gm", "table.set_dice")
        woke.add(table.log()[-1])
    assert len(woke) > 2


def test_rolling_real_dice_again_asks_for_them_again(table):
    table.do("gm", "table.real_dice", seat="p1", on=True)
    table.do("p1", "nap")
    table.do("p1", "table.faces", faces=[1])
    table.do("gm", "table.set_dice")
    assert table.offered("p1") == ["table.faces", "table.roll_for_me"]
    table.do("p1", "table.faces", faces=[4])
    assert table.log() == ["The dice are rolled again.", "Pip naps.", "Woke with 4."]


def test_with_no_game_master_the_host_may_set_a_bots_roll(home):
    table = home.in_play(players=1)
    table.do("p1", "end_turn")
    assert "table.set_dice" not in table.offered("p1")
    table.do("p1", "table.set_dice", faces=[6], host=True)
    assert table.log() == ["The dice were changed.", "The cat pounces.", "Pip dodges with 6."]


def test_dice_cannot_be_set_once_someone_has_moved_on(table):
    table.do("p1", "nap")
    table.do("p1", "walk", at=1)
    assert "table.set_dice" not in table.offered("gm")


def test_a_picture_is_shown_to_all_and_put_away(table):
    table.do("gm", "table.show", art="🐉", caption="Look out!")
    assert table.see("screen").table.showing.caption == "Look out!"
    table.do("gm", "table.show")
    assert table.see("screen").table.showing is None


def test_a_picture_must_have_been_uploaded_to_this_campaign(table, home):
    art = table.table.campaign.add_picture(b"a drawing")
    table.do("p1", "dress", name="Pip", art=art)
    stranger = home.lay(gm="human")
    dress = {"type": "dress", "name": "Pip", "art": art}
    for seat, action in (("p1", dress), ("gm", {"type": "table.play", "seat": "p1", "action": dress})):
        with pytest.raises(IllegalError, match="not at this table"):
            stranger.send(seat, action)
