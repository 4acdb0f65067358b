"""What there is to draw, as plain data. It is quick to load, and `pictures` does the drawing.

chart              a rule set's step graph
deferred_drawing   an answer's play, replayed for its game to describe once a picture is asked for
"""
