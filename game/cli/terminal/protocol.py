"""`lanterns text --json`: one line of JSON out for each line in. Its keys are a public contract."""

from collections.abc import Iterable
from typing import Any

from game.bots.advice import advise
from game.cli import output
from game.cli.terminal import asking
from game.core.answers import NotAnOptionError, left_to
from game.core.events import Event
from game.saves.sitting import Sitting
from game.story.view import FigureView


def play(sitting: Sitting) -> None:
    reply = _position(sitting, [*sitting.game.events, *asking.answer(sitting)])
    while True:
        while sitting.notices:
            output.notice(sitting.notices.pop(0))
        output.say_json(reply)
        line = asking.read_line() if sitting.game.decision else None
        if line is None or line == "/quit":
            return
        reply = _reply(sitting, line)


def _reply(sitting: Sitting, line: str) -> dict[str, Any]:
    if line == "/hint":
        advice = advise(sitting.game)
        return {**_position(sitting), "hint": advice.option.id, "reason": advice.reason}
    if line == "/undo":
        if not sitting.game.can_undo:
            return {"error": "There is nothing that can be undone."}
        sitting.undo()
        return _position(sitting)
    try:
        return _position(sitting, asking.answer(sitting, _answer(sitting, line)))
    except NotAnOptionError as error:
        return {"error": str(error)}


def _answer(sitting: Sitting, line: str) -> str | None:
    (command, _, rest), decision = line.partition(" "), sitting.game.decision
    assert decision
    if command == "/option":
        sitting.set_options(asking.with_option(sitting.game.table.state.options, rest))
        return None
    if command == "/coin":
        between = [key.strip() for key in rest.split(",")] if rest else [each.id for each in decision.options]
        return left_to("coin", between)
    if line.startswith("/"):
        raise NotAnOptionError(f"There is no command called {command[:80]!r}.")
    return line


def _position(sitting: Sitting, events: Iterable[Event] = ()) -> dict[str, Any]:
    view, decision = sitting.game.table.view(), sitting.game.decision
    position = {
        "events": [{"type": event.type, "text": event.text} for event in events],
        "state": {
            "adventure": view.adventure,
            "time": view.time,
            "heroes": [_figure(hero) for hero in view.heroes],
            "enemies": [_figure(enemy) for enemy in view.enemies],
            "companions": [_figure(companion) for companion in view.companions],
        },
    }
    if decision is None:
        return {**position, "result": sitting.game.result}
    options = [{"id": option.id, "label": option.label} for option in decision.options]
    asked: dict[str, Any] = {"who": decision.who, "prompt": decision.prompt, "options": options}
    if typing := decision.typing:
        asked |= {"input": typing.input} | ({"dice": typing.longest} if typing.input == "dice" else {})
    return {**position, "decision": asked}


def _figure(figure: FigureView) -> dict[str, Any]:
    shown = {"id": figure.id, "hp": figure.hp, "damage": figure.damage, "space": figure.space or None}
    return {**shown, "square": list(figure.square)} if figure.square else shown
