"""Card text in one wording, where it is printed, and the tables of patterns that read it."""
