"""Optional models: which there are, and fetching them into the data folder."""
