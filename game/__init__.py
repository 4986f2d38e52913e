"""Four Lanterns. The `lanterns` command and the file formats are public; every module here is private."""

import os

# pygame greets standard output as it is imported, which would spoil the JSON of `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
