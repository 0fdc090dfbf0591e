"""What a card can say, how that is put into words, and what playing it does."""
