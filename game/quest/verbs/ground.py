"""Effects that change the ground."""

from game.core import words
from game.core.events import Named
from game.effects.context import Voice
from game.effects.effect import Effect
from game.quest.box import TokenId
from game.quest.events import TokenMoved
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.story.adventure import Place


class OnGround(Effect):
    """An effect on a named place, or else on the target's space, or else on yours."""

    at: Place | None = None

    def space(self, context: QuestContext) -> str | None:
        table = context.table
        if self.at:
            return table.space_at(self.at)
        figure = context.target or context.you
        return context.space or (table.space_of(figure) if figure else None)

    def where(self, voice: Voice) -> str:
        if self.at:
            return f"the {words.spoken(self.at)}"
        if voice.again == "that space":
            return voice.the_target()
        return voice.the_targets("space") if voice.target else f"{voice.your} space"


class PlaceToken(OnGround):
    place_token: TokenId

    def hindrance(self, context: QuestContext) -> str | None:
        for key, token in context.table.tokens_in(self.space(context) or ""):
            if key == self.place_token or self.place_token in token.removes:
                return f"There is {token.name.lower()} there already."
        return None

    def apply(self, context: QuestContext) -> None:
        table, space, key = context.table, self.space(context), self.place_token
        if not space or self.hindrance(context):
            return
        table.teach("tokens")
        for other in table.box.tokens[key].removes:
            _lift(table, space, other)
        table.state.tokens += ((space, key),)
        table.emit(TokenMoved(Named(key, table.title_of("token", key)), space, placed=True))

    def words(self, voice: Voice) -> str:
        return f"put {voice.name('token', self.place_token).lower()} in {self.where(voice)}"

    def gist(self, voice: Voice) -> str:
        return f"place {voice.name('token', self.place_token).lower()}"


class RemoveToken(OnGround):
    remove_token: TokenId

    def hindrance(self, context: QuestContext) -> str | None:
        there = (self.space(context), self.remove_token) in context.table.state.tokens
        return None if there else f"There is no {context.table.title_of('token', self.remove_token).lower()}."

    def apply(self, context: QuestContext) -> None:
        _lift(context.table, self.space(context) or "", self.remove_token)

    def words(self, voice: Voice) -> str:
        return f"clear the {voice.name('token', self.remove_token).lower()} from {self.where(voice)}"


def _lift(table: QuestTable, space: str, key: str) -> None:
    if (space, key) in table.state.tokens:
        table.state.tokens = tuple(each for each in table.state.tokens if each != (space, key))
        table.emit(TokenMoved(Named(key, table.title_of("token", key)), space, placed=False))


EFFECTS = (PlaceToken, RemoveToken)
