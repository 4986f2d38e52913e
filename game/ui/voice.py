"""The story read aloud by the system's voice.

Each page is read by a process of its own. That never holds up a frame, can be stopped in mid-word, and gives
macOS the main thread that its voice insists on.
"""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec

from game.core.language import tr

# On Linux and Windows, the voices take angle brackets for markup and double square ones for phonemes.
_NOT_SPOKEN = str.maketrans(dict.fromkeys("<>[]\0", " "))
_READER = """
import shutil, sys, pyttsx3
if sys.platform == "linux" and not shutil.which("aplay"):
    sys.exit("eSpeak would say nothing, and not complain.")
text, language = sys.stdin.buffer.read().decode(), sys.argv[1]
engine = pyttsx3.init()
for voice in engine.getProperty("voices") if language != "en" else ():
    if any(str(each).lower().startswith(language) for each in voice.languages):
        engine.setProperty("voice", voice.id)
        break
engine.setProperty("rate", 165)
failures = []
engine.connect("error", lambda **failure: failures.append(failure))
engine.say(text)
engine.runAndWait()
sys.exit(bool(failures))
"""


class Voice:
    def __init__(self) -> None:
        self.trouble = ""
        """How to get a voice, once it is known that there is none. Whoever shows it clears it."""
        self._queue = ThreadPoolExecutor(1)
        self._turn = 0
        self._reader: subprocess.Popen[bytes] | None = None

    def say(self, text: str, language: str = "en") -> None:
        self.hush()
        self._queue.submit(self._read, text.translate(_NOT_SPOKEN), language, self._turn)

    def hush(self) -> None:
        self._turn += 1
        if self._reader:
            _stop(self._reader)

    def _read(self, text: str, language: str, turn: int) -> None:
        if turn != self._turn:
            return
        if not find_spec("pyttsx3"):
            remedy = f'"{sys.executable}" -m pip install pyttsx3'
            self.trouble = tr(
                "Reading aloud needs the package pyttsx3. To get it, run: {remedy}", remedy=remedy
            )
            return
        command = [sys.executable, "-P", "-c", _READER, language]
        quiet = subprocess.DEVNULL
        try:
            reader = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, start_new_session=True
            )
        except OSError as error:
            self.trouble = tr("The voice could not be started: {strerror}.", strerror=error.strerror)
            return
        self._reader = reader
        if turn != self._turn:
            _stop(reader)
        reader.communicate(text.encode(errors="replace"))
        self._reader = None
        if reader.returncode and turn == self._turn:
            self.trouble = _no_voice()


def _stop(reader: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            reader.kill()
        elif reader.poll() is None:
            # eSpeak hands its sound to another program, which must stop too.
            os.killpg(reader.pid, signal.SIGKILL)


def _no_voice() -> str:
    ways = {
        "win32": tr("No voice is installed. Add one in Settings, under Time & language, then Speech."),
        "darwin": tr("No voice is installed. Add one in System Settings, under Accessibility."),
    }
    return ways.get(sys.platform, tr("No voice is installed. Install the packages espeak-ng and alsa-utils."))
