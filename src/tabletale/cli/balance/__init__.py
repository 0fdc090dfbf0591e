"""The parts of `tabletale sim`: reading what is asked, playing it, and printing what was found."""
