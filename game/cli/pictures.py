"""Pictures that commands write."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    import pygame


def png_only(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".png":
        raise click.UsageError(f"The picture is a PNG file, so '{path}' must end in .png.")
    return path


def save(picture: "pygame.Surface", path: Path) -> None:
    import pygame

    # Python writes the file, because its errors name their cause and SDL's do not.
    data = io.BytesIO()
    pygame.image.save(picture, data, "png")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.getvalue())
