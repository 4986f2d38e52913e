"""Translations: gettext's PO files, in a pack's `translations` folder.

All the files of one language make one catalogue, so a pack can translate itself, the interface or the
built-in campaign. The title screen asks here, so this does not load the engine.
"""

import gettext
import io
import locale
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.core import language
from game.core.folders import BUILT_IN
from game.core.problems import BrokenFileError, Problem
from game.packs import installed

if TYPE_CHECKING:
    import polib

FOLDER = "translations"
PSEUDO = "pseudo"

_CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z0-9]{2,4}))?", re.IGNORECASE)
_ACCENTED = str.maketrans("aeiouAEIOUcny", "àéîõüÀÉÎÕÜçñý")
_STRETCH = 0.3


class _Pseudo(gettext.NullTranslations):
    """English with accents, and as much longer as a translation tends to be."""

    def gettext(self, message: str) -> str:
        # What is between the places is at the even positions.
        parts = language.PLACE.split(message)
        return "".join(f"{{{part}}}" if n % 2 else _stretched(part) for n, part in enumerate(parts))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


def _stretched(text: str) -> str:
    longer = re.sub(r"\w+", lambda word: word[0] + word[0][-1] * round(len(word[0]) * _STRETCH), text)
    return longer.translate(_ACCENTED)


def code_of(written: str) -> str | None:
    """As gettext writes it: pt-br is pt_BR."""
    found = _CODE.fullmatch(written.strip())
    return found and found[1].lower() + (f"_{found[2].upper()}" if found[2] else "")


def files_in(folder: Path) -> dict[str, Path]:
    with suppress(OSError):
        homes = (
            each for each in folder.iterdir() if each.name.casefold() == FOLDER and not each.is_symlink()
        )
        paths = sorted(path for home in homes for path in home.iterdir() if not path.is_symlink())
        return {code: path for path in paths if path.suffix.lower() == ".po" and (code := code_of(path.stem))}
    return {}


def _folders(packs: Iterable[Path]) -> list[Path]:
    """A later one's lines win."""
    return [BUILT_IN / "content", *installed.folders().values(), *packs]


def available() -> list[str]:
    return sorted({language.ENGLISH, *(code for folder in _folders(()) for code in files_in(folder))})


def choose(code: str, packs: Iterable[Path] = ()) -> gettext.NullTranslations | None:
    """Speak this language from now on, or with no code the system's."""
    if code == PSEUDO:
        language.speak(PSEUDO, _Pseudo())
        return None
    code = code_of(code or _systems()) or language.ENGLISH
    catalogue: gettext.NullTranslations | None = None
    found = [files_in(folder) for folder in _folders(packs)]
    # A region's own lines come before those of its language as a whole.
    for path in (
        each[key] for key in dict.fromkeys([code.partition("_")[0], code]) for each in found if key in each
    ):
        with suppress(BrokenFileError):
            earlier, catalogue = catalogue, _compiled(path)
            if earlier:
                catalogue.add_fallback(earlier)
    language.speak(code, catalogue)
    return catalogue


def _systems() -> str:
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    code = next(filter(None, named), "")
    if not code and os.name == "nt":
        import ctypes

        code = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")  # type: ignore[attr-defined]
    return re.split("[:.@]", code)[0]


def read(path: Path) -> "polib.POFile":
    """Raises BrokenFileError."""
    import polib

    from game.packs.encoding import read_text

    try:
        # A line of its own, because polib would take a text with none for the name of a file.
        return polib.pofile(read_text(path) + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        cause = "This is not in the PO format. Look for a missing or stray quotation mark."
        raise BrokenFileError(Problem(str(path), int(line[1]) if line else 1, 1, cause)) from error


def _compiled(path: Path) -> gettext.GNUTranslations:
    lines = read(path)
    lines.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    try:
        return gettext.GNUTranslations(io.BytesIO(lines.to_binary()))
    except (OSError, ValueError, LookupError) as error:
        cause = "Its Plural-Forms cannot be understood. One for French is: nplurals=2; plural=(n > 1);"
        raise BrokenFileError(Problem(str(path), 1, 1, cause)) from error


def faults(folder: Path) -> Iterator[Problem]:
    """Only warnings: the game goes on in English."""
    for path in files_in(folder).values():
        try:
            _compiled(path)
        except BrokenFileError as error:
            yield from (
                Problem(each.file, each.line, each.column, each.message, "warning") for each in error.problems
            )
            continue
        for entry in read(path).translated_entries():
            said = " ".join([entry.msgstr, *entry.msgstr_plural.values()])
            for name in set(language.PLACE.findall(said)) - set(language.PLACE.findall(entry.msgid)):
                cause = f"The English has no {{{name}}}, so this line is not used. Copy what is in braces."
                yield Problem(str(path), entry.linenum or 1, 1, cause, "warning")
