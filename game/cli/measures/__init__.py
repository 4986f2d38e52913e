"""What the games of `lanterns simulate` show, in figures and in words."""
