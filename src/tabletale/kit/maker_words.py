"""The Maker's wording for the types that games share: a story's memory, and the approaches of My idea."""

from tabletale.engine.maker import Word

APPROACH_OPTIONS = {
    "attack": ("Attack", "⚔️"),
    "befriend": ("Make friends", "🤗"),
    "give": ("Give something", "🎁"),
    "scare": ("Scare", "👻"),
    "trick": ("Trick", "🃏"),
    "sneak": ("Sneak", "🤫"),
    "search": ("Search", "🔍"),
    "force": ("Use force", "💪"),
    "athletics": ("Jump or climb", "🤸"),
    "talk": ("Talk", "💬"),
    "help": ("Help", "🤝"),
    "build": ("Build", "🔨"),
    "flee": ("Run away", "🏃"),
    "perform": ("Put on a show", "🎵"),
    "impossible": ("The impossible", "🦄"),
    "none": ("No idea at all", "🤷"),
}

MEMORY_SENTENCES = ("Clause", "Change")

MEMORY_BLANKS: dict[str, dict[str, object]] = {"Change": {"to": True}, "Clause.that": {"at_least": 1}}

MEMORY_WORDS = {
    "memory": Word(label="Something remembered", art="🔑"),
    "Variable": Word(label="Something remembered", art="🔑"),
    "Variable.starts": Word(label="At the start", art="🚩", front=True),
    "Variable.label": Word(label="Players call it", art="💬"),
    "Variable.temporary": Word(label="Forgotten at the next page", art="⏳"),
    "if": Word(label="Only if", art="🔒", adds="Only if…"),
    "do": Word(label="It changes", art="✨", adds="Change something"),
    "Clause": Word(label="A comparison, or a card", art="⚖️"),
    "Clause.that": Word(label="A number or words", art="⚖️", says="{}", group="subject"),
    "Clause.has": Word(
        label="You hold a card", art="🃏", says="you have {}", group="subject", among="/encounters"
    ),
    "Clause.any": Word(label="Any one of several", art="🔀", says="any of {}", group="subject"),
    "Clause.not": Word(label="Not", art="🚫", says="not {}", group="subject"),
    "Clause.is": Word(label="Is", art="🟰", says="is {}", first=1, needs="that"),
    "Clause.is_not": Word(label="Is not", art="🚫", says="is not {}", first=1, needs="that"),
    "Clause.at_least": Word(label="Is at least", art="⬆️", says="is at least {}", first=1, needs="that"),
    "Clause.at_most": Word(label="Is at most", art="⬇️", says="is at most {}", first=1, needs="that"),
    "Clause.above": Word(label="Is more than", art="⬆️", says="is more than {}", first=1, needs="that"),
    "Clause.below": Word(label="Is less than", art="⬇️", says="is less than {}", first=1, needs="that"),
    "Clause.includes": Word(label="Includes", art="📋", says="includes {}", first="…", needs="that"),
    "Change.change": Word(label="What changes?", says="{}"),
    "Change.to": Word(label="Becomes", art="✨", says="becomes {}", group="how", needs="change", first=True),
    "Change.add": Word(label="Goes up", art="➕", says="gains {}", group="how", needs="change", first=1),
    "Change.take": Word(label="Goes down", art="➖", says="loses {}", group="how", needs="change", first=1),
    "Change.times": Word(
        label="Is multiplied", art="✖️", says="is multiplied by {}", group="how", needs="change", first=2
    ),
    "Change.divide": Word(
        label="Is divided", art="➗", says="is divided by {}", group="how", needs="change", first=2
    ),
    "Change.remainder": Word(
        label="Keeps a remainder",
        art="🍰",
        says="keeps what is left over from {}",
        group="how",
        needs="change",
        first=2,
    ),
    "Change.between": Word(
        label="Is rolled", art="🎲", says="is rolled between {}", group="how", needs="change", first=[1, 6]
    ),
    "Change.one_of": Word(
        label="Is picked by chance",
        art="🎲",
        says="becomes one of {}",
        group="how",
        needs="change",
        first=["…", "…"],
    ),
    "Change.item": Word(
        label="Keeps one item", art="☝️", says="keeps only item {}", group="how", needs="change", first=1
    ),
    "Change.make": Word(label="Is tidied", art="🧹", says="is made {}", group="how", needs="change"),
    "Change.if": Word(label="Only if", art="🔒", says="if {}"),
    "Alternative": Word(label="Words that depend", art="🔀"),
    "Alternative.picture": Word(label="It shows a picture", art="🖼️"),
    "Alternative.then": Word(label="It says", art="💬", front=True),
    "Alternative.else": Word(label="Or else it says", art="↪️"),
}
