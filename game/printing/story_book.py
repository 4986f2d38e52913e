"""The Story Book: each adventure's opening and its encounters, and how a campaign goes on and ends."""

from collections.abc import Iterable, Iterator, Sequence

from game.art.palette import BRASS, WINE
from game.core import words
from game.effects.effect import Effect
from game.effects.targets import the_places
from game.printing import book, challenges, map_drawing, pictures
from game.printing import typesetting as setting
from game.printing.book import Book
from game.printing.chapter import Chapter, Leaf
from game.printing.edition import Edition, layout_of, ready_party
from game.printing.marks import Anchor, Area, Box, Group, Mark, Page, Paper
from game.printing.typesetting import Row
from game.printing.wording import Step, Wording
from game.quest.box import QuestBox
from game.story.adventure import Encounter
from game.story.box import Campaign, Passage
from game.story.fight import Fight

# The most room for an encounter's map. A smaller one is taken if that saves a page.
_PLANS = (320, 192), (240, 144)


def pages(edition: Edition, paper: Paper) -> Iterator[Page]:
    layout = Book(paper)
    for chapter in edition.chapters:
        yield from _opening(edition, chapter, layout)
        for key in chapter.encounters:
            yield from _encounter(edition, chapter, key, layout)
    for campaign in edition.campaigns:
        yield from _ending(edition.box, campaign, layout)


def _scene(name: str | None, area: Area) -> list[Mark]:
    return [pictures.scene(name, area), Box(area, edge=BRASS, weight=1)] if name else []


def _section(title: str, steps: Sequence[Step], width: float, chapter: Chapter) -> list[Row]:
    return [*book.heading(title, width), *book.steps(steps, width, chapter)] if steps else []


def _opening(edition: Edition, chapter: Chapter, layout: Book) -> list[Page]:
    outline, width = chapter.outline, layout.column
    wording = Wording(edition.box, chapter, (outline.start,))
    banner = layout.title(outline.title, f"An adventure for four heroes of level {outline.level}")
    if outline.scene:
        banner.append(Row(230, _scene(outline.scene, Area(0, 0, layout.width, 230))))
    setup = [
        Step("Set Time to 0. Everyone is unhurt, and every card is ready."),
        *wording.steps(outline.setup),
        Step("Settle who carries what, then go to encounter 1."),
    ]
    rows = [
        *setting.prose(outline.text, 11, width),
        *_section("Setting out", setup, width, chapter),
        *_section("Deadlines", list(_deadlines(chapter, wording)), width, chapter),
        *_section("Afterwards", list(_afterwards(edition, chapter)), width, chapter),
        *book.heading("A ready party", width),
        *_party(edition.box, outline.level, width),
    ]
    return layout.pour(banner, rows, f"Story Book · {outline.title}", outline.title)


def _deadlines(chapter: Chapter, wording: Wording) -> Iterator[Step]:
    for each in sorted(chapter.outline.deadlines, key=lambda deadline: deadline.time):
        deed = f"read entry {chapter.entry(each.read)}{wording.proviso(each)}"
        yield Step(f"When Time reaches {each.time}, {deed}. {each.warning or ''}".strip())


def _afterwards(edition: Edition, chapter: Chapter) -> Iterator[Step]:
    entry = f"read entry {chapter.entry(defeat)}, and " if (defeat := chapter.outline.defeat) else ""
    yield Step(f"If all four heroes are unconscious at once, {entry}the adventure is lost.")
    for campaign in (each for each in edition.campaigns if chapter.key in each.adventures):
        won = f"If you win, and are playing {campaign.title}," if edition.campaigns[1:] else "If you win,"
        if not (ways := campaign.next.get(chapter.key)):
            yield Step(
                f"{won} the campaign is won."
                + " Turn to its ending." * bool(campaign.endings or campaign.epilogue)
            )
            continue
        yield Step(f"{won} {'choose where to go' if ways[1:] else 'go on to'}:")
        for way in ways:
            onward, only = edition.box.adventures[way.adventure].outline, Wording(edition.box).proviso(way)
            yield Step(
                f"{onward.title}, at level {onward.level}{only and f', only{only}'}. {way.text}".strip(), 1
            )


def _party(box: QuestBox, level: int, width: float) -> list[Row]:
    rows = []
    for hero in ready_party(box, level).values():
        cards = ", ".join(box.cards[key].name for key in (hero.ancestry, *hero.cards, *hero.items))
        rows += book.note(
            f"{cards}.", width, lead=f"{hero.name}, {box.classes[hero.hero_class].name} {level}:"
        )
    return rows


def _encounter(edition: Edition, chapter: Chapter, key: str, layout: Book) -> list[Page]:
    encounter, number, width = chapter.adventure.encounters[key], chapter.encounters[key], layout.column
    wording = Wording(edition.box, chapter, (key,))
    banner = [
        Row(0, [Anchor(chapter.anchor(f"encounter {number}"))]),
        *layout.title(encounter.title, f"{chapter.outline.title} · Encounter {number}"),
    ]
    goal = f"{encounter.combat.goal} Then: {encounter.goal}" if encounter.combat else encounter.goal
    rows = [
        *setting.prose(encounter.text, 10.5, width),
        *setting.panel(setting.prose(goal, 10, width - 12, "aside", WINE), width, 6, book.TINT, BRASS),
        *_section("Set-up", list(_setup(edition, chapter, encounter, wording)), width, chapter),
    ]
    if encounter.combat:
        rows += _section("Combat", list(_combat(chapter, key, encounter.combat, wording)), width, chapter)
    rows += _section("Watch for", list(_watchers(chapter, key, wording)), width, chapter)
    if encounter.challenges:
        rows += [*book.heading("Challenges", width), *_challenges(chapter, key, wording, width)]
    rows += setting.kept([*book.heading("Moving on", width), *book.choices(encounter.exits, wording, width)])
    caption = f"Story Book · {chapter.outline.title} · Encounter {number}"
    views = (_views(edition, encounter, layout.width, plan) for plan in _PLANS)
    return min((layout.pour([*banner, view], rows, caption) for view in views), key=len)


def _views(edition: Edition, encounter: Encounter, width: float, plan: tuple[int, int]) -> Row:
    """The scene, and the map with its challenges in place."""
    board = encounter.board(edition.box.boards)
    side = min(plan[0] / board.width, plan[1] / board.height)
    wide, tall = board.width * side, board.height * side
    marks = map_drawing.drawn(edition, layout_of(encounter), side)
    shown = [(n, each.at) for n, each in enumerate(encounter.challenges.values(), 1) if not each.hidden]
    for order, (number, place) in enumerate(shown):
        x, y = map_drawing.spot(board, place)
        sharing = [other for _, other in shown[:order]].count(place)
        marks.append(challenges.token(number, x * side + sharing * 12, y * side, 15))
    scene = _scene(encounter.scene, Area(0, 0, width - wide - 8, tall))
    return Row(tall, [*scene, Group(marks, (width - wide) / (1 if scene else 2))])


def _setup(edition: Edition, chapter: Chapter, encounter: Encounter, wording: Wording) -> Iterator[Step]:
    number = edition.layouts[layout_of(encounter)]
    yield Step(f"Lay out map {number}, and stand the heroes at {the_places([encounter.start])}.")
    if encounter.open_doors:
        yield Step(f"Put an Open token on {the_places(encounter.open_doors, 'and')}. Any other door is shut.")
    elif encounter.board(edition.box.boards).doors:
        yield Step("Every door is shut.")
    if shown := [str(n) for n, each in enumerate(encounter.challenges.values(), 1) if not each.hidden]:
        yield Step(f"Put out the token{'s' * (len(shown) > 1)} numbered {words.listed(shown)}, as shown.")
    for joining in encounter.companions:
        yield Step(words.sentence(wording.joining(joining)))
    yield from wording.steps(encounter.setup)
    for flag in encounter.tracks:
        yield Step(f"Keep an eye on {challenges.track(chapter, flag)}.")
    if not encounter.spend_time:
        yield Step("Time cannot be spent here.")


def _sealed(chapter: Chapter, leaf: Leaf, effects: Sequence[Effect], wording: Wording) -> list[Step]:
    number = chapter.numbers.get(leaf)
    return [Step(f"Read entry {number}.")] if number else wording.steps(effects)


def _watchers(chapter: Chapter, key: str, wording: Wording) -> Iterator[Step]:
    encounter = chapter.adventure.encounters[key]
    for name, watcher in encounter.watchers.items():
        moment = f"Once, as soon as {wording.asked(watcher.condition)}"
        yield from book.under(moment, _sealed(chapter, Leaf("watcher", name, key), watcher.do, wording))


def _combat(chapter: Chapter, key: str, fight: Fight, wording: Wording) -> Iterator[Step]:
    yield Step("Advance Time by 1.")
    for arrival in fight.enemies:
        yield Step(words.sentence(wording.arrival(arrival)))
    yield Step("Shuffle and deal the initiative row.")
    yield from wording.steps(fight.setup)
    for place, wave in enumerate(fight.waves):
        entry = chapter.numbers[Leaf("wave", str(place), key)]
        waiting = _waiting([wording.proviso(each) for each in wave.enemies])
        yield Step(
            f"As round {wave.round} begins: Read entry {entry}. {waiting * (not fight.last_round)}".strip()
        )
    for fallen in fight.fallen:
        enemy = words.a(wording.box.enemies[fallen.enemy].name)
        yield from book.under(f"Whenever {enemy} is felled", wording.steps(fallen.do))
    yield from book.under("As each round ends", wording.steps(fight.each_round))
    for place, timer in sorted(enumerate(fight.timers), key=lambda pair: pair[1].round):
        warning = f" (“{timer.warning.removesuffix('.')}”)" if timer.warning else ""
        only = wording.proviso(timer)
        moment = f"As round {timer.round} ends{warning}{only and f',{only}'}"
        yield from book.under(moment, _sealed(chapter, Leaf("timer", str(place), key), timer.do, wording))
    if fight.last_round:
        yield Step(
            f"The combat goes on even if no enemy stands, and is won when round {fight.last_round} ends."
        )
    yield from book.under("When the combat is won", wording.steps(fight.won))


def _waiting(provisos: Sequence[str]) -> str:
    """A combat with no enemy standing goes on for a wave that would bring one."""
    only = ", or".join(dict.fromkeys(provisos)) * all(provisos)
    return f"The combat waits for this{only}." * bool(provisos)


def _challenges(chapter: Chapter, key: str, wording: Wording, width: float) -> list[Row]:
    rows, later = [], []
    for number, (name, challenge) in enumerate(chapter.adventure.encounters[key].challenges.items(), 1):
        if challenge.hidden:
            later.append(f"{number}:\N{NO-BREAK SPACE}entry {chapter.numbers[Leaf('challenge', name, key)]}")
        else:
            rows += challenges.described(challenge, number, wording, width)
    if later:
        rows += [
            Row(3),
            *book.note(f"{', '.join(later)}.", width, chapter, "Only once its token is out, look up"),
        ]
    return rows


def _ending(box: QuestBox, campaign: Campaign, layout: Book) -> list[Page]:
    def passages(title: str, advice: str, each: Iterable[Passage]) -> list[Row]:
        rows = []
        for passage in each:
            condition = words.capital(Wording(box).proviso(passage).strip())
            rows += setting.kept(
                [
                    *book.heading(passage.title, layout.column),
                    *(book.note(f"{condition}:", layout.column) if condition else ()),
                    *setting.prose(passage.text, book.PROSE, layout.column),
                ]
            )
        lead = setting.panel(
            book.note(advice, layout.column - 12, lead=title), layout.column, 6, book.TINT, BRASS
        )
        return [Row(8, keep=True), *setting.kept(lead, with_next=True), *rows] if rows else []

    rows = [
        *passages("The ending.", "Read only the first that applies.", campaign.endings.values()),
        *passages("The epilogue.", "Read every one that applies.", campaign.epilogue.values()),
    ]
    banner = layout.title(campaign.title, "When the campaign is won")
    return layout.pour(banner, rows, f"Story Book · {campaign.title}", "The ending") if rows else []
