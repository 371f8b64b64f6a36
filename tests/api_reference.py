"""Writes docs/api.md from the docstrings of the public names.

python tests/api_reference.py
"""

import doctest
import inspect
import re
import textwrap
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import is_typeddict

import hopsense

PAGE = Path(__file__).parent.parent / "docs" / "api.md"
INTRODUCTION = """# API reference

`python tests/api_reference.py` writes this page from the docstrings. Import each name from `hopsense`, unless its entry
names another module. A class also has the methods that it inherits from transformers, such as `from_pretrained`."""
TASKS = "commonsense-generation", "commonsense-classification"
ELSEWHERE = {"hopsense.metrics.scoring": ["score_classification", "score_generation"]}
# These methods serve transformers or our own code, and a user has no need of them.
PLUMBING = {
    *("to_dict", "to_diff_dict", "get_text_config", "preprocess", "postprocess", "decoder_start", "max_positions"),
    *("with_notices", "keeping", "spellings", "plain_spellings", "propose", "read", "can_pack", "at", "mass"),
    *("end_token_id", "encode", "sentences", "rules_by_sentence", "search", "tables", "planner", "use", "update"),
    *("as_graph", "hides", "may_hide", "run", "sql", "probe", "refresh_names"),
}
LISTS = "Args", "Attributes", "Raises"
HEADING = re.compile(rf"^({'|'.join(LISTS)}|Returns|Yields|Examples?):\n", re.MULTILINE)


def public_names():
    """Each name with its object, and a sentence that says where to get it if that is not `hopsense`."""
    from transformers.pipelines import PIPELINE_REGISTRY

    for name in sorted(hopsense.__all__, key=str.lower):
        yield name, getattr(hopsense, name), ""
    for task in TASKS:
        pipeline = PIPELINE_REGISTRY.supported_tasks[task]["impl"]
        yield pipeline.__name__, pipeline, f'`transformers.pipeline("{task}", ...)` returns this class.'
    for module, names in ELSEWHERE.items():
        for name in names:
            yield name, getattr(import_module(module), name), f"Import it from `{module}`."


def members(thing):
    """The public methods and properties that our own code defines and describes."""
    found = {}
    for base in reversed(thing.__mro__ if inspect.isclass(thing) else ()):
        for name, member in vars(base).items() if base.__module__.startswith("hopsense") else ():
            if isinstance(member, (property, cached_property)):
                found[name] = member
            elif inspect.isroutine(member):
                found[name] = getattr(thing, name)
    public = [name for name in found if (name[0] != "_" or name == "__call__") and name not in PLUMBING]
    return {name: found[name] for name in public if found[name].__doc__}


def fields(result):
    """A typed result's keys, with the types and comments that its source gives them."""
    found = re.findall(r"^    (\w+): (.*?)(?:  # (.*))?$", inspect.getsource(result), re.MULTILINE)
    return "\n".join(f"- `{name}: {kind}`. {about}".rstrip(". " * (not about)) for name, kind, about in found)


def signature(name, thing):
    """The call as a user writes it. The types are left to the source, where they are spelt alike in every Python."""
    if not callable(thing) or (inspect.isclass(thing) and not inspect.isfunction(vars(thing).get("__init__"))):
        return ""
    if inspect.isclass(thing) and hasattr(thing, "model_type"):  # a config's arguments are mostly transformers'
        return ""
    parameters = inspect.signature(thing.__init__ if inspect.isclass(thing) else thing).parameters.values()
    plain = inspect.Signature([each.replace(annotation=each.empty) for each in parameters if each.name != "self"])
    text = re.sub(r"<[^>]*>", "...", f"{name}{plain}")
    return "```text\n{}\n```".format(textwrap.fill(text, 116, subsequent_indent="    "))


def markdown(docstring):
    """The paragraphs of a Google-style docstring."""
    summary, *sections = HEADING.split(inspect.cleandoc(docstring or ""))
    yield summary.strip()
    for heading, body in zip(sections[::2], sections[1::2], strict=True):
        body, *after = re.split(r"\n(?=\S)", body, maxsplit=1)
        body = textwrap.dedent(body).strip()
        if heading in LISTS:
            items = (" ".join(item.split()).partition(": ") for item in re.split(r"\n(?=\S)", body))
            body = "\n".join(f"- `{name}`: {text}" if text else f"- {name}" for name, _, text in items)
        elif heading.startswith("Example"):
            body = f"```pycon\n{body}\n```"
        yield from (f"**{heading}**", body, *map(str.strip, after))


def entries():
    """Each heading's level and name, with its object and a remark. A method that classes share is described once."""
    described = {}
    for name, thing, origin in public_names():
        own, shared = {}, []
        for member, each in members(thing).items():
            first = described.setdefault(getattr(each, "__func__", each), f"{name}.{member}")
            if first == f"{name}.{member}":
                own[first] = each
            else:
                shared.append(f"[`{member}`](#{first.replace('.', '').lower()})")
        yield "##", name, thing, f"{origin} It also has {', '.join(shared)}.".strip() if shared else origin
        yield from (("###", member, each, "") for member, each in own.items())


def examples():
    """Each docstring's example, to be run among the names of its module."""
    for _, name, thing, _ in entries():
        module = inspect.getmodule(getattr(thing, "fget", None) or getattr(thing, "func", thing))
        example = doctest.DocTestParser().get_doctest(thing.__doc__ or "", vars(module), name, None, 0)
        if example.examples:
            yield example


def page():
    names = ", ".join(f"[`{name}`](#{name.lower()})" for name, _, _ in public_names())
    parts = [INTRODUCTION, textwrap.fill(names, 120)]
    for level, name, thing, remark in entries():
        parts += [f"{level} `{name}`", signature(name.rpartition(".")[2], thing), *markdown(thing.__doc__), remark]
        parts.append(fields(thing) if is_typeddict(thing) else "")
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
