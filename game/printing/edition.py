"""What goes into a printing: its adventures, and every card, pawn, token and map that they call for."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.art import gallery
from game.board.tiles import Tile, from_top_left
from game.core.problems import RefusalError
from game.effects.terms import Term
from game.packs.counts import only_d20_maps
from game.packs.files import read_manifest
from game.packs.library import Library
from game.packs.proof.references import Part, take_apart
from game.packs.proof.walk import BRINGING
from game.packs.rule_sets import QUEST
from game.printing import pictures
from game.printing.chapter import Chapter
from game.quest.box import QuestBox
from game.quest.party import deck, recruits
from game.quest.state import MOST_COMPANIONS, MOST_ENEMIES, Hero
from game.quest.verbs.ranks import Summon
from game.story.adventure import Encounter, Joining
from game.story.box import Campaign
from game.story.fight import Arrival

GAME = "Four Lanterns"

Layout = tuple[Tile, ...]

# How often a figure that can come again and again is taken to come.
_REPEATS = 3


@dataclass
class Edition:
    library: Library
    name: str
    """Fit for a file."""
    title: str
    chapters: list[Chapter]
    campaigns: list[Campaign] = field(default_factory=list)
    chosen: dict[str, set[str]] = field(default_factory=dict)
    """Ids by their kind: "card", "hero", "portrait", "enemy", "token", "status" and "map"."""
    levels: set[tuple[str, int]] = field(default_factory=set)
    """The class and number of each level card."""
    plain_maps: bool = False
    """They are lines on white."""
    _map_pictures: dict[str, bytes] = field(default_factory=dict)

    @property
    def box(self) -> QuestBox:
        return self.library.box

    def ids(self, kind: str, deck: Iterable[str]) -> list[str]:
        """Those of a deck that are printed, in its order."""
        return [key for key in deck if key in self.chosen.get(kind, ())]

    def add(self, kind: str, keys: Iterable[str]) -> None:
        """With whatever they can bring into play."""
        box, chosen = self.box, self.chosen.setdefault(kind, set())
        decks: dict[str, Mapping[str, Term]] = {
            "card": box.cards,
            "enemy": box.enemies,
            "token": box.tokens,
            "status": box.statuses,
        }
        for key in keys:
            if key not in chosen:
                chosen.add(key)
                if kind in decks:
                    self.add_brought(take_apart(decks[kind][key], ()))

    def add_brought(self, part: Part) -> None:
        for reference, _ in part.all_references():
            if reference.key in BRINGING and reference.kind != "companion":
                self.add("card" if reference.kind == "item" else reference.kind, [reference.id])

    def add_level(self, hero_class: str, level: int) -> None:
        levels = self.box.classes[hero_class].levels
        number = max((step for step in levels if step <= level), default=min(levels))
        self.levels.add((hero_class, number))
        self.add("card", [levels[number].special, levels[number].star])

    def map_picture(self, key: str) -> bytes:
        if key not in self._map_pictures:
            self._map_pictures[key] = pictures.jpeg(gallery.map_picture(self.library.maps[key]))
        return self._map_pictures[key]

    @cached_property
    def layouts(self) -> dict[Layout, int]:
        """The number of each map to be printed. Tiles that lie side by side are one."""
        met = [
            layout_of(chapter.adventure.encounters[key])
            for chapter in self.chapters
            for key in chapter.encounters
        ]
        used = {tile.map for layout in met for tile in layout}
        spare = [(Tile(key),) for key in self.ids("map", self.box.boards) if key not in used]
        return {layout: number for number, layout in enumerate(dict.fromkeys([*met, *spare]), 1)}

    @cached_property
    def enemy_pawns(self) -> dict[str, int]:
        """As many of each as one encounter could bring. One that none brings gets a few, to try it out."""
        most: Counter[str] = Counter()
        for chapter in self.chapters:
            for encounter in chapter.encounters:
                most |= _figures(chapter, encounter, "enemy")
        return {key: min(most[key] or _REPEATS, MOST_ENEMIES) for key in self.ids("enemy", self.box.enemies)}

    @property
    def vanishing(self) -> int:
        """The most places that one adventure takes off its maps."""
        places = (
            {use.reference.id for use in each.walk.uses if use.reference.key == "vanish"}
            for each in self.chapters
        )
        return max(map(len, places), default=0)


def layout_of(encounter: Encounter) -> Layout:
    return from_top_left(encounter.tiles)


def ready_party(box: QuestBox, level: int) -> dict[str, Hero]:
    return recruits.party(box, recruits.suggested(box), level)


def companion_pawns(chapter: Chapter) -> dict[str, int]:
    most: Counter[str] = Counter()
    for encounter in chapter.encounters:
        most |= _figures(chapter, encounter, "companion")
    return {key: min(most[key] or 1, MOST_COMPANIONS) for key in chapter.adventure.companions}


def of_adventure(library: Library, key: str) -> Edition:
    if (rules := library.box.adventures[key].outline.rules) != QUEST:
        raise RefusalError(
            f"'{key}' is played by the {rules} rules, and only Quest adventures can be printed. "
            f"Play it with: lanterns play --adventure {key}"
        )
    chapter = Chapter(library.box, key)
    edition = Edition(library, key.replace(":", "-"), chapter.outline.title, [chapter])
    _add_stories(edition)
    return edition


def of_pack(library: Library) -> Edition:
    """The pack that was read last, and whatever else it takes to play its adventures."""
    box, own = library.box, library.own
    printable = {key: each for key, each in box.adventures.items() if each.outline.rules == QUEST}
    campaigns = [each for each in own(box.campaigns).values() if each.start in printable]
    adventures = [*(key for each in campaigns for key in each.adventures), *own(printable)]
    name = library.pack or "four-lanterns"
    title = read_manifest(library.packs[name]).title if library.pack else GAME
    edition = Edition(
        library, name, title, [Chapter(box, key) for key in dict.fromkeys(adventures)], campaigns
    )
    _add_stories(edition)
    edition.add("card", own(box.cards))
    edition.add("hero", box.heroes if adventures else own(box.heroes))
    edition.add("portrait", own(box.portraits))
    edition.add("enemy", own(box.enemies))
    edition.add("token", own(box.tokens))
    edition.add("status", own(box.statuses))
    edition.add("map", [key for key in own(box.boards) if key not in only_d20_maps(box)])
    if adventures:
        edition.add("card", recruits.ancestries(box))
    for hero in edition.ids("hero", box.heroes):
        edition.add("card", [box.heroes[hero].ancestry, *box.heroes[hero].items])
    highest = max((chapter.outline.level for chapter in edition.chapters), default=0)
    for key, hero_class in box.classes.items():
        if top := max(hero_class.levels) if key in own(box.classes) else highest:
            for level in deck.up_to(top):
                edition.add_level(key, level)
            edition.add("card", hero_class.items)
            edition.add(
                "card", (card for offer in deck.offers(box, key, deck.up_to(top)) for card in offer.cards)
            )
    return edition


def _add_stories(edition: Edition) -> None:
    for chapter in edition.chapters:
        story, level = chapter.walk.story, chapter.outline.level
        for part in story.outline, *story.parts.values():
            edition.add_brought(part)
        for key, hero in ready_party(edition.box, level).items():
            edition.add("hero", [key])
            edition.add("card", [hero.ancestry, *hero.cards, *hero.items])
            edition.add_level(hero.hero_class, level)


def _figures(chapter: Chapter, encounter: str, kind: str) -> Counter[str]:
    """Every enemy, or companion, that can come into an encounter, as if none fell."""
    counts: Counter[str] = Counter()
    visits = {(visit.kind, visit.id) for visit in chapter.walk.visits if visit.encounter == encounter}
    wholes = filter(None, (chapter.walk.story.part(*visit) for visit in visits))
    for part in (part for whole in wholes for part in whole.everything()):
        times = _REPEATS if {"each_round", "fallen"}.intersection(part.steps) else 1
        match part.term:
            case Arrival(enemy=key, count=count) if kind == "enemy":
                counts[key] += count * times
            case Summon(summon=key, count=count, up_to=most) if kind == "enemy":
                counts[key] += most or count * _REPEATS
            case Joining(companion=key, count=amount) if kind == "companion":
                printed = amount.at_level(chapter.outline.level)
                counts[key] += printed * times if amount.is_printed else amount.at_most or MOST_COMPANIONS
    return counts
