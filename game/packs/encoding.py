"""Turns a file, however an editor saved it, into clean text."""

import re
import stat
import unicodedata
from pathlib import Path

from game.core.problems import BrokenFileError, Problem

MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

# Direction overrides can reorder the text around them. Nobody can see these to delete them by hand.
_INVISIBLE = "\u200b\u202a-\u202e\u2066-\u2069\ufeff"
_CONTROL = "\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff"
UNPRINTABLE = re.compile(f"[{_CONTROL}{_INVISIBLE}]")

# A byte order mark, or else the zero bytes of a first Latin letter. UTF-32 can begin as UTF-16 does.
_SIGNATURES = {
    "UTF-32-LE": re.compile(rb"\xff\xfe\0\0|[^\0]\0\0\0"),
    "UTF-32-BE": re.compile(rb"\0\0\xfe\xff|\0\0\0[^\0]"),
    "UTF-16-LE": re.compile(rb"\xff\xfe|[^\0]\0"),
    "UTF-16-BE": re.compile(rb"\xfe\xff|\0[^\0]"),
}

# A byte order mark, a Latin accent or typographic punctuation. Other UTF-8 can occur by chance.
_SURELY_UTF_8 = re.compile(rb"\xef\xbb\xbf|\xc3[\x80-\xbf]|\xe2\x80")

# Web pages and word processors put these where YAML needs a plain space. Between words they are kept.
_WIDE_SPACE = "\xa0\u2000-\u200a\u202f\u3000"
_SPACES = re.compile(f"[ {_WIDE_SPACE}]+")

# A piece runs on to the next ASCII character, since that never joins the one before it.
_PIECE = re.compile(r".{1,100}[^\x00-\x7f]{0,500}")


def read_text(path: Path) -> str:
    """The file as NFC text whose lines all end in a newline. Raises BrokenFileError."""
    text = _tidy(_decode(_read_bytes(path), str(path)))
    if found := UNPRINTABLE.search(text):
        message = f"There is an invisible control character here (U+{ord(found[0]):04X}). Delete it."
        raise refusal_after(text[: found.start()], str(path), message, text[found.start() :])
    return text


def compose_accents(text: str) -> str:
    """NFC. In one call, a long run of stacked accents would take quadratic time."""
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def refusal_after(before: str, file: str, message: str, rest: str = "") -> BrokenFileError:
    """A refusal that points at the character following the text `before`."""
    lines = _unix_newlines(before).split("\n")
    problem = Problem(file, len(lines), len(lines[-1]) + 1, message)
    return BrokenFileError(problem.quoting(_unix_newlines(before + rest).split("\n")))


def _read_bytes(path: Path) -> bytes:
    def refusal(message: str) -> BrokenFileError:
        return BrokenFileError(Problem(str(path), 1, 1, message))

    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise refusal(
                "This is a folder, not a file." if path.is_dir() else "This is not an ordinary file."
            )
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise refusal("This file does not exist.") from None
    except OSError as error:
        raise refusal(f"This file cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise refusal(f"This file is larger than the limit of {MAX_MEGABYTES} MB. Split it into several.")
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF-", b"\xd0\xcf\x11\xe0")):
        raise refusal("This is a formatted document or an archive. Save it as plain text.")
    return data


def _decode(data: bytes, file: str) -> str:
    encoding = next((name for name, signature in _SIGNATURES.items() if signature.match(data)), None)
    encoding = encoding or ("Windows-1252" if _is_windows_1252(data) else "UTF-8")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding).lstrip("\ufeff")
        message = f"The character here is not valid {encoding}. Retype it, and save the file as UTF-8."
        raise refusal_after(before, file, message, data[error.start :].decode(encoding, "replace")) from None


def _is_windows_1252(data: bytes) -> bool:
    """A damaged or mixed UTF-8 file must be refused: read as Windows-1252 it would be garbled in silence."""
    if _SURELY_UTF_8.search(data):
        return False
    valid = data.decode("utf-8", "ignore")
    stray_bytes = len(data) - len(valid.encode())
    accents = len(valid) - len(valid.encode("ascii", "ignore"))
    return stray_bytes > accents


def _unix_newlines(text: str) -> str:
    # CR CR LF is a Windows line ending that was converted twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _tidy(text: str) -> str:
    text = _unix_newlines(text).rstrip("\n\x1a")
    if not text.isascii():
        text = re.sub(f"[{_INVISIBLE}]", "", text)
        # YAML counts these two as line breaks and editors do not, which would shift every line number.
        text = re.sub("[\u2028\u2029]", " ", text)
        text = compose_accents(text)
    if re.search(f"[{_WIDE_SPACE}]", text):
        text = _SPACES.sub(_plain_beside_syntax, text)
    return "\n".join(line.rstrip(" \t") for line in text.split("\n")) + "\n"


def _plain_beside_syntax(spaces: re.Match[str]) -> str:
    text, (start, end) = spaces.string, spaces.span()
    # At either end of the text the slice is empty, which `in` also accepts.
    beside_syntax = text[start - 1 : start] in "\n:,-[{" or text[end : end + 1] in "\n#[]{}"
    return " " * (end - start) if beside_syntax else spaces[0]
