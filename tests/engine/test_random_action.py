"""The random bot's draw is fair, however each kind of action is listed."""

from collections import Counter
from random import Random

from tabletale import api as tt


class Scene(tt.BaseScene):
    pass


class Listed(tt.SceneAction, frozen=True):
    number: int

    @classmethod
    def legal(cls, scene, seat):
        return [cls(number) for number in range(scene.state)]


class Checked(tt.SceneAction, frozen=True):
    number: int

    def check(self, scene, seat):
        return None if self.number < scene.state else tt.Refusal("That is too many.")

    @classmethod
    def candidates(cls, scene, seat):
        return map(cls, range(9))


class Bounded(tt.SceneAction, frozen=True):
    number: int

    @classmethod
    def legal(cls, scene, seat):
        return [cls(number) for number in range(scene.state)]

    @classmethod
    def at_most(cls, scene, seat):
        return 20


class Fieldless(tt.SceneAction, frozen=True):
    def check(self, scene, seat):
        return None if scene.state else tt.Refusal("There is nothing to count.")


class Counting(tt.SceneGame[None, int, Scene]):
    """Its state is how many of each kind with a number are legal."""

    @staticmethod
    def ask(scene, seat):
        return tt.Question("count")


Counting.__abstractmethods__ = frozenset()


def test_every_legal_action_is_as_likely_as_any_other():
    game, rng = Counting(None), Random(1)
    drawn = Counter(game.random_action(2, "p1", rng) for _ in range(7000))
    assert set(drawn) == set(game.actions(2, "p1"))
    assert all(900 < times < 1100 for times in drawn.values())


def test_nothing_is_drawn_when_nothing_is_legal():
    assert Counting(None).random_action(0, "p1", Random(1)) is None
