"""What each seat sees, and what it can tap."""
