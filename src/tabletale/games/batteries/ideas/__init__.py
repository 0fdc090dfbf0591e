"""My idea: anything that a player can think of, put into the game's own terms (BN-33 to BN-36)."""
