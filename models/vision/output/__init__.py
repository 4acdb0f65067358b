"""An effect in words and in pictures."""
