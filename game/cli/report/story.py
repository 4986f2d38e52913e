"""What leads to what in an adventure or a campaign, and how many games came to each place."""

from collections.abc import Iterator
from functools import cached_property

from game.cli.measures.samples import Rate
from game.cli.report.graph import Graph, Key, Node
from game.cli.tally import Tally
from game.packs.proof.references import Part
from game.packs.proof.walk import Story, Walk
from game.quest.box import QuestBox
from game.story.verbs import Finish

_ANY_TIME: Key = ("interruption", "")


class StoryGraphs:
    """One graph of a whole adventure could not be read, so each encounter has its own."""

    def __init__(self, box: QuestBox, key: str, tally: Tally) -> None:
        self._key, self._tally, self._adventure = key, tally, box.adventures[key]
        self._story = Story(self._adventure, box)
        self._walk = Walk(self._story)

    @cached_property
    def entries(self) -> list[Node]:
        return [self._node(("entry", key), "") for key in self._adventure.entries]

    @cached_property
    def parts(self) -> list[Graph]:
        """Every entry is in at least one."""
        graphs = [*self._encounters.values(), *[self._any_time] * bool(self._any_time.links)]
        strays = Graph("Entries that nothing leads to")
        for key in self._adventure.entries:
            if not any(("entry", key) in graph.nodes for graph in (*graphs, strays)):
                self._grow(strays, ("entry", key))
        return graphs + [strays] * bool(strays.nodes)

    @property
    def overview(self) -> Graph:
        """The encounters, and the ways between them."""
        graph = Graph("Encounters")
        insides = {("encounter", key): inside for key, inside in self._encounters.items()}
        graph.nodes = {key: inside.nodes[key] for key, inside in insides.items()}
        for source, inside in (*insides.items(), (_ANY_TIME, self._any_time)):
            for kind, name in inside.nodes:
                if kind in ("finish", "go"):
                    target = ("encounter" if kind == "go" else kind, name)
                    graph.nodes.setdefault(source, inside.nodes[source])
                    graph.nodes.setdefault(target, inside.nodes[kind, name])
                    graph.links[source, target] = ""
        return graph

    @cached_property
    def _any_time(self) -> Graph:
        """What the adventure's setup, deadlines, defeat and companions lead to."""
        return self._grow(Graph("At any time"), _ANY_TIME)

    @cached_property
    def _encounters(self) -> dict[str, Graph]:
        """In the order of play: those that the walk comes to first, then any that it cannot."""
        encounters, graphs = self._adventure.encounters, {}
        order = [visit.id for visit in self._walk.visits if visit.kind == "encounter"]
        for key in dict.fromkeys([*order, *encounters]):
            root = ("encounter", key)
            graph = graphs[key] = self._grow(Graph(encounters[key].title), root, key)
            # Hidden challenges that something outside the encounter adds, or that nothing does.
            for name in encounters[key].challenges:
                if ("challenge", name) not in graph.nodes:
                    self._grow(graph, ("challenge", name), key).links[root, ("challenge", name)] = "hidden"
        return graphs

    def _grow(self, graph: Graph, start: Key, encounter: str = "") -> Graph:
        """Adds a node and all that it leads to, as far as the next encounter."""
        graph.nodes[start] = self._node(start, encounter)
        waiting = [start]
        for key in waiting:
            for target, label in self._leads(key, encounter):
                graph.links.setdefault((key, target), label)
                if target not in graph.nodes:
                    graph.nodes[target] = self._node(target, encounter)
                    waiting.append(target)
        return graph

    def _leads(self, key: Key, encounter: str) -> Iterator[tuple[Key, str]]:
        story, (kind, name) = self._story, key
        challenges = story.parts["encounter", encounter].under("challenges") if encounter else ()
        here = {str(part.steps[-1]): part for part in challenges}
        if kind == "encounter":
            for each, challenge in self._adventure.encounters[name].challenges.items():
                if not challenge.hidden:
                    yield ("challenge", each), ""
            parts = [
                part for at, found in story.parts[key].inside.items() if at != "challenges" for part in found
            ]
        elif key == _ANY_TIME:
            parts = [story.outline, *(part for at, part in story.parts.items() if at[0] == "companion")]
        else:
            parts = [here[name]] if kind == "challenge" else [story.parts[key]] if kind == "entry" else []
        for part in parts:
            for target, label in _written_in(part):
                if target[0] != "challenge" or target[1] in here:
                    yield target, label

    def _node(self, key: Key, encounter: str) -> Node:
        adventure, tally, walk, (kind, name) = self._adventure, self._tally, self._walk, key
        if kind == "entry":
            title, games = adventure.entries[name].title, tally.entries[f"{self._key}/{name}"]
            possible = name in walk.reached(kind)
        elif kind == "encounter":
            title, games = adventure.encounters[name].title, tally.reached[f"{self._key}/{name}"]
            possible = name in walk.reached(kind)
        elif kind == "challenge":
            title = adventure.encounters[encounter].challenges[name].name
            games = tally.challenges[f"{self._key}/{encounter}/{name}"]
            possible = encounter in walk.reached("encounter") and walk.shows(encounter, name)
        elif kind == "go":
            return Node(kind, name, f"On to {adventure.encounters[name].title}")
        else:
            return Node(kind, name, f"Adventure {name}" if kind == "finish" else "Anywhere")
        return Node(kind, name, title, Rate(games, tally.reached[self._key]), possible)


def _written_in(whole: Part) -> Iterator[tuple[Key, str]]:
    for part in whole.everything():
        if isinstance(part.term, Finish):
            yield ("finish", part.term.finish), ""
        for reference, steps in part.references:
            if reference.key == "results":
                yield ("entry", reference.id), f"{steps[-1]}+"
            elif reference.kind == "entry":
                time = getattr(part.term, "time", None)
                label = {"cards": "card", "defeat": "defeat"}.get(reference.key, "")
                yield ("entry", reference.id), f"Time {time}" if time else label
            elif reference.key == "go":
                yield ("go", reference.id), ""
            elif reference.key == "add_challenge":
                yield ("challenge", reference.id), ""


def campaign_graph(box: QuestBox, key: str, tally: Tally) -> Graph:
    campaign, graph = box.campaigns[key], Graph("Adventures")
    for name in campaign.adventures:
        games = Rate(tally.reached[name], tally.wins.of)
        graph.nodes["adventure", name] = Node("adventure", name, box.adventures[name].outline.title, games)
        for way in campaign.next.get(name, ()):
            graph.links[("adventure", name), ("adventure", way.adventure)] = ""
    return graph
