"""Sound and the voice. Nothing here can hear, so it measures."""

import sys

import numpy as np
import pygame as pg
import pytest

from game.art.sound import ambience, effects
from game.art.sound.settings import AMBIENCES, ambience_of
from game.packs.library import load
from game.ui import speaker, voice
from game.ui.settings import Settings
from tests.quest.example import fight


@pytest.mark.parametrize("name", effects.NAMES)
def test_an_effect_is_short_and_clean_at_both_ends(name):
    wave = effects.effect(name)
    assert 0.1 < len(wave) / 44100 < 4.5
    assert 0.25 < np.abs(wave).max() < 0.9
    assert np.abs(wave[[0, -1]]).max() < 0.01


@pytest.mark.parametrize("name", AMBIENCES)
def test_an_ambience_is_quiet_and_loops_with_no_click(name):
    wave = ambience.loop(name)
    assert 0.01 < wave.std() < 0.1
    assert abs(wave[0] - wave[-1]) <= np.abs(np.diff(wave)).max()


def test_each_map_has_the_sound_of_its_setting():
    heard = {key: ambience_of(each) for key, each in load().maps.items()}
    assert set(heard.values()) == set(AMBIENCES)
    assert heard["causeway"] == "marsh"


def test_dice_steps_blows_and_spells_each_make_their_own_sound(joined, monkeypatch):
    player, cued = joined(fight("[ranger] [] [dummy-A]", holding={"ranger": "zap"}).choose(roll="3 / 3")), []
    monkeypatch.setattr(player.stage.speaker, "cue", cued.append)
    for option in ("move b1", "play bow dummy-A", "play zap dummy-A"):
        player.choose(player.play.option(id=option))
    assert [each for each in cued if each != "card"] == [
        "step",
        "dice",
        "swing",
        "blow",
        "dice",
        "spell",
        "blow",
    ]


@pytest.fixture
def switched_on():
    box = speaker.Speaker()
    yield lambda: (box.switch_on(), box._effects.result(), box)[-1]
    box.switch_off()


def test_a_cue_is_played_at_the_chosen_volume_and_not_at_all_at_nought(switched_on):
    box = switched_on()
    box.cue("time")
    box.keep_up(Settings(effects=0))
    assert not pg.mixer.get_busy()
    box.cue("time")
    box.keep_up(Settings(effects=5))
    assert pg.mixer.Channel(0).get_sound().get_volume() == 0.25


def test_no_audio_device_is_not_an_error(switched_on, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    box = switched_on()
    box.cue("dice")
    box.set_scene("wind")
    box.keep_up(Settings())
    assert box.lacks_a_device


def finished(reader):
    reader._queue.submit(lambda: None).result(timeout=60)
    return reader


@pytest.fixture
def reading_with(monkeypatch):
    """A program that stands in for pyttsx3."""

    def use(program):
        monkeypatch.setattr(voice, "find_spec", lambda name: True)
        monkeypatch.setattr(voice, "_READER", program)

    return use


def test_a_page_is_read_aloud_as_text(seated, reading_with, tmp_path):
    heard = tmp_path / "heard"
    reading_with(f"import sys; open({str(heard)!r}, 'wb').write(sys.stdin.buffer.read())")
    player = seated(voice=True)
    finished(player.stage.voice)
    assert heard.read_text(encoding="utf-8") == f"First Light. {player.play.view.page.text}"
    player.stage.voice.say("<silence msec='9'/>[[x]]")
    finished(player.stage.voice)
    assert not set("<>[]") & set(heard.read_text(encoding="utf-8"))


def test_the_table_goes_on_while_it_reads_and_turning_the_page_stops_it(seated, reading_with):
    reading_with("import time; time.sleep(600)")
    player = seated(voice=True)
    for name in ("option:set-out", "option:continue"):
        player.click(name)
    assert (player.play.asking, finished(player.stage.voice).trouble) == ("explore", "")


@pytest.mark.parametrize(("installed", "remedy"), [(False, "pip install pyttsx3"), (True, "espeak-ng")])
def test_with_no_voice_it_says_how_to_get_one_and_stops_trying(
    seated, reading_with, monkeypatch, installed, remedy
):
    reading_with("raise RuntimeError")
    monkeypatch.setattr(voice, "find_spec", lambda name: installed)
    monkeypatch.setattr(voice, "_no_voice", voice._no_voice if sys.platform == "linux" else lambda: remedy)
    player = seated(voice=True)
    finished(player.stage.voice)
    assert remedy in " ".join(player.reads())
    assert not Settings.load().voice
