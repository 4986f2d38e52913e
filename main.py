"""Play Four Lanterns from a checkout, or test it with --test. Installs what is missing into .venv."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def installed(testing: bool) -> bool:
    import re
    import tomllib
    from importlib.metadata import Distribution

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["test"] if testing else [])
    # A line with a marker is for some Pythons only, and pip judges it whenever it runs.
    wanted = [line for line in wanted if ";" not in line]
    return all(any(Distribution.discover(name=re.split(r"[^\w.-]", line)[0])) for line in wanted)


def prepare(*command: object, doing: str) -> None:
    print(f"Four Lanterns: {doing}", file=sys.stderr, flush=True)
    if subprocess.call([*map(str, command)], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Four Lanterns: {doing} failed. Mend the cause above, delete {VENV} and try again.")


def hand_over(*command: object) -> int:
    """Become the command, so that whatever stops the launcher stops it too. Windows has no true exec."""
    line = [*map(str, command)]
    if os.name == "posix":
        os.execv(line[0], line)
    return subprocess.call(line)


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("Four Lanterns needs Python 3.11 or later.")
    testing = arguments[:1] == ["--test"]
    if not installed(testing):
        if not PYTHON.exists():
            prepare(sys.executable, "-m", "venv", VENV, doing=f"making {VENV}")
        if Path(sys.prefix).resolve() != VENV.resolve():
            return hand_over(PYTHON, __file__, *arguments)
        project = f"{ROOT}[test]" if testing else ROOT
        prepare(PYTHON, "-m", "pip", "install", "-q", "-e", project, doing="installing what it needs")
    if testing:
        os.chdir(ROOT)
        return hand_over(sys.executable, "-m", "pytest", "-n", "auto", *arguments[1:])
    from game.cli import main as lanterns

    return lanterns(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
