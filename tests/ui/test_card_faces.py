"""Every card in the box can be read whole, at a readable size, in the smallest window."""

from dataclasses import replace
from functools import cache

import pygame as pg
import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_skirmish
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import SMALLEST
from game.ui.table import cards, enemy_card
from game.ui.table.layout import Layout

LAYOUT = Layout(Frame((1920, 1080), 0))


class Proof(Frame):
    """A frame that notes whatever text is cut, too small or out of its place."""

    def __init__(self, within):
        super().__init__((1280, 720), 0)
        self.within, self.faults, self.printed = within, [], []

    def text(self, text, style, at, anchor="midleft", width=None, *others, **more):
        """It is measured and not set, which is far quicker."""
        length = self.width(text, style) if width is None else min(width, self.width(text, style))
        place = box(length, style.size, **{anchor: at})
        least = style._replace(size=SMALLEST, face="bold" if style.face == "title" else style.face)
        cut = width is not None and self.px(self.width(text, least)) > self.px(width)
        if text and (cut or style.size < SMALLEST or not self.within.contains(place)):
            self.faults.append(text)
        self.printed += text.split()
        return place

    def has_printed(self, text):
        return "".join(text.split()) in "".join(self.printed)


@pytest.fixture(autouse=True)
def _no_pictures(monkeypatch):
    monkeypatch.setattr(cards, "_blank", lambda *arguments, **keywords: None)


@cache
def table():
    return set_skirmish(load().box, 0, level=8)


def every_card():
    return [table().card_view(card) for card in table().card_ids()]


def faults_of_face(card, size):
    proof = Proof(pg.FRect((100, 100), size))
    cards.face(proof, card, proof.within)
    return proof.faults if proof.has_printed(card.text) else ["text is missing"]


@pytest.mark.parametrize("rect", [(280, 400), (340, 480)])
def test_no_cards_text_overflows_its_face(rect):
    assert {card.id: faults for card in every_card() if (faults := faults_of_face(card, rect))} == {}


def test_a_card_with_too_much_to_say_is_caught():
    assert faults_of_face(replace(every_card()[0], text="Deal 1 damage. " * 60), (280, 400))


def test_a_card_held_up_shows_its_flavour_and_why_it_is_grey():
    for card in every_card():
        proof = Proof(pg.FRect(0, 0, 1920, 1080))
        cards.large(proof, card, "Needs 2 actions.", midbottom=LAYOUT.side.midbottom)
        assert proof.faults == []
        assert proof.has_printed(card.text + card.flavour + "Needs 2 actions."), card.id


def each_phase(card):
    yield table().enemy_view(card)
    if phases := table().box.enemies[card].phases:
        game = Game(set_skirmish(load().box, 0, level=8, enemies=[card]))
        while not game.table.enemy_ids():
            game.answer(game.decision.options[0].id)
        for number in range(1, len(phases) + 1):
            game.table.change_enemy(game.table.enemy_ids()[0], phase=number)
            yield game.table.view().enemies[0]


def test_every_enemys_card_fits_the_side_panel():
    for foe in table().bestiary():
        for enemy in each_phase(foe.id):
            proof = Proof(LAYOUT.side)
            enemy_card.draw(proof, LAYOUT.side, enemy)
            # A card that did not fit would have a spot to scroll it by.
            assert (enemy.title, foe.id, proof.faults, proof.spots) == (enemy.title, foe.id, [], [])
            assert all(map(proof.has_printed, (*enemy.lines, *enemy.specials)))


@pytest.mark.parametrize(("draw", "rect"), [(cards.small, (146, 170)), (cards.tile, (164, 52))])
def test_no_cards_name_is_cut_in_the_hand(draw, rect):
    proof = Proof(pg.FRect((100, 100), rect))
    for card in every_card():
        draw(proof, card, proof.within)
    assert proof.faults == []
