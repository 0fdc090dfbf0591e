"""Each story format's grammar, and what its macros mean in the terms of `syntax`."""
