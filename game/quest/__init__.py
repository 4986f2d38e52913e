"""The Quest rule set."""
