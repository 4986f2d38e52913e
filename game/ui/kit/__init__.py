"""What every screen is built from: a frame to draw on, controls, and widgets."""
