"""numpy, imported when it is first used.

It takes as long to import as pygame does, and a title whose sprites were kept paints nothing with it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["Field", "np"]

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Field = NDArray[Any]
else:

    class _Numpy:
        def __getattr__(self, name: str) -> Any:
            setattr(self, name, found := getattr(import_module("numpy"), name))
            return found

    np, Field = _Numpy(), Any
