"""Card files: their records, finding a card in them, and which printings are one card."""
