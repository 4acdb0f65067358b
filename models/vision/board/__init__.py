"""A scenario as rules see it: the `effect` as a tree, the `cards` that could matter, and both on a `tabletop`."""
