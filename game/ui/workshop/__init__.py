"""An author's trial in the window: reloading, its errors, and the overlay."""
