"""A combat and its choices, as a question states them."""
