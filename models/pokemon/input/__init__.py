"""An attack and its choices, as a question states them."""
