"""What a seat sees and can tap. Nothing here changes the state."""
