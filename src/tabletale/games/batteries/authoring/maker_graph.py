"""A mission in the Maker, as scenes that follow in order until one has choices."""

from tabletale.engine.maker_graph import Choices, Graph, GraphWords

GRAPH = Graph(
    kind="scenes",
    words=GraphWords(new="New scene", to_new="A new scene", onward="Move on", finish="Report back"),
    choices=Choices(at=("choices",), label="text", leads=("scene",), ends=("finish",)),
    in_order="next",
    pile="pile",
    faces=("foe",),
)
