"""The grammar's rules, which `parsing` joins into one, and the closed classes of words that they name."""
