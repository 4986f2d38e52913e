"""The five-point game: attributes from 1 to 5, advantage, and powers that come once a scene."""
