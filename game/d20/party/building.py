"""Answering a `Maker`'s steps: what is still open, what the rules forbid, and what is suggested."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from game.core import language, words
from game.core.language import tr
from game.core.luck import Luck
from game.core.problems import did_you_mean
from game.d20.dice import Dice
from game.d20.parts import Maker
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import Choice, Step
from game.effects.spelling import loose_id


class Fault(NamedTuple):
    key: str
    message: str
    place: int | None = None
    """Among the key's answers."""


def spelled(text: str) -> str:
    """The same for `Medium Armour` and `medium-armor`."""
    return re.sub(r"[\s_'’-]+", "", loose_id(text))


def left(step: Step, build: Build) -> int:
    """The picks, points or throws that it still has."""
    if step.kind == "points":
        return step.take - step.spent
    return (len(step.dice) if step.kind == "roll" else step.take) - len(build.all(step.key))


def hindrance(step: Step, build: Build, choice: Choice) -> str:
    if step.kind == "pick" and choice.id in build.all(step.key):
        return tr("{choice} cannot be chosen twice.", choice=choice.name)
    if choice.hindrance or choice.cost <= left(step, build):
        return choice.hindrance
    if step.kind == "points":
        cost = language.counted(choice.cost, "point")
        return tr("That costs {cost}, with {left} left.", cost=cost, left=left(step, build))
    return tr("Only {count} can be chosen.", count=step.take)


def open_choices(step: Step, build: Build) -> list[Choice]:
    return [choice for choice in step.choices if not hindrance(step, build, choice)]


def is_open(step: Step, build: Build) -> bool:
    """It must be answered further before the hero can play."""
    if step.kind == "roll":
        return left(step, build) > 0
    return bool(open_choices(step, build)) and not (step.thrifty and step.key in dict(build.choices))


def thrown(dice: Sequence[Dice], luck: Luck) -> tuple[str, ...]:
    return tuple(" ".join(str(luck.below(each.sides) + 1) for _ in range(each.count)) for each in dice)


@dataclass(frozen=True)
class Builder:
    maker: Maker
    shelf: D20Shelf

    def steps(self, build: Build) -> list[Step]:
        return list(self.maker.steps(self.shelf, build))

    def step(self, build: Build, key: str) -> Step | None:
        return next((step for step in self.maker.steps(self.shelf, build) if step.key == key), None)

    def open_steps(self, build: Build) -> list[Step]:
        return [step for step in self.steps(build) if is_open(step, build)]

    def lawful(self, wanted: Build) -> Build:
        """Without the answers that the rules do not allow, as after an earlier one has been changed."""
        return self.judged(wanted)[0]

    def judged(self, wanted: Build) -> tuple[Build, list[Fault]]:
        """As much of it as is allowed, however it was spelled, and what is wrong with the rest."""
        build, faults, answers = Build(wanted.level), [], dict(wanted.choices)
        seen: list[str] = []
        while step := self._next(build, seen):
            if step.key in answers:
                build, wrong = self._answered(build.choosing(step.key), step, answers[step.key])
                faults += wrong
            if not any(fault.key == step.key for fault in faults) and not step.assumed:
                faults += self._unfinished(build, step.key)
        # An answer may only be out of place because of a fault above it.
        spare = () if faults else (key for key, given in answers.items() if given and key not in seen)
        message = tr("This hero has no such choice to make at level {level}.", level=build.level)
        return build, [*faults, *(Fault(key, message) for key in spare)]

    def completed(
        self, build: Build, plan: Build | None = None, lot: Luck | None = None, dice: Luck | None = None
    ) -> Build:
        """Open steps are answered from the plan, and then by lot or else as is suggested."""
        seen: list[str] = []
        while step := self._next(build, seen):
            if not is_open(step, build):
                continue
            if step.kind == "roll":
                # Dice that are not the game's always fall the same way.
                throws = (plan and plan.all(step.key)) or thrown(step.dice, dice or lot or Luck(len(seen)))
                build = build.choosing(step.key, *throws)
            elif plan and plan.all(step.key) and not build.all(step.key):
                build = self._answered(build.choosing(step.key), step, plan.all(step.key))[0]
                build = build if step.thrifty else self.filled(build, step.key, lot)
            else:
                build = self.filled(self.begun(build, step), step.key, lot)
        return self.lawful(build)

    def begun(self, build: Build, step: Step) -> Build:
        fresh = step.kind == "points" and step.key not in dict(build.choices)
        return build.choosing(step.key, *step.start) if fresh else build

    def filled(self, build: Build, key: str, luck: Luck | None = None) -> Build:
        while (step := self.step(build, key)) and (choices := open_choices(step, build)):
            choice = _by_lot(choices, luck) if luck else max(choices, key=lambda choice: choice.merit)
            build = build.choosing(key, *build.all(key), choice.id)
        return build

    def at_level(self, build: Build, level: int, plan: Build | None = None) -> Build:
        return self.completed(self.lawful(replace(build, level=min(level, self.maker.top_level))), plan)

    def _next(self, build: Build, seen: list[str]) -> Step | None:
        step = next((step for step in self.maker.steps(self.shelf, build) if step.key not in seen), None)
        seen += [step.key] if step else []
        return step

    def _answered(self, build: Build, step: Step, answers: Sequence[str]) -> tuple[Build, list[Fault]]:
        key, faults = step.key, []
        if step.kind == "roll":
            if len(answers) == len(step.dice) and all(map(_is_a_throw, answers, step.dice)):
                return build.choosing(key, *answers), []
            dice = language.listed(map(str, step.dice))
            return build, [
                Fault(key, tr("Give the faces of each throw, as in '6 4 1', for {dice}.", dice=dice))
            ]
        for place, answer in enumerate(answers):
            step = (self.step(build, key) or step) if place else step
            if not (choice := _meant(step, answer)):
                hint = did_you_mean(answer.casefold(), [words.spoken(each.id) for each in step.choices])
                cause = tr("'{answer}' is not one of this hero's choices.", answer=answer[:40]) + hint
                faults.append(Fault(key, cause, place))
            elif reason := hindrance(step, build, choice):
                faults.append(Fault(key, reason, place))
            else:
                build = build.choosing(key, *build.all(key), choice.id)
        return build, faults

    def _unfinished(self, build: Build, key: str) -> list[Fault]:
        step = self.step(build, key)
        if not step or not is_open(step, build):
            return []
        if not build.all(key):
            return [Fault(key, tr("This is missing. {prompt}", prompt=step.prompt))]
        return [Fault(key, tr("This is {left} short. {prompt}", left=left(step, build), prompt=step.prompt))]


def _meant(step: Step, answer: str) -> Choice | None:
    if choice := step.choice(answer):
        return choice
    for choice in step.choices:
        if spelled(answer) in map(spelled, (words.spoken(choice.id), language.original(choice.name))):
            return choice
    return None


def _is_a_throw(faces: str, dice: Dice) -> bool:
    sides = [str(side + 1) for side in range(dice.sides)]
    return len(faces.split()) == dice.count and all(face in sides for face in faces.split())


def _by_lot(choices: Sequence[Choice], luck: Luck) -> Choice:
    bounds = list(accumulate(choice.merit for choice in choices))
    if not bounds[-1]:
        return luck.pick(choices)
    lot = luck.below(bounds[-1])
    return next(choice for choice, bound in zip(choices, bounds, strict=True) if lot < bound)
