"""The drawing language that figure and scene recipes share: steps, parts, outlines and masks."""
