"""A pack's translations, from the file that a translator is given to the game in that language."""

import polib
import pytest

from game.core import language
from game.core.language import counted, tr
from game.packs import templates, translations
from game.packs.library import load
from tests.saves.mill import play_to
from tests.ui.player import Player


def translate(mill, lines, code="fr", encoding="utf-8", header=""):
    file = polib.POFile()
    file.metadata = {"Plural-Forms": header or "nplurals=2; plural=(n > 1);"}
    for english, said in lines.items():
        plural = isinstance(said, tuple)
        forms = (
            {"msgid_plural": f"{english}s", "msgstr_plural": dict(enumerate(said))}
            if plural
            else {"msgstr": said}
        )
        file.append(polib.POEntry(msgid=english, **forms))
    (mill.folder / "translations").mkdir(exist_ok=True)
    (mill.folder / "translations" / f"{code}.po").write_text(str(file), encoding=encoding)


def test_the_file_has_every_line_of_the_pack_and_keeps_what_was_translated(lanterns, mill):
    translate(mill, {"Rats": "Les rats", "Long gone": "Disparu"})
    assert "1 of " in lanterns("translate", mill.folder, "FR").out
    file = polib.pofile(mill.folder / "translations" / "fr.po")
    said = {entry.msgid: entry.msgstr for entry in file if not entry.obsolete}
    assert {
        "Something is in the flour.",
        "Lock up",
        "Shift the Sacks",
        "Rat",
        "you were warned",
        "the loft",
    } < set(said)
    assert (said["Rats"], "End turn" in said, "Bog Hound" in said) == ("Les rats", False, False)
    assert [entry.msgstr for entry in file.obsolete_entries()] == ["Disparu"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_what_is_translated_is_read_and_the_rest_stays_english(lanterns, mill, encoding):
    lines = {"Something is in the flour.": "Ça remue dans la {farine}.", "Set out": "Partir", "Inside": ""}
    translate(mill, lines, encoding=encoding)
    run = lanterns("text", "--pack", mill.folder, "--adventure", "mill:rats", "--language", "fr", typed=["1"])
    assert all(
        line in run.out for line in ("Ça remue dans la {farine}.", "Partir", "Inside", "A tail vanishes")
    )


def test_a_regions_lines_come_before_those_of_its_language(mill):
    translate(mill, {"Rats": "Ratos", "Inside": "Dentro"}, "pt")
    translate(mill, {"Rats": "Ratazanas"}, "pt-br")
    translations.choose("pt_BR")
    adventure = load(mill.folder).box.adventures["mill:rats"]
    assert (adventure.outline.title, adventure.encounters["inside"].title) == ("Ratazanas", "Dentro")


def test_a_save_opens_in_another_language_at_the_same_decision(mill, tmp_path):
    asked = play_to(mill.start(path := tmp_path / "game.json"), "explore").game.decision
    translate(mill, {"Lock up": "Fermer"})
    translations.choose("fr")
    resumed = mill.resume(path)
    assert (resumed.notices, resumed.game.decision.option("leave lock-up").label) == ([], "Fermer")
    assert [each.id for each in resumed.game.decision.options] == [each.id for each in asked.options]


def test_plurals_follow_the_languages_own_rule(mill):
    rule = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
    translate(
        mill, {"{count} action": ("{count} akcja", "{count} akcje", "{count} akcji")}, "pl", header=rule
    )
    translations.choose("pl", [mill.folder])
    assert [counted(n, "action") for n in (1, 3, 5)] == ["1 akcja", "3 akcje", "5 akcji"]
    assert counted(2, "star") == "2 stars"


def test_a_line_that_names_a_value_wrongly_stays_english_and_is_a_warning(lanterns, mill):
    translate(mill, {"{hero} passes.": "{héros} passe.", "{hero} goes": "{hero.__class__} va"})
    translations.choose("fr", [mill.folder])
    assert (tr("{hero} passes.", hero="{x}"), tr("{hero} goes", hero="Wren")) == (
        "{x} passes.",
        "{hero.__class__} va",
    )
    (problem,) = lanterns("check", mill.folder, "--json").json["problems"]
    assert (problem["severity"], "{héros}" in problem["message"]) == ("warning", True)


def test_a_broken_file_is_named_with_its_line_and_never_overwritten(lanterns, mill):
    mill.write("translations/fr.po", broken := 'msgid "Rats"\nmsgstr "Les rats"\n\nmsgstr oops\n')
    (problem,) = lanterns("check", mill.folder, "--json").json["problems"]
    assert (problem["line"], problem["severity"]) == (4, "warning")
    assert lanterns("translate", mill.folder, "fr").status == 1
    assert (mill.folder / "translations" / "fr.po").read_text(encoding="utf-8") == broken
    assert lanterns("text", "--pack", mill.folder, "--language", "fr").status == 0


def test_an_installed_pack_can_translate_the_interface(lanterns, mill):
    translate(mill, {"New campaign": "Nouvelle campagne"})
    lanterns("install", mill.folder)
    player = Player()
    for name in ("settings", "tab: screen", "language: fr", "answer:Back"):
        player.click(name)
    assert {"Nouvelle campagne", "Skirmish"} <= set(player.reads())


def test_every_line_of_the_interface_can_be_stretched_and_keeps_its_places():
    lines = [text for text, _ in templates.interface()]
    assert {"End turn", "{count} action", "{figure} is pushed to {place}."} <= set(lines)
    translations.choose(translations.PSEUDO)
    for text in lines:
        values = dict.fromkeys(language.PLACE.findall(text), "§")
        assert tr(text, **values).count("§") == len(language.PLACE.findall(text))
    assert tr("Leave the table") == "Léàvééé théé tàblééé"
