"""What a designer does with a pack: check it, import into it, print it and try it out."""
