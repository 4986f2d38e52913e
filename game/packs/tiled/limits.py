"""How much a map may ask of us. Past a limit it gets a quick refusal that names the limit."""

MAP_SIDE = 200
IMAGE_SIDE = 8_192
FILE_BYTES = 8 * 1024 * 1024
DEPTH = 64
ELEMENTS = 500_000
"""In one file."""
LAYER_CELLS = 2_000_000
"""Over all tile layers: fifty full ones on the largest map."""
TILESET_TILES = 500_000
"""Over all tilesets."""
OBJECT_PARTS = 250_000
"""Points and properties over all objects, once templates are filled in."""
PROBLEMS = 100
