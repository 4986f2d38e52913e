"""The kinds of thing that a field of a story can name. Each id is checked as it is read."""

from typing import Annotated

from game.effects.terms import refers_to

AdventureId = Annotated[str, refers_to("adventure")]
EntryId = Annotated[str, refers_to("entry")]
EncounterId = Annotated[str, refers_to("encounter")]
ChallengeId = Annotated[str, refers_to("challenge")]
FlagId = Annotated[str, refers_to("flag")]
RecordId = Annotated[str, refers_to("record")]
CardId = Annotated[str, refers_to("card")]
Place = Annotated[str, refers_to("space or marker")]
Door = Annotated[str, refers_to("door")]
MapId = Annotated[str, refers_to("map")]
Scene = Annotated[str, refers_to("scene")]
Picture = Annotated[str, refers_to("picture")]
