"""Packs as they pass between people: zipped, installed, listed and removed."""
