"""Reads Tiled and Universal VTT maps."""
