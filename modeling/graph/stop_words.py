"""Words that name no concept: they are left out of ConceptNet, and never matched in it."""

_FUNCTION_WORDS = """
a an the this that these those some any each every no not nor and or but if so than then as because while
i me my mine myself you your yours yourself he him his himself she her hers herself it its itself
we us our ours ourselves they them their theirs themselves who whom whose which what when where why how
am is are was were be been being have has had having do does did doing done
will would shall should can could may might must
of to in on at by for with from into onto about up down out off over under there here very too also just
"""
# Nouns and verbs so general that their neighbours say nothing about a sentence.
_LIGHT_WORDS = "get go let thing something anything everything nothing someone anyone everyone somebody"

STOP_WORDS = frozenset(f"{_FUNCTION_WORDS} {_LIGHT_WORDS}".split())
