"""What can be said about a map's picture without painting it. Needs neither numpy nor pygame."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from game.art.maps.recipes import RECIPES, catalogue
from game.art.maps.settings import LIGHT_RULES, MAP_RULES, PROP_RULES, Rules, lights_of
from game.core.problems import Problem, did_you_mean
from game.packs.tiled.model import MapFile, Prop, plain_name

__all__ = ["RECIPES", "Flame", "flames", "map_problems"]

_LIST_HINT = " docs/painting-maps.md lists them all."


@dataclass(frozen=True, slots=True)
class Flame:
    """A light that should flicker. Its place and the radius of its pool of light are in squares."""

    x: float
    y: float
    radius: float
    colour: str


def flames(map_file: MapFile) -> list[Flame]:
    return [
        Flame(light.x, light.y, light.recipe.radius, light.recipe.colour)
        for light in lights_of(map_file)
        if light.recipe.flickers and light.recipe.strength > 0
    ]


def map_problems(map_file: MapFile) -> list[Problem]:
    """Everything that the painter would have to leave out, in the file's order."""
    file = str(map_file.path)
    problems = list(_material_faults(map_file))
    for name, text in map_file.properties.items():
        problems += [map_file.problem_at(name, message) for message in _value_faults({name: text}, MAP_RULES)]
        # Other parts of the game may read map properties too, so only a near miss is worth a word.
        if plain_name(name) not in MAP_RULES and get_close_matches(name, MAP_RULES, cutoff=0.75):
            message = f"The painter ignores the map property '{name}'.{did_you_mean(name, MAP_RULES)}"
            problems.append(map_file.problem_at(name, message, "warning"))
    for noun, objects, known, rules in (
        ("prop", map_file.props, catalogue().props, PROP_RULES),
        ("light", map_file.lights, catalogue().lights, LIGHT_RULES),
    ):
        for placed in objects:
            faults = _object_faults(placed, noun, known, rules)
            problems += [Problem(file, placed.line, placed.column, message) for message in faults]
    return sorted(problem.quoting(map_file.lines) for problem in problems)


def _material_faults(map_file: MapFile) -> Iterator[Problem]:
    known = catalogue().materials
    for layer in map_file.layers:
        first_uses = {name: square for square, name in sorted(layer.materials.items(), reverse=True)}
        for name, (x, y) in first_uses.items():
            if plain_name(name) not in known:
                hint = did_you_mean(plain_name(name), known) or _LIST_HINT
                message = f"There is no material '{name}' (layer '{layer.name}', square {x}, {y}).{hint}"
                yield map_file.problem_at(layer.name, message)


def _object_faults(placed: Prop, noun: str, known: Mapping[str, object], rules: Rules) -> Iterator[str]:
    kind = plain_name(placed.kind)
    if not kind:
        yield f"This {noun} has no name or class. Give it one, such as '{next(iter(known))}'."
    elif kind not in known:
        yield f"There is no {noun} '{placed.kind}'.{did_you_mean(kind, known) or _LIST_HINT}"
    for name in placed.properties:
        if plain_name(name) not in rules:
            yield f"A {noun} has no property '{name}'.{did_you_mean(plain_name(name), rules)}"
    yield from _value_faults(placed.properties, rules)


def _value_faults(properties: Mapping[str, str], rules: Rules) -> Iterator[str]:
    for name, text in properties.items():
        rule = rules.get(plain_name(name))
        if rule and rule.parse(text) is None:
            yield f"The property '{name}' must be {rule}, not '{text}'."
