"""The round, and all that a bot does in one: steps, Overclocking, damage and Heat (BN-10 to BN-22)."""
