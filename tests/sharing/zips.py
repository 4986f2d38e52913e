"""Zips of the mill, as other people's archivers would make them."""

import warnings
import zipfile


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def zipped(mill, under="", extra=(), method=zipfile.ZIP_DEFLATED):
    """`extra` is pairs of a name, or a ZipInfo, and its bytes."""
    path = mill.folder.with_suffix(".zip")
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(path, "w", method) as archive:
        for name, data in [*((under + name, data) for name, data in files_in(mill.folder).items()), *extra]:
            archive.writestr(name, data)
    return path
