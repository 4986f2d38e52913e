"""A graph of a story, and how one that is too long for the page is folded."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import Literal

from game.cli.measures.samples import Rate

Key = tuple[str, str]
"""A kind and an id."""
Link = tuple[Key, Key]
Standing = Literal["reached", "unreached", "dead", "signpost"]
"""No game can reach what is dead. A signpost points out of its graph, and is not counted."""


@dataclass(frozen=True)
class Node:
    kind: str
    id: str
    title: str
    games: Rate | None = None
    possible: bool = True

    @property
    def standing(self) -> Standing:
        if self.games is None:
            return "signpost"
        return "reached" if self.games.count else "unreached" if self.possible else "dead"


@dataclass
class Graph:
    title: str
    nodes: dict[Key, Node] = field(default_factory=dict)
    links: dict[Link, str] = field(default_factory=dict)
    """Each with its label, which may be empty."""

    @property
    def missed(self) -> list[Node]:
        """The entries that no game read."""
        return [node for node in self.nodes.values() if node.kind == "entry" and node.standing != "reached"]

    def forward_links(self) -> dict[Link, Link]:
        """Each link, turned round if it closes a loop. One from a node to itself is left out."""
        beyond = {key: {key} for key in self.nodes}
        forward = {}
        for link in self.links:
            source, target = link[::-1] if link[0] in beyond[link[1]] else link
            if source != target:
                forward[link] = source, target
                for found in beyond.values():
                    if source in found:
                        found |= beyond[target]
        return forward

    def folded(self, columns: int) -> Iterator["Graph"]:
        """In pieces about so many columns long, with signposts from one to another."""
        left, shown = list(self.nodes), set[Key]()
        links = list(self.forward_links().values())
        while left:
            inside = [(source, target) for source, target in links if source not in shown]
            deep = {key for key, depth in _depths(left, inside).items() if depth >= columns - 1}
            # The last column is for signposts, and for whatever leads no further.
            later = {key for link in inside if link[0] in deep for key in link}
            piece = [key for key in left if key not in later]
            yield self._piece(piece, shown)
            shown.update(piece)
            left = [key for key in left if key in later]

    def _piece(self, keys: list[Key], above: set[Key]) -> "Graph":
        piece = Graph(self.title, {key: self.nodes[key] for key in keys})
        piece.links = {link: label for link, label in self.links.items() if link[0] in piece.nodes}
        for _, target in piece.links:
            node, where = self.nodes[target], "above" if target in above else "below"
            signpost = Node("fold", node.id, f"See {where}: {node.title}")
            piece.nodes.setdefault(target, node if node.standing == "signpost" else signpost)
        return piece


def _depths(keys: list[Key], links: list[Link]) -> dict[Key, int]:
    """The longest way to each node."""
    sources: dict[Key, list[Key]] = {key: [] for key in keys}
    for source, target in links:
        sources[target].append(source)
    depths: dict[Key, int] = {}
    for key in TopologicalSorter(sources).static_order():
        depths[key] = max((depths[source] + 1 for source in sources[key]), default=0)
    return depths
