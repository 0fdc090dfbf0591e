"""What a roster has to show for itself: its members, its fallen, its best scores and its journal."""

from tabletale.engine.stubs import leaflet
from tabletale.engine.widgets import AnyWidget, Block, Guide, Heading, Leaflet, Passage, Row, Tag
from tabletale.games.ten_rounds import describe, journal, threads
from tabletale.games.ten_rounds.state import Hero, Record, Report
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import count, listed


def leaflets(trip: Trip) -> list[Leaflet]:
    return [
        *([leaflet("Trail", trip.thread.art, _trail, trip)] if trip.state.lead else []),
        leaflet("Roster", "👥", lambda: [_roster(trip)]),
        leaflet("Journal", "📓", lambda: [_journal(_record(trip))]),
    ]


def _record(trip: Trip) -> Record:
    return journal.carry(trip) if trip.state.ending else trip.state.record


def _trail(trip: Trip) -> list[AnyWidget]:
    passages: list[Block] = [Passage(text) for text in threads.story(trip)]
    return [Guide("trail", f"A {trip.thread.kind}", trip.thread.name, passages)]


def _roster(trip: Trip) -> Guide:
    record = _record(trip)
    members = record.roster if trip.state.ending else [*trip.living, *record.roster]
    blocks: list[Block] = [_member(hero) for hero in members]
    if record.fallen:
        blocks.append(Heading("The fallen"))
        blocks += [
            Row(f"fallen{n}", one.name, art=one.art, note=one.epitaph) for n, one in enumerate(record.fallen)
        ]
    return Guide("roster", count(len(members), "character"), "The company", blocks)


def _member(hero: Hero) -> Row:
    learnt = listed([advance.name for advance in hero.advances.values()])
    note = f"{describe.attributes(hero.attributes)}. {count(hero.trips, 'expedition')}."
    title = f"{hero.name} the {hero.playbook_name}"
    return Row(
        f"member:{hero.id}",
        title,
        art=hero.art,
        note=f"{note} Knows {learnt}." if learnt else note,
        tag=Tag(f"{hero.xp} xp"),
    )


def _journal(record: Record) -> Guide:
    blocks: list[Block] = []
    if record.best:
        blocks.append(Heading("Best scores"))
        blocks += [
            Row(f"best:{name}", name, art="🏆", tag=Tag(str(best), tone="now"))
            for name, best in record.best.items()
        ]
    if record.journal:
        blocks.append(Heading("Expeditions"))
        blocks += reversed([_report(number, report) for number, report in enumerate(record.journal, 1)])
    empty: list[Block] = [Passage("Nothing yet. Each expedition is written up here when it ends.", art="📓")]
    return Guide("journal", count(len(record.journal), "expedition"), "Where we have been", blocks or empty)


def _report(number: int, report: Report) -> Row:
    tags = {
        "home": Tag(f"Scored {report.score}", tone="good"),
        "late": Tag("Too late", tone="bad"),
        "lost": Tag("Lost", tone="dark"),
    }
    title = f"{number}. {report.map}" + (" (rewound)" if report.rewound else "")
    return Row(
        f"trip{number}",
        title,
        art=journal.ENDING_ART[report.ending],
        note=report.text,
        tag=tags[report.ending],
    )
