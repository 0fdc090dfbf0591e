"""My idea: whatever a player thinks of is a test, with a real effect and a written outcome."""
