"""The boards of a derived scope, from a game's scenario classes and its `Growth`.

fields     what each field of a part can hold, as its declaration says
sketches   boards without their keys, and the ways to make one larger or smaller
opening    from a sketch to a board on which every key is unknown
settling   and back, from values for those unknowns to a question
"""
