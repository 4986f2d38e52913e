"""Asking whether figures are there."""

from typing import Any

from game.core import words
from game.effects.conditions import Counting
from game.effects.context import Context, Voice
from game.effects.targets import Target


class ThereIs(Counting):
    """Some of a target's figures are on the map and conscious.

    Example: `{there_is: {each: hero, at: vault}, at_most: 0}`
    """

    there_is: Target

    def holds(self, context: Context[Any]) -> bool:
        fallen_count = self.there_is.state == "unconscious"
        found = self.there_is.matching(context)
        return self.admits(sum(fallen_count or context.table.is_up(each) for each in found))

    def words(self, voice: Voice) -> str:
        if self.at_most == 0:
            return f"there is no {self.there_is.sort(voice)}"
        if self.at_most == 1:
            return f"there is {self.bounds} {self.there_is.sort(voice)}"
        if self.at_least > 1 or self.at_most:
            return f"there are {self.bounds} {self.there_is.sort(voice, plural=True)}"
        subject = self.there_is.words(voice)
        return f"there is {words.a(subject[5:]) if subject.startswith('each ') else subject}"

    def denial(self, voice: Voice) -> str:
        if self.at_most is not None:
            return super().denial(voice)
        if self.at_least > 1:
            return f"there are fewer than {self.at_least} {self.there_is.sort(voice, plural=True)}"
        lone = self.there_is.who in ("you", "target", "attacker")
        return super().denial(voice) if lone else f"there is no {self.there_is.sort(voice)}"
