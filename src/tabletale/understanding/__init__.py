"""What a player's sentence means: its approach, and the things that it is about. No game is known here.

>>> from tabletale.engine.ideas import Thing
>>> heard = open_listener(None).understand("dont hit it, tikl the froggy", [Thing("f1", "Giant Frog")])
>>> next(iter(heard.approaches)), list(heard.things)
('befriend', ['f1'])
"""

from tabletale.understanding.listeners import Listener, open_listener

__all__ = ["Listener", "open_listener"]
