import pytest

from tabletale import packs
from tabletale.engine.registry import find_game, games
from tabletale.lab.numbers import AddressError, find_number, numbers, with_number


def content_of(game_type):
    return packs.load(game_type, packs.find_adventure(game_type, None).files)


FEN = content_of(find_game("ten-rounds"))


@pytest.mark.parametrize("game_type", games().values(), ids=games())
def test_a_listed_number_can_be_set_to_itself(game_type):
    content = content_of(game_type)
    listed = list(numbers(content))
    assert len(listed) > 50
    for number in listed[:: len(listed) // 12]:
        assert number in numbers(with_number(content, number.address, number.value))


@pytest.mark.parametrize(
    "address", ["map.creatures.health", "rules.attack.2.harm", "rules.party_sizes.5.harm"]
)
def test_one_number_changes_and_the_pack_itself_does_not(address):
    before = set(numbers(FEN))
    (changed,) = set(numbers(with_number(FEN, address, 3))) - before
    assert (changed.address, changed.value) == (address, 3)
    assert set(numbers(FEN)) == before


def test_a_number_is_named_as_a_person_would():
    key, creature = next(iter(FEN.creatures.items()))
    assert find_number(FEN, f"creatures.{key}.health").names == ("Creatures", creature.name, "Health")


@pytest.mark.parametrize(
    ("address", "value", "message"),
    [
        ("rule.rounds", 9, "The pack has no “rule”. Did you mean “rules”?"),
        ("rules.runds", 9, "“rules” has no “runds”. Did you mean “rounds”?"),
        ("rules.attack.0.harm", 1, "Choose from: 1, 2, 3."),
        ("map.creatures", 1, "is not a number. Add a dot and more. Choose from: health, harm."),
        ("map.name", 1, "is not a number"),
        ("rules.rounds.more", 1, "holds no numbers"),
        ("", 1, "Choose from: rules, map"),
        ("rules.rounds", 0, "cannot be 0. Expected a whole number of at least 1"),
        ("rules.rounds", 2.5, "cannot be 2.5. Expected a whole number"),
    ],
)
def test_a_wrong_address_or_value_says_what_would_do(address, value, message):
    with pytest.raises(AddressError) as refusal:
        with_number(FEN, address, value)
    assert message in str(refusal.value)
