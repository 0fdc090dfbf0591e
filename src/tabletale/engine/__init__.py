"""What every game shares: the contract, chance, events, widgets and offers. Nothing here does I/O."""
