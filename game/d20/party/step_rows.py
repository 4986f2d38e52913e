"""One of a `Maker`'s steps as rows to choose among, and what choosing one does to the build."""

from collections.abc import Iterator
from dataclasses import replace

from game.core import language
from game.core.decisions import Option
from game.core.language import tr
from game.d20.party import building, pages
from game.d20.party.building import Builder
from game.d20.state import Build
from game.d20.steps import Choice, Step
from game.d20.table import D20Table
from game.story.sheet_view import Row

_DIE = "perspective-dice-six"


def prompt(step: Step, build: Build) -> str:
    left = building.left(step, build)
    if step.kind == "points":
        return f"{step.prompt} {tr('{points} left.', points=language.counted(left, 'point'))}"
    if step.kind == "pick" and 0 < left < step.take:
        return f"{step.prompt} {tr('Take {left} more.', left=left)}"
    return step.prompt


def rows(table: D20Table, step: Step, build: Build) -> Iterator[Row]:
    if step.kind == "roll":
        yield from _throws(step, build)
    for choice in step.choices:
        is_card = choice.id in table.shelf.cards and table.card(choice.id).name == choice.name
        row = pages.card_row(table, choice.id) if is_card else Row(choice.id, choice.name)
        text = (
            f"{choice.text} {pages.effects_of(table.shelf, table.rules, choice.id) if is_card else ''}"
            if choice.text
            else row.text
        )
        text += "".join(
            f"\n{table.card(key).name}: {pages.effects_of(table.shelf, table.rules, key)}"
            for key in choice.brings
        )
        options, reason = _offer(step, build, choice, choice.id if is_card else None)
        chosen = step.kind == "pick" and choice.id in build.all(step.key)
        yield replace(row, options=options, reason=reason, text=text.strip(), tag=choice.value, chosen=chosen)


def _throws(step: Step, build: Build) -> Iterator[Row]:
    if not (throws := build.all(step.key)):
        label = tr("Roll the dice")
        yield Row("roll", label, (Option("roll", label, "roll"),), text=step.prompt, icon=_DIE)
    for place, (dice, faces) in enumerate(zip(step.dice, throws, strict=False)):
        reading = "".join(step.readings[place : place + 1])
        yield Row(f"throw-{place}", str(dice), text=reading, icon=_DIE, tag=", ".join(faces.split()))


def _offer(step: Step, build: Build, choice: Choice, card: str | None) -> tuple[tuple[Option, ...], str]:
    def option(kind: str, label: str) -> Option:
        return Option(f"{kind} {choice.id}", label, kind, card=card, subject=choice.id)

    had = choice.id in build.all(step.key)
    if step.kind == "points":
        reason, name = building.hindrance(step, build, choice), f"{choice.name} ({choice.value})"
        more = option(
            "raise", tr("Raise {name}, for {cost}", name=name, cost=language.counted(choice.cost, "point"))
        )
        return (more,) * (not reason) + (option("lower", tr("Lower {name}", name=name)),) * had, reason
    if step.take == 1:
        return (option("choose", choice.name),) * (not choice.hindrance), choice.hindrance
    if had:
        return (option("unchoose", tr("Put back {name}", name=choice.name)),), ""
    reason = building.hindrance(step, build, choice)
    return (option("choose", choice.name),) * (not reason), reason


def answered(builder: Builder, build: Build, step: Step, option: Option) -> Build:
    answers, subject = list(build.all(step.key)), option.subject or ""
    if option.kind in ("unchoose", "lower"):
        del answers[max(place for place, each in enumerate(answers) if each == subject)]
    else:
        answers = [subject] if step.kind == "pick" and step.take == 1 else [*answers, subject]
    return builder.lawful(build.choosing(step.key, *answers))
