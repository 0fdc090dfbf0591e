"""One running table: seats and passes, submitting, undo, real dice and bot turns."""
