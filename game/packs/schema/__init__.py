"""JSON Schemas of a pack's files, for editors, and the reference that is written from them."""
