"""The parts of the table that only a game on squares has."""
