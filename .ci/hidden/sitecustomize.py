"""Python runs this at its start under `.ci/bare`. Neither an import nor the list of packages finds spaCy's model."""

from importlib.machinery import PathFinder

HIDDEN = "en_core_web_sm"
real_spec, real_distributions = PathFinder.find_spec, PathFinder.find_distributions


def find_spec(cls, name, path=None, target=None):
    return None if name == HIDDEN else real_spec(name, path, target)


def find_distributions(cls, *args, **kwargs):
    return (each for each in real_distributions(*args, **kwargs) if HIDDEN not in str(each._path))


PathFinder.find_spec, PathFinder.find_distributions = classmethod(find_spec), classmethod(find_distributions)
