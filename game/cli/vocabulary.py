"""`lanterns vocabulary`"""

import re

import click

from game.cli import output
from game.cli.options import known


@click.command()
@click.argument("word", required=False)
def vocabulary(word: str | None) -> None:
    """Look up a word that packs can use, such as enemy or push. With no word, print them all."""
    from game.packs.schema import reference

    if word is None:
        output.say(*reference.page().splitlines())
        return
    articles = reference.articles()
    text = "\n\n".join(articles[known("word", word, articles)])
    # The links lead to other parts of the whole page.
    output.say(*re.sub(r"\[([^\]]+)\]\(#[^)]*\)", r"\1", text).splitlines())
