"""Distance, reach, flanking and facing. None of them looks at the map."""

from game.board.grid import Square

Body = tuple[Square, ...]
"""The squares that a figure stands on, from its top left to its bottom right."""
Direction = tuple[int, int]

DIRECTIONS: dict[str, Direction] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


def body(square: Square, size: int) -> Body:
    """`size` is 1 or 2 squares a side, and `square` is the top left one."""
    if size == 1:
        return (square,)
    x, y = square
    return square, (x + 1, y), (x, y + 1), (x + 1, y + 1)


def span(across: int, down: int) -> int:
    """The feet in so many columns and rows: every second diagonal counts double."""
    return 5 * (across + down // 2 if across > down else down + across // 2)


def feet(a: Body, b: Body) -> int:
    """Between the nearest squares: 5 if they are adjacent, and 0 if they overlap."""
    return span(*_apart(a, b))


def reaches(a: Body, b: Body, reach: int) -> bool:
    """A 10-foot reach also reaches two diagonal squares, though they are 15 feet."""
    across, down = _apart(a, b)
    return span(across, down) <= reach or (reach == 10 and across == down == 2)


def flanks(a: Body, b: Body, target: Body) -> bool:
    """Whether the line between two centres crosses opposite sides of the target. A corner is on two sides."""
    (left, top), (right, bottom) = target[0], target[-1]
    columns, rows = (2 * left, 2 * right + 2), (2 * top, 2 * bottom + 2)
    start, end = _centre(a), _centre(b)
    return _crosses(start, end, columns, rows) or _crosses(start[::-1], end[::-1], rows, columns)


def heading(a: Body, b: Body) -> Direction:
    """The nearest of the eight directions from one centre to the other; south if they are the same."""
    x, y = _offset(a, b)
    if x == y == 0:
        return DIRECTIONS["south"]
    # Halfway between straight and diagonal, the slope is the square root of 2, less 1.
    both = (abs(x) + abs(y)) ** 2
    return (0 if both < 2 * y * y else _sign(x)), (0 if both < 2 * x * x else _sign(y))


def in_front(a: Body, facing: Direction, b: Body) -> bool:
    """Whether b's centre is in a's front half, or right on its border."""
    x, y = _offset(a, b)
    return x * facing[0] + y * facing[1] >= 0


def _apart(a: Body, b: Body) -> tuple[int, int]:
    """The columns and the rows between the nearest squares."""
    (a_left, a_top), (a_right, a_bottom) = a[0], a[-1]
    (b_left, b_top), (b_right, b_bottom) = b[0], b[-1]
    return (
        b_left - a_right if b_left > a_right else a_left - b_right if a_left > b_right else 0,
        b_top - a_bottom if b_top > a_bottom else a_top - b_bottom if a_top > b_bottom else 0,
    )


def _centre(figure: Body) -> tuple[int, int]:
    """In half squares."""
    (left, top), (right, bottom) = figure[0], figure[-1]
    return left + right + 1, top + bottom + 1


def _offset(a: Body, b: Body) -> tuple[int, int]:
    (x, y), (to_x, to_y) = _centre(a), _centre(b)
    return to_x - x, to_y - y


def _crosses(a: tuple[int, int], b: tuple[int, int], sides: tuple[int, int], ends: tuple[int, int]) -> bool:
    """Whether the line meets both upright `sides` of a box, between their `ends`."""
    (x, y), (to_x, to_y) = (a, b) if a < b else (b, a)
    if x > sides[0] or to_x < sides[1]:
        return False
    run, rise = to_x - x, to_y - y
    return all(ends[0] * run <= y * run + (side - x) * rise <= ends[1] * run for side in sides)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
