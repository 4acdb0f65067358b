"""A combat in words and in pictures."""
