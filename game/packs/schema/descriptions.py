"""The docstrings of the vocabulary's models and keys, which are written for authors.

Pydantic can collect a key's docstring too, but it does so on import, and every start would pay for it.
"""

import ast
import inspect
import re
from functools import cache
from itertools import pairwise
from types import ModuleType

from game.effects.terms import Term


def of_model(model: type[Term]) -> str:
    return _unwrapped(inspect.getdoc(model) or "")


def of_keys(model: type[Term]) -> dict[str, str]:
    """By the key as authors write it."""
    by_name: dict[str, str] = {}
    for parent in reversed(model.__mro__):
        if issubclass(parent, Term):
            by_name |= _in_module(inspect.getmodule(parent))[parent.__name__]
    return {info.alias or name: by_name[name] for name, info in model.model_fields.items() if name in by_name}


@cache
def _in_module(module: ModuleType) -> dict[str, dict[str, str]]:
    body = ast.parse(inspect.getsource(module)).body
    return {each.name: _in_class(each) for each in body if isinstance(each, ast.ClassDef)}


def _in_class(definition: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = _unwrapped(inspect.cleandoc(text))
    return found


def _unwrapped(text: str) -> str:
    """Paragraphs and the items of a list keep their lines."""
    return re.sub(r"(?<!\n)\n(?!\n|- )", " ", text)
