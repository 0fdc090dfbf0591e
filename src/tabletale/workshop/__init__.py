"""What stands behind the Workshop page: designers' packs, their history, and long jobs."""

from tabletale.workshop.workshop import Workshop

__all__ = ["Workshop"]
