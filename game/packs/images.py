"""An author's image file as upright sRGB pixels, however a camera or an editor saved it."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageOps

from game.packs.tiled.limits import IMAGE_SIDE

# By what the file holds, since a picture from the web often has another format's ending.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_TOO_LARGE = f"This picture is over the limit of {IMAGE_SIDE:,} pixels a side. Shrink it."
_DAMAGED = "This picture is damaged, or is not a PNG, JPEG or WebP. Save it again as a PNG."


class UnusableImageError(Exception):
    """The message is for the author."""


def glance_at(path: Path) -> None:
    """Raises UnusableImageError for what can be told without decoding any pixels."""
    with _opened(path):
        pass


def read_image(path: Path, longest: int) -> Image.Image:
    """RGBA, and no more than `longest` pixels a side. Raises UnusableImageError."""
    with _opened(path) as opened:
        opened.draft(None, (longest, longest))
        opened.load()
        image = _in_srgb(opened)
        image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
        # Editors mangle a camera's notes in many ways, and the pixels are none the worse.
        with suppress(Exception):
            image.info["exif"] = opened.getexif().tobytes()
            image = ImageOps.exif_transpose(image)
        return image


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    # Opening a pipe would wait for ever.
    if not path.is_file():
        raise UnusableImageError("This picture is missing, or is not an ordinary file.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as opened:
            if max(opened.size) > IMAGE_SIDE:
                raise UnusableImageError(_TOO_LARGE)
            yield opened
    except Image.DecompressionBombError:
        raise UnusableImageError(_TOO_LARGE) from None
    except PermissionError as error:
        raise UnusableImageError(f"This picture cannot be read: {error.strerror}.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise UnusableImageError(_DAMAGED) from None


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white, not scale them.
        return image.convert("I").point(lambda level: level / 257).convert("L").convert("RGBA")
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if image.has_transparency_data else "RGB"
            source = image if image.mode == "CMYK" else image.convert(mode)
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert("RGBA")
