"""Effects that move figures and change the ground."""

from game.core import words
from game.core.decisions import Decision, Flow, Option, settle
from game.core.events import Named
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.targets import YOU, Target
from game.effects.terms import Positive
from game.quest import movement
from game.quest.box import TokenId
from game.quest.events import TokenMoved
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.quest.verbs.fighting import Aimed
from game.story.adventure import Place


class Move(Aimed):
    move: Positive

    def whom(self, context: QuestContext) -> Target:
        return self.to or YOU

    def hindrance(self, context: QuestContext) -> str | None:
        table = context.table
        if not table.in_combat:
            return "Only in combat."
        able = any(
            table.is_up(each) and movement.steps(table, each, self.move) for each in self.found(context)
        )
        return None if able else "There is nowhere to move."

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)) if table.in_combat else ():
            left = self.move
            while table.is_up(figure) and (spaces := movement.steps(table, figure, left)):
                options = [*map(movement.option, spaces), Option("stay", "Stay here", "decline")]
                prompt = f"{context.source}: {table.name_of(figure)} may move {words.counted(left, 'space')}."
                chosen = yield Decision("target", context.chooser, prompt, options)
                if not chosen.space:
                    break
                left -= movement.cost(table, chosen.space)
                yield from movement.move(table, figure, chosen.space)

    def words(self, voice: Voice) -> str:
        subject = self.to.words(voice) if self.to else voice.you
        distance = f"{'up to ' * (self.move > 1)}{words.counted(self.move, 'space')}"
        return f"move {distance}" if subject == "you" else f"{subject} moves {distance}"

    def gist(self, voice: Voice) -> str:
        return f"move {self.move}"


class Push(Aimed):
    push: Positive

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if context.table.in_combat and _away(context, each)]

    def hindrance(self, context: QuestContext) -> str | None:
        if super().found(context) and not self.found(context):
            return "There is nowhere to push." if context.table.in_combat else "Only in combat."
        return super().hindrance(context)

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            for _ in range(self.push):
                if not table.present(figure) or not (spaces := _away(context, figure)):
                    break
                options = [movement.option(space, verb="Push") for space in spaces]
                prompt = f"{context.source}: push {table.name_of(figure)} where?"
                chosen = yield from settle("target", context.chooser, prompt, options)
                yield from movement.move(table, figure, chosen.space or "", pushed=True)

    def words(self, voice: Voice) -> str:
        return f"push {self.subject(voice)} {words.counted(self.push, 'space')} away"

    def gist(self, voice: Voice) -> str:
        return "push"


def _away(context: QuestContext, figure: str) -> list[str]:
    table, here = context.table, context.table.space_of(figure)
    origin = table.space_of(context.you) if context.you else here
    board = table.board
    return [
        s for s in board.adjacent(here) if (board.moves(origin, s) or 0) > (board.moves(origin, here) or 0)
    ]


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
        return f"the space of {voice.the_target()}" if voice.target else f"{voice.your} space"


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


EFFECTS = (Move, Push, PlaceToken, RemoveToken)
