import random

import pytest
import yaml

from game.core.problems import BrokenFileError, Problem
from game.packs import nodes
from game.packs.document import read_document
from game.packs.encoding import UNPRINTABLE

HOUNDS = """\
hound: &hound
  name: "Bog Hound"
  dice: [4, 3, 2]
  actions:
    - attack: {range: 0}
  text: |
    It's wet.
alpha:
  <<: *hound
  name: Alpha
"""


@pytest.fixture(params=[nodes.LOADER, yaml.BaseLoader], ids=["libyaml", "python"])
def read(request, tmp_path, monkeypatch):
    monkeypatch.setattr(nodes, "LOADER", request.param)

    def read(text):
        path = tmp_path / "pack.yaml"
        path.write_text(text, encoding="utf-8")
        document = read_document(path)
        if document.problems:
            raise BrokenFileError(*document.problems)
        return document

    return read


@pytest.mark.parametrize("scalar", ["no", "1:30", "010", "3", "1e3", "2024-01-02", "True", "Null"])
def test_a_scalar_stays_text(read, scalar):
    assert read(f"{scalar}: {scalar}").value == {scalar: scalar}


def test_only_a_plain_null_is_none(read):
    value = read("a:\nb: ~\nc: null\nd: 'null'\ne: ''").value
    assert value == {"a": None, "b": None, "c": None, "d": "null", "e": ""}


@pytest.mark.parametrize("text", ["", "\n\n", "# To do\n", "---\n", "---\n...\n---\n"])
def test_an_empty_file_is_none(read, text):
    assert read(text).value is None


def test_empty_documents_around_the_real_one_are_ignored(read):
    assert read("---\n# Title\n---\na: 1\n---\n").value == {"a": "1"}


def test_escapes_are_read_and_normalised(read):
    assert read(r'a: "e\u0301\n\t"').value == {"a": "é\n\t"}


def test_own_keys_beat_merged_ones_and_earlier_merges_beat_later(read):
    value = read("- &a {x: a, y: a}\n- &b {y: b, z: b}\n- {x: own, <<: [*a, *b]}").value
    assert value[2] == {"x": "own", "y": "a", "z": "b"}


def test_a_quoted_merge_key_is_an_ordinary_key(read):
    assert read("'<<': back").value == {"<<": "back"}


def test_each_use_of_an_alias_is_its_own_copy(read):
    value = read("a: &dice [4]\nb: *dice").value
    value["a"].append("5")
    assert value["b"] == ["4"]


@pytest.mark.parametrize(
    ("path", "value_place", "key_place"),
    [
        ((), (1, 1), (1, 1)),
        (("hound", "name"), (2, 9), (2, 3)),
        (("hound", "dice", 1), (3, 13), (3, 13)),
        (("hound", "actions", 0, "attack", "range"), (5, 23), (5, 16)),
        (("hound", 0, "longhand", "name"), (2, 9), (2, 3)),
        (("hound", "dice", 3, "absent"), (3, 9), (3, 3)),
        (("alpha", "name"), (10, 9), (10, 3)),
        (("alpha", "dice"), (3, 9), (3, 3)),
    ],
)
def test_a_problem_points_at_the_value_or_its_key(read, path, value_place, key_place):
    document = read(HOUNDS)
    assert document.problem(path, "Hm.") == Problem(document.file, *value_place, "Hm.")
    assert document.problem(path, "Hm.", at_key=True, severity="warning") == Problem(
        document.file, *key_place, "Hm.", "warning"
    )


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("a:\n\tb: 1", "2:1", "indented with a tab"),
        ("a:\n  b: 1\n\tc: 2", "3:1", "indented with a tab"),
        ("a: |\n\tText", "2:1", "indented with a tab"),
        ("text: He says: run", "1:14", "colon .* double quotes"),
        ("text: He turns\n  and says: run", "2:11", "colon .* double quotes"),
        ("a: 1\n  b: 2", "2:3", "Line the two up"),
        ("a:\n    b: 1\n  c: 2", "3:3", "Check its indentation"),
        ("a: 1\nb:2\nc: 3", "2:2", "Put a colon and a space after 'b'"),
        ("a: - 1", "1:4", "list on a new line"),
        ('a: "Halt\nb: 2', "1:4", "quote is never closed"),
        ('a: "Halt\nb: 2\nc: "Go on"', "1:4", "quote is never closed"),
        ("a: 'Halt\nb: It's late", "1:4", "quote is never closed"),
        ('a: "Halt," he says', "1:12", "goes on after its closing quote"),
        ("a: “Halt: now”", "1:4", "Curly quotes"),
        ("a: [1, 2\nb: [3]", "1:4", r"'\[' is never closed"),
        ("a: &x {b: [1], c: 2\nd: 3", "1:7", "'{' is never closed"),
        ("a: [b: 1\nc: 3", "1:4", r"'\[' is never closed"),
        ("a: [1,", "1:4", r"'\[' is never closed"),
        ("a: [\n  {b: 1}\n  {b: 2}\n]", "3:3", "A comma"),
        ("a: [1]]", "1:7", "closes nothing"),
        ("a: [Aside] Run", "1:12", "Nothing can follow"),
        ("a: @home", "1:4", "cannot start with '@'"),
        ("a: > Run", "1:4", "on the line after '>'"),
        ("```yaml\na: 1\n```", "1:1", "pasted example"),
        ("a: |\n  x\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> theirs", "3:1", "merge conflict"),
        (r'a: "maps\cave"', "1:4", "plain backslash"),
        (r'a: "\UFFFFFFFF"', "1:[45]", "plain backslash"),
        (r'a: "\ud800"', "1:4", "plain backslash"),
        (r'a: "\e[2J"', "1:4", r"control character \(U\+001B\)"),
        (r'"\x9b": a', "1:1", r"control character \(U\+009B\)"),
        (r'a: "x\ry"', "1:4", r"control character \(U\+000D\)"),
        (r'a: "\u202e"', "1:4", r"control character \(U\+202E\)"),
        ("a: 1\nb: 2\n'a': 3", "3:1", "'a' is already given on line 1"),
        ("é: 1\ne\u0301: 2", "2:1", "'é' is already given on line 1"),
        ("[a]: 1", "1:1", "key must be text"),
        ("a: {{hero}}", "1:5", "key must be text"),
        ("~: 1", "1:1", "key is empty"),
        ("a: !!python/name:os.getcwd", "1:4", "cannot start with '!'"),
        ("a: !set [1]", "1:4", "cannot start with '!'"),
        ("a: 1\n---\nb: 2", "2:1", "line of dashes"),
        ("a: &hound 1\nb: *huond", "2:4", "Did you mean 'hound'"),
        ("a: &a [*a]", "1:8", "would never end"),
        ("a: &a {<<: *a}", "1:12", "would never end"),
        ("a: {<<: hound}", "1:9", "copies the keys"),
    ],
)
def test_a_slip_is_refused_with_its_place_and_cause(read, text, place, cause):
    with pytest.raises(BrokenFileError, match=rf"pack\.yaml:{place}: error: .*{cause}"):
        read(text)


def nested(levels, inside=""):
    return "[" * levels + inside + "]" * levels


def test_nesting_may_reach_the_limit_but_not_pass_it(read):
    assert str(read(nested(64)).value) == nested(64)
    with pytest.raises(BrokenFileError, match=r":1:65: .*limit of 64 levels"):
        read(nested(65))
    with pytest.raises(BrokenFileError, match="limit of 64 levels"):
        read(nested(100_000))


def test_the_depth_of_an_alias_counts_where_it_is_used(read):
    anchors = f"a: &a {nested(20)}\nb: &b {nested(20, '*a')}\n"
    assert str(read(f"{anchors}c: {nested(23, '*b')}").value["c"]) == nested(63)
    with pytest.raises(BrokenFileError, match=r":3:28: .*limit of 64 levels"):
        read(f"{anchors}c: {nested(24, '*b')}")


def test_an_alias_bomb_is_refused_before_it_is_expanded(read):
    lines = ["- &a0 x", *(f"- &a{n + 1} [{f'*a{n}, ' * 10}]" for n in range(30))]
    with pytest.raises(BrokenFileError, match=r":7:.*limit of 500,000 values"):
        read("\n".join(lines))


def test_values_may_reach_the_limit_but_not_pass_it(read):
    # The whole list, 499 lists of 1,000 values counting themselves, and 999 more.
    text = f"[&a [{'1, ' * 999}], {'*a, ' * 498}{'1, ' * 999}"
    assert len(read(f"{text}]").value) == 499 + 999
    with pytest.raises(BrokenFileError, match="limit of 500,000 values"):
        read(f"{text} 1]")


def test_a_mistyped_file_is_read_or_refused_at_a_place_inside_it(read, size):
    rng = random.Random(1)
    slips = [*"\t\n :-?,[]{}#&*!|>'\"%@`\\“é\x1b\xa0", "", "\n---\n", "\n%", "\\U", "\\x"]
    for _ in range(size(500, 30_000)):
        letters = list(HOUNDS)
        for _ in range(rng.randint(1, 4)):
            letters[rng.randrange(len(letters))] = rng.choice(slips)
        text = "".join(letters)
        try:
            problems = [read(text).problem(("alpha", "name"), "Hm.")]
        except BrokenFileError as refusal:
            problems = refusal.problems
        for problem in problems:
            assert 1 <= problem.line <= text.count("\n") + 2, text
            assert not UNPRINTABLE.search(problem.message + problem.quote), text
