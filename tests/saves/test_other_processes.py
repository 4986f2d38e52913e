"""Real processes, which are killed as they play, or which open a game that another has open."""

import multiprocessing
import random
import time
from contextlib import contextmanager, suppress

import pytest

from game import rulesets
from game.bots.roster import BOTS
from game.packs.library import load
from game.saves import in_play, locks, slots, snapshots
from game.saves.sitting import Sitting
from tests.compatibility.toll import RULES
from tests.saves.mill import play_to

# A fork has the content already read, and so a kill costs a moment and not seconds.
pytestmark = pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")


@contextmanager
def another_copy(work):
    """Yields what `work` sends, and kills it on leaving."""
    in_play.leave()
    forking = multiprocessing.get_context("fork")
    heard, said = forking.Pipe(duplex=False)
    (process := forking.Process(target=work, args=[said.send])).start()
    said.close()
    try:
        yield heard
    finally:
        process.kill()
        process.join()
    assert process.exitcode in (-9, 0)


def place(sitting):
    return snapshots.digest(sitting.game), sitting.log()


def answers_before_a_kill(box, path, rng):
    """The last may have been only begun."""

    def play(send):
        sitting, bot = Sitting.resume(box, path), BOTS[rng.choice(("random", "brawler"))](1)
        while sitting.game.decision:
            send(answer := bot.choose(sitting.game).id)
            sitting.answer(answer)

    answers = []
    with another_copy(play) as heard, suppress(EOFError):
        # Counting first takes the games as far on a busy machine as on an idle one.
        for _ in range(rng.randint(1, 30)):
            answers.append(heard.recv())
        time.sleep(rng.uniform(0, 0.02))
    with suppress(EOFError):
        while True:
            answers.append(heard.recv())
    return answers


def test_a_game_that_is_killed_at_any_moment_opens_at_most_one_decision_behind(tmp_path, size):
    box, rng = load().box, random.Random(1)
    stories = {each.outline.rules: {"adventure": key} for key, each in box.adventures.items()}
    stories |= {rulesets.for_story(box, campaign=key).id: {"campaign": key} for key in box.campaigns}
    for kill in range(size(3, 200)):
        rules = RULES[kill % size(1, len(RULES))]
        path = tmp_path / f"{rules}.json"
        if not path.exists() or slots.header(path).result:
            path.unlink(missing_ok=True)
            Sitting.start(rulesets.set_table(box, kill, **stories[rules]), path)
        twin = Sitting.resume(box, path, to_read=True)
        *finished, begun = answers_before_a_kill(box, path, random.Random(rng.random()))
        for answer in finished:
            twin.answer(answer)
        before = place(twin)
        twin.answer(begun)
        opened = Sitting.resume(box, path)
        assert opened.notices == []
        assert place(opened) in (before, place(twin))


def test_a_game_that_another_copy_has_open_is_neither_opened_nor_deleted_until_that_copy_ends(mill):
    decision = play_to(mill.start(path := slots.new_path()), "turn").game.decision
    saved = path.read_bytes()

    def sit(send):
        send(mill.resume(path).saved)
        time.sleep(60)

    with another_copy(sit) as heard:
        assert heard.recv()
        for attempt in (mill.resume, mill.start, slots.delete):
            with pytest.raises(locks.InUseError, match="open in another copy"):
                attempt(path)
        assert play_to(mill.start(slots.new_path()), "turn").saved
        assert (path.read_bytes(), len(slots.games())) == (saved, 2)
    assert mill.resume(path).game.decision == decision


def test_what_a_copy_beyond_the_lock_has_saved_becomes_a_game_of_its_own(mill, tmp_path):
    """As when a synced folder brings it from another computer."""
    play_to(mill.start(path := slots.new_path()), "turn")
    (elsewhere := tmp_path / "elsewhere.json").write_bytes(path.read_bytes())
    (theirs := mill.resume(elsewhere)).answer("move loft")
    ours = mill.resume(path)
    path.write_bytes(elsewhere.read_bytes())
    ours.answer("play mill:brace")
    [notice], [mine, other] = ours.notices, slots.games()
    assert (mine.path, other.name, str(other.path) in notice) == (path, "Rats 2", True)
    for game, sitting in ((mine, ours), (other, theirs)):
        assert snapshots.digest(mill.resume(game.path).game) == snapshots.digest(sitting.game)
