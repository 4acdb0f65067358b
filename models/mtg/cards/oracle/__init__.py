"""Oracle text, read into a small language of abilities.

abilities             that language
text, keyword_texts   a face's text as keywords and lines
framing, grammar      a line as trigger, cost and sentences, each parsed by oracle.lark
meanings              what the grammar's forms mean in the language
selecting             whom a phrase reaches
"""
