"""An attack in words and in pictures."""
