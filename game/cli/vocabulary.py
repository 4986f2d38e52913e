"""`lanterns vocabulary`"""

import re

import click

from game.cli import output
from game.cli.options import known


@click.command()
@click.argument("word", required=False)
@click.option(
    "--rules", default="quest", metavar="ID", help="The rule set, such as tactical. Quest by default."
)
def vocabulary(word: str | None, rules: str) -> None:
    """Look up a word that packs can use, such as enemy or push. With no word, print them all."""
    from game.packs.schema import reference
    from game.rulesets import RULEBOOKS

    rules = known("rule set", rules, RULEBOOKS)
    if word is None:
        output.say(*reference.page(rules).splitlines())
        return
    articles = reference.articles(rules)
    if word.casefold() not in articles:
        others = (key for key in RULEBOOKS if word.casefold() in reference.articles(key))
        if other := next(others, None):
            raise click.UsageError(f"'{word}' is not a word of the {rules} rules. Try --rules {other}.")
    text = "\n\n".join(articles[known("word", word, articles)])
    # The links lead to other parts of the whole page.
    output.say(*re.sub(r"\[([^\]]+)\]\(#[^)]*\)", r"\1", text).splitlines())
