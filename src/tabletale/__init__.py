"""Small tabletop story games for a family, in a browser."""
