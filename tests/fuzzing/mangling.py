"""Ways to spoil a file at random: its bytes, its values, or its XML."""

import copy
import re
from xml.etree import ElementTree

WORDS = (
    *("", " ", "0", "1", "-1", "2", "99", "999", "1000", "201", "65536", "2147483648", "9" * 30, "9" * 5000),
    *(
        "1.5",
        "-0.0",
        "1e308",
        "1e999",
        "nan",
        "inf",
        "0x10",
        "1_0",
        "²",
        "٣",
        "true",
        "null",
        "1d6",
        "99d100",
    ),
    *("a:b", "a/b", ".", "{0}", "%s", "<b>", "[red]", "é́", "灯", "\0", "\n", "x" * 5000),
)
VALUES = (
    *WORDS,
    None,
    True,
    0,
    -1,
    2**63,
    10**400,
    0.5,
    float("inf"),
    float("nan"),
    "\ud800",
    [],
    {},
    [[]],
    [{}],
)
_SCRAPS = (
    *(bytes([each]) for each in b"\0\xff\x80\t\n :-,[]{}<>&*!|'\"\\#="),
    b"\xff" * 4,
    bytes(4),
    b"[" * 2000,
)


def bytes_of(rng, data):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 6))):
        start = rng.randrange(len(data) + 1)
        end, scrap = start + rng.choice((1, 2, 4, 40)), rng.choice(_SCRAPS)
        match rng.randrange(6):
            case 0:
                del data[start : end if rng.random() < 0.8 else None]
            case 1:
                data[start:start] = scrap
            case 2:
                data[start : start + len(scrap)] = scrap
            case 3:
                data[start:end] = rng.randbytes(end - start)
            case 4:
                data[start:end] *= rng.choice((2, 300))
            case 5 if numbers := list(re.finditer(rb"\d+", bytes(data))):
                data[slice(*rng.choice(numbers).span())] = rng.choice(WORDS).encode()
    return bytes(data)


def values_of(rng, value):
    """A copy, with something taken out, repeated, made odd, or swapped for another part of it."""
    holder = [copy.deepcopy(value)]
    for _ in range(rng.choice((1, 1, 1, 3))):
        places = list(_places(holder))
        (parent, key), (donor, its_key) = rng.choice(places), rng.choice(places)
        graft = copy.deepcopy(donor[its_key])
        match rng.randrange(7):
            case 0 if parent is not holder:
                del parent[key]
            case 1:
                parent[key] = graft
            case 2 if isinstance(parent, dict):
                parent[str(its_key) if rng.random() < 0.7 else rng.choice(WORDS)] = graft
            case 3 if isinstance(parent, dict):
                parent[rng.choice((*WORDS, str(its_key)))] = parent.pop(key)
            case 4 if isinstance(parent[key], list):
                parent[key] = copy.deepcopy(parent[key]) + parent[key] * rng.choice((1, 20))
            case _:
                parent[key] = copy.deepcopy(rng.choice(VALUES))
    return holder[0]


def crossed(rng, value, relatives):
    """A copy, with keys taken from mappings of the same sort. That is often valid, and so gets further."""
    holder = [copy.deepcopy(value)]
    donors = _mappings([relatives])
    for _ in range(rng.choice((1, 2, 4))):
        mapping = rng.choice(_mappings(holder))
        alike = [each for each in donors if mapping and next(iter(mapping)) in each]
        if alike and rng.random() < 0.7:
            key, graft = rng.choice(list(rng.choice(alike).items()))
            mapping[key] = copy.deepcopy(graft)
        elif mapping and isinstance(mapping.pop(key := rng.choice(list(mapping))), list):
            mapping[key] = []
    return holder[0]


def _mappings(holder):
    return [parent[key] for parent, key in _places(holder) if isinstance(parent[key], dict)]


def _places(parent):
    for key in list(parent) if isinstance(parent, dict) else range(len(parent)):
        yield parent, key
        if isinstance(parent[key], dict | list):
            yield from _places(parent[key])


def xml_of(rng, data):
    elements = list((root := ElementTree.fromstring(data)).iter())
    for _ in range(rng.choice((1, 1, 3))):
        element, donor = rng.choice(elements), rng.choice(elements)
        match rng.randrange(8):
            case 0 if len(element):
                element.remove(rng.choice(element))
            case 1:
                element.append(copy.deepcopy(donor))
            case 2 if element.attrib:
                del element.attrib[rng.choice(element.keys())]
            case 3 if donor.attrib:
                element.set(*rng.choice(donor.items()))
            case 4:
                element.tag = donor.tag
            case _ if element.attrib:
                element.set(rng.choice(element.keys()), rng.choice(WORDS))
    return ElementTree.tostring(root)
