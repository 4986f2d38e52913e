"""Busts of heroes, enemies and people, modelled in relief from recipes and then lit."""
