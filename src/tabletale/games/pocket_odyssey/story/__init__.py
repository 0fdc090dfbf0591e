"""The quest between fights: events, challenges, goals and the Storyteller (PO-1 to PO-7, PO-43)."""
