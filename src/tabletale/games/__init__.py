"""The shipped games. Each is found through the `tabletale.games` entry points, never imported by name."""
