"""My idea: whatever a player thinks of is a challenge, in a scene or as a custom action (PO-44 to PO-47)."""
