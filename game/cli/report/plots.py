"""Plots as inline SVG. Every bar has its figure beside it, so none relies on colour."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from markupsafe import Markup
from matplotlib import font_manager, style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from game.art import embedding, palette
from game.art.table.type import measure, shorten
from game.cli.measures.samples import Rate, Sample

# In points, which the page shows as pixels.
WIDE, _HALF = 1040, 500
_POINTS_AN_INCH = 72
_TYPE, _ROW, _NAMES, _ABOVE, _BELOW = 15, 32, 300, 34, 28
_MOST_COLUMNS = 30


@dataclass(frozen=True)
class Bar:
    length: float
    whisker: tuple[float, float]
    figure: str

    @classmethod
    def of_rate(cls, rate: Rate) -> "Bar | None":
        return cls(rate.share, rate.likely, str(rate)) if rate.of else None

    @classmethod
    def of_spread(cls, sample: Sample) -> "Bar | None":
        """The whisker holds most games."""
        return cls(sample.mean, sample.usual, f"{sample.mean:.1f}") if sample else None

    @classmethod
    def of_mean(cls, sample: Sample) -> "Bar":
        """The whisker is how far the mean may be out."""
        mean, margin = sample.mean, sample.margin
        return cls(mean, (max(0, mean - margin), mean + margin), f"{mean:.1f}")


@dataclass(frozen=True)
class Panel:
    title: str
    bars: Sequence[Bar | None]
    """None where no game gave a figure."""
    colour: str
    shares: bool = False
    band: tuple[float, float] | None = None


def bars(caption: str, names: Sequence[str], panels: Sequence[Panel], marked: int | None = None) -> Markup:
    """A row for each name, across panels side by side. The marked row is hatched."""
    names = [shorten(name, "body", _TYPE, _NAMES) for name in names]
    height = _ABOVE + _ROW * len(names) + _BELOW
    with _styled(caption):
        figure = _figure(
            WIDE, height, left=16 + max(measure(name, "body", _TYPE) for name in names), right=48
        )
        row = figure.subplots(1, len(panels), squeeze=False, gridspec_kw={"wspace": 0.1 * len(panels)})[0]
        for axes, panel in zip(row, panels, strict=True):
            _draw_panel(axes, panel, marked)
        row[0].set_yticks(range(len(names)), names)
        return _svg(figure, caption)


def histogram(title: str, sample: Sample, colour: str, marks: Mapping[int, str] | None = None) -> Markup:
    """How many games had each value. A mark is a dashed line just before a value."""
    marks = marks or {}
    last = max([*sample, *marks, 5])
    step = last // _MOST_COLUMNS + 1
    with _styled(title):
        figure = _figure(_HALF, 210, left=52, right=12)
        axes = figure.subplots()
        edges = [edge - 0.5 for edge in range(0, last + step + 1, step)]
        axes.hist(list(sample), edges, weights=list(sample.values()), color=colour, rwidth=0.85)
        axes.set(xlim=(edges[0], edges[-1]), ylabel="Games")
        axes.set_title(title)
        axes.xaxis.set_major_locator(MaxNLocator(16 if step == 1 and last < 16 else 8, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid(axis="y")
        axes.margins(y=0.2)
        for value, label in marks.items():
            axes.axvline(value - 0.5, color=palette.WINE, linestyle="--", linewidth=1.3)
            place: dict[str, Any] = {
                "xycoords": ("data", "axes fraction"),
                "xytext": (3, -2),
                "textcoords": "offset points",
            }
            axes.annotate(
                label, (value - 0.5, 1), rotation=90, va="top", size=13, color=palette.WINE, **place
            )
        return _svg(figure, title)


def _draw_panel(axes: Axes, panel: Panel, marked: int | None) -> None:
    for row, bar in enumerate(panel.bars):
        if bar:
            look: dict[str, Any] = {"color": palette.GOLD, "hatch": "///"} if row == marked else {}
            axes.barh(row, bar.length, 0.62, **{"color": panel.colour, "edgecolor": palette.BRONZE, **look})
            axes.plot(bar.whisker, (row, row), "|-", color=palette.INK, linewidth=1.4, ms=9, clip_on=False)
        place: dict[str, Any] = {"xycoords": ("axes fraction", "data"), "textcoords": "offset points"}
        axes.annotate(bar.figure if bar else "–", (1, row), (8, 0), va="center", weight=600, **place)
    if panel.band:
        axes.axvspan(*panel.band, facecolor=palette.BRASS, alpha=0.22, zorder=0)
    longest = max((max(bar.length, *bar.whisker) for bar in panel.bars if bar), default=0)
    axes.set(xlim=(0, max(1, longest)), ylim=(len(panel.bars) - 0.5, -0.5), yticks=[])
    axes.set_title(panel.title)
    axes.grid(axis="x")
    if panel.shares:
        axes.set_xticks([0, 0.25, 0.5, 0.75, 1])
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    else:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))


def _figure(width: int, height: int, left: int, right: int) -> Figure:
    figure = Figure((width / _POINTS_AN_INCH, height / _POINTS_AN_INCH))
    figure.subplots_adjust(left / width, _BELOW / height, 1 - right / width, 1 - _ABOVE / height)
    return figure


@cache
def _family() -> str:
    """The page embeds the same files under the same name."""
    for file in (embedding.font_file("body"), embedding.font_file("bold")):
        font_manager.fontManager.addfont(file)
    return font_manager.FontProperties(fname=file).get_name()


@contextmanager
def _styled(caption: str) -> Iterator[None]:
    settings = {
        "svg.fonttype": "none",
        # Without a salt the ids are random, and the same games would give a different file.
        "svg.hashsalt": caption,
        "text.parse_math": False,
        "font.family": _family(),
        "font.size": _TYPE,
        **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), palette.SEPIA),
        **dict.fromkeys(("axes.spines.top", "axes.spines.right", "ytick.left"), False),
        "axes.edgecolor": palette.BRONZE,
        "axes.axisbelow": True,
        "axes.titlelocation": "left",
        "axes.titlesize": 16,
        "axes.titleweight": 600,
        "axes.titlepad": 10,
        "xtick.labelsize": 13,
        "grid.color": palette.BRASS,
        "grid.alpha": 0.35,
    }
    with style.context(["default", settings]), warnings.catch_warnings():
        # The browser sets the text, and has fonts for the letters that ours lacks.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def _svg(figure: Figure, caption: str) -> Markup:
    file = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(file, format="svg", transparent=True, metadata=unsigned)
    inside = file.getvalue().partition("<svg")[2].partition(">")[2]
    width, height = (round(side * _POINTS_AN_INCH) for side in figure.get_size_inches())
    opening = Markup('<svg class="plot" role="img" aria-label="{0}" width="{1}" viewBox="0 0 {1} {2}">')
    # Matplotlib has escaped the text. Its groups have the same ids in every plot.
    return opening.format(caption, width, height) + Markup(re.sub(r'<g id="\w+[\w.]*"', "<g", inside))
