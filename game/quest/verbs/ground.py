"""Effects that change the ground."""

from game.core import words
from game.core.events import Named
from game.effects.context import Voice
from game.effects.effect import Effect
from game.quest.cards import Token, TokenId
from game.quest.events import TokenMoved
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.story.ids import Place


class OnGround(Effect):
    """An effect on a named place, or else on the target's space, or else on yours."""

    at: Place | None = None
    """Where. If left out, the target's space, or else yours."""

    def space(self, context: QuestContext) -> str | None:
        """None where it is not on the map."""
        table = context.table
        if self.at:
            return next(iter(table.spaces_at([self.at])), None)
        figure = context.target or context.you
        space = context.space or (table.space_of(figure) if figure else None)
        return None if space in table.state.vanished else space

    def where(self, voice: Voice) -> str:
        if self.at:
            return words.the(words.spoken(self.at))
        if voice.again == "that space":
            return voice.the_target()
        return voice.the_targets("space") if voice.target else f"{voice.your} space"


class PlaceToken(OnGround):
    """Puts a token in a space. Example: `{place_token: fire, at: gate}`"""

    place_token: TokenId

    def hindrance(self, context: QuestContext) -> str | None:
        there = obstacle(context.table, self.space(context) or "", self.place_token)
        return f"There is {there.name.lower()} there already." if there else None

    def apply(self, context: QuestContext) -> None:
        if (space := self.space(context)) and not self.hindrance(context):
            lay(context.table, space, self.place_token)

    def words(self, voice: Voice) -> str:
        return f"put {voice.name('token', self.place_token).lower()} in {self.where(voice)}"

    def gist(self, voice: Voice) -> str:
        return f"place {voice.name('token', self.place_token).lower()}"


class RemoveToken(OnGround):
    """Takes a token out of a space. Example: `{remove_token: fire}`"""

    remove_token: TokenId

    def hindrance(self, context: QuestContext) -> str | None:
        there = (self.space(context), self.remove_token) in context.table.state.tokens
        return None if there else f"There is no {context.table.title_of('token', self.remove_token).lower()}."

    def apply(self, context: QuestContext) -> None:
        lift(context.table, self.space(context) or "", self.remove_token)

    def words(self, voice: Voice) -> str:
        return f"clear the {voice.name('token', self.remove_token).lower()} from {self.where(voice)}"


def obstacle(table: QuestTable, space: str, key: str) -> Token | None:
    """What keeps a token out of a space: another of its kind, or one that removes it."""
    return next(
        (token for other, token in table.tokens_in(space) if other == key or key in token.removes), None
    )


def clear_for(table: QuestTable, space: str, key: str) -> None:
    for other in table.box.tokens[key].removes:
        lift(table, space, other)


def lay(table: QuestTable, space: str, key: str) -> None:
    table.teach("tokens")
    clear_for(table, space, key)
    table.state.tokens += ((space, key),)
    table.emit(TokenMoved(Named(key, table.title_of("token", key)), space, placed=True))


def lift(table: QuestTable, space: str, key: str) -> None:
    if (space, key) in table.state.tokens:
        table.state.tokens = tuple(each for each in table.state.tokens if each != (space, key))
        table.emit(TokenMoved(Named(key, table.title_of("token", key)), space, placed=False))


EFFECTS = (PlaceToken, RemoveToken)
