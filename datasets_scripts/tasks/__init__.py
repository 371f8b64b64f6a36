"""The tasks: one file each, which holds a `TASK`. Their names stand here, where help texts can read them at once."""

NAMES = (
    "eg",
    "anlg",
    "seg",
    "anli",
    "cip",
    "cip-timetravel",
    "anli-without-cip",
    "omcs",
    "moral-stories",
    "moral-stories-hidden",
    "openbookqa",
    "or-sharc",
    "social-iqa",
)
