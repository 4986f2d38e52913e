"""The pygame client. It shows the game and picks options; no rule is decided here."""
