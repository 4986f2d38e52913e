"""Answers that are worked out once for a table that stands still."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from game.story.table import Table

Question = TypeVar("Question", bound=Callable[..., Any])


def kept_while_still(question: Question) -> Question:
    """For a function of a table and of hashable, positional arguments. Its answer must never be changed."""

    @wraps(question)
    def ask(table: Table, *about: object) -> Any:
        if (known := table.known_answers) is None:
            return question(table, *about)
        if (key := (question, about)) not in known:
            known[key] = question(table, *about)
        return known[key]

    return cast(Question, ask)
