"""A fight, from the line-up to the spoils (PO-14 to PO-41)."""
