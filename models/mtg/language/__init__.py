"""The small language of abilities. Card text is read into it, and the rules give it its meaning.

phrases     who, if and how much
effects     what
abilities   when
walking     the parts of a phrase, an effect or an ability
"""
