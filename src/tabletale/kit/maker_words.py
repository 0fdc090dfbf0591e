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
    "memory": Word("Something remembered", "🔑"),
    "Variable": Word("Something remembered", "🔑"),
    "Variable.starts": Word("At the start", "🚩", front=True),
    "Variable.label": Word("Players call it", "💬"),
    "Variable.temporary": Word("Forgotten at the next page", "⏳"),
    "if": Word("Only if", "🔒", adds="Only if…"),
    "do": Word("It changes", "✨", adds="Change something"),
    "Clause": Word("A comparison, or a card", "⚖️"),
    "Clause.that": Word("A number or words", "⚖️", says="{}", group="subject"),
    "Clause.has": Word("You hold a card", "🃏", says="you have {}", group="subject", among="/encounters"),
    "Clause.any": Word("Any one of several", "🔀", says="any of {}", group="subject"),
    "Clause.not": Word("Not", "🚫", says="not {}", group="subject"),
    "Clause.is": Word("Is", "🟰", says="is {}", first=1, needs="that"),
    "Clause.is_not": Word("Is not", "🚫", says="is not {}", first=1, needs="that"),
    "Clause.at_least": Word("Is at least", "⬆️", says="is at least {}", first=1, needs="that"),
    "Clause.at_most": Word("Is at most", "⬇️", says="is at most {}", first=1, needs="that"),
    "Clause.above": Word("Is more than", "⬆️", says="is more than {}", first=1, needs="that"),
    "Clause.below": Word("Is less than", "⬇️", says="is less than {}", first=1, needs="that"),
    "Clause.includes": Word("Includes", "📋", says="includes {}", first="…", needs="that"),
    "Change.change": Word("What changes?", says="{}"),
    "Change.to": Word("Becomes", "✨", says="becomes {}", group="how", needs="change", first=True),
    "Change.add": Word("Goes up", "➕", says="gains {}", group="how", needs="change", first=1),
    "Change.take": Word("Goes down", "➖", says="loses {}", group="how", needs="change", first=1),
    "Change.times": Word(
        "Is multiplied", "✖️", says="is multiplied by {}", group="how", needs="change", first=2
    ),
    "Change.divide": Word("Is divided", "➗", says="is divided by {}", group="how", needs="change", first=2),
    "Change.remainder": Word(
        "Keeps a remainder",
        "🍰",
        says="keeps what is left over from {}",
        group="how",
        needs="change",
        first=2,
    ),
    "Change.between": Word(
        "Is rolled", "🎲", says="is rolled between {}", group="how", needs="change", first=[1, 6]
    ),
    "Change.one_of": Word(
        "Is picked by chance", "🎲", says="becomes one of {}", group="how", needs="change", first=["…", "…"]
    ),
    "Change.item": Word(
        "Keeps one item", "☝️", says="keeps only item {}", group="how", needs="change", first=1
    ),
    "Change.make": Word("Is tidied", "🧹", says="is made {}", group="how", needs="change"),
    "Change.if": Word("Only if", "🔒", says="if {}"),
    "Alternative": Word("Words that depend", "🔀"),
    "Alternative.picture": Word("It shows a picture", "🖼️"),
    "Alternative.then": Word("It says", "💬", front=True),
    "Alternative.else": Word("Or else it says", "↪️"),
}
