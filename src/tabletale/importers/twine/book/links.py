"""Which passages a link or an include can mean."""

from collections.abc import Collection

from tabletale.engine.memory import Value
from tabletale.importers.twine.book.assigning import Assigning
from tabletale.importers.twine.book.changes import Test, Timetable, names_in
from tabletale.importers.twine.book.facts import Facts
from tabletale.importers.twine.formats import tags
from tabletale.importers.twine.syntax import Expr
from tabletale.kit.memory import spoken
from tabletale.packs.problems import quote


class Ways(Assigning):
    def __init__(self, facts: Facts, page: str, timetable: Timetable) -> None:
        super().__init__(facts, page, timetable)
        self.errors: list[str] = []
        self.dead_links: list[str] = []
        self.steering: set[str] = set()
        """The variables that name a passage."""

    def ways(self, target: Expr, *, included: bool = False) -> list[tuple[str, Test]]:
        """Each page that a link can mean. What is `included` need not be a page."""
        names = self.facts.passages if included else self.facts.tags
        value = self.value(target)
        if names_in(value):
            self.steering.update(names_in(value))
            ways = self.among(value, [*names])
            for name in self.possible(value):
                if isinstance(name, str) and name.strip() and name not in names:
                    self.dead_links.append(f"A link can lead to {quote(name)}, and there is no such passage.")
            if not ways and self.possible(value) != [""]:
                self.dead_links.append("A link leads wherever a variable says, and that is never a passage.")
            return ways
        found = self._passage(value, names)
        return [(found, ())] if found else []

    def _passage(self, value: Value, passages: Collection[str]) -> str | None:
        name = " ".join(spoken(value).split())
        spellings = self.facts.spellings
        if (found := spellings.get(spoken(value)) or spellings.get(name)) or name in passages:
            return found or name
        if found := next((one for one in passages if one.casefold() == name.casefold()), None):
            self.warnings.append(f"The link to {quote(name)} is taken to mean {quote(found)}.")
        elif tags.is_remote(name):
            self.warnings.append(tags.web_link(name).message)
        elif name:
            self.dead_links.append(f"A link leads to {quote(name)}, and there is no such passage.")
        else:
            self.warnings.append("An empty link leads nowhere, so it is left out.")
        return found
