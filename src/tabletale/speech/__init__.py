"""Reading aloud on the host's computer, with Piper."""
