"""A play in words (`wording`) and in pictures (`drawing`). `plain` is the way of a game that has none of its own."""
