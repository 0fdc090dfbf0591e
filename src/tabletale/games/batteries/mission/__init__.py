"""The crew, the scenes that it passes through, and the referee's side of them."""
