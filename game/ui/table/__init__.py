"""The parts of the table on which an adventure is played."""
