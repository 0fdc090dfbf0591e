"""What the table adds: real dice, undo and rewinding."""

from tabletale.table.local import LocalTable


def at_first_roll(seed=1):
    table = LocalTable("ten-rounds", seed=seed)
    table.act("p1", {"type": "camp", "at": "A6"})
    return table


def play_out(table):
    while not (update := table.update("p1")).outcome:
        table.act("p1", table.hint("p1"))
    return update


def test_real_dice_are_asked_for_by_name_and_a_push_is_paid_for_once():
    table = at_first_roll()
    table.act("p1", {"type": "table.real_dice", "seat": "p1", "on": True})
    table.act("p1", {"type": "roll", "hero": "hero2", "push": True})
    asked = table.update("p1").table.dice
    assert (asked.dice, asked.why) == ([6, 6], "to explore (Osric)")
    table.act("p1", {"type": "table.faces", "faces": [3, 3]})
    update = table.update("p1")
    assert update.view.party[1].tracks[1].value == 2
    assert [die.face for die in update.log[-1].event.roll.dice] == [3, 3]


def test_a_camp_can_be_taken_back():
    table = at_first_roll()
    table.act("p1", {"type": "table.undo"})
    assert table.update("p1").view.prompt.title == "Where do you set out from?"


def test_the_same_trip_sets_no_best_score_once_it_has_been_rewound():
    trips = ((table, play_out(table)) for table in map(at_first_roll, range(10)))
    table, honest = next(trip for trip in trips if trip[1].outcome.won)
    table.act("p1", {"type": "table.rewind", "to": max(line.decision or 0 for line in honest.log)})
    again = play_out(table).outcome
    assert honest.outcome.title == "A new best score"
    assert again.score == honest.outcome.score
    assert again.text.endswith("This trip was rewound, so it sets no best score.")
