"""Reads PowerPoint slides as maps: what is large is the ground, and small pictures stand on it."""
