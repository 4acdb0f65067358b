"""An event in words and in pictures."""
