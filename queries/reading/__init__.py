"""Files as people save them, read into mappings that remember their lines.

files         a whole file as its questions, whichever format it has
streams       the same for long JSON Lines and open pipes, by their `lines`
documents     YAML, and so JSON, as `items`
whole_files   a revision or a game, found by the path that another file gives
"""
