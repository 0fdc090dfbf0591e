"""A chapter in the Maker, as places that ideas lead to."""

from tabletale.engine.maker_graph import Choices, Graph, GraphWords, Keys

GRAPH = Graph(
    kind="sections",
    words=GraphWords(new="New place", to_new="A new place"),
    choices=Choices(
        at=("guide", {"block": "ask"}, "ideas"),
        label="label",
        leads=("then", "go"),
        ends=("then", "finish"),
        blank={"art": "👣"},
    ),
    start=("chapter", "start"),
    keys=Keys(fields=("flags", "has", "give"), conditions=("when",)),
    through=("sprites",),
    faces=("monster", "sprite"),
)
