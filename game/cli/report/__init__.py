"""The page that `lanterns simulate --report` writes."""
