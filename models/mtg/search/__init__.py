"""Which plays the search tries first, and which of several equally good ones is shown."""
