"""The snippet in a model card. It runs as it stands, with only the public libraries installed."""

import json
from typing import Any

# `hopsense push` puts the repository's id in this line.
CHECKPOINT_LINE = 'checkpoint = "."  # this folder'

_SOURCES = {
    "anlg": "Nora left her bike out overnight. In the morning the chain was rusty.",
    "seg": "Sam planted some seeds. He watered them daily. Green shoots came up. Soon there were tomatoes.",
}
_STATEMENT = "He keeps the milk in the oven."
_SENTENCES = {
    "obs1": "Nora left her bike out overnight.",
    "obs2": "In the morning the saddle was wet.",
    "hyp1": "It rained during the night.",
    "hyp2": "She locked it in the garage.",
    "s1": "Sam wanted a cake for the party.",
    "s2": "He baked one himself.",
    "s3": "His kitchen was covered in flour.",
    "counterfactual": "He bought one at the bakery.",
    "text": "Sam baked a cake for the party.",
    "text_pair": "His friends thanked him.",
}


def usage(record: dict[str, Any], config: dict[str, Any]) -> str:
    knowledge = record["knowledge"] or {}
    packages = ["torch", f"transformers>={'.'.join(record['versions']['transformers'].split('.')[:2])}"]
    if knowledge.get("matcher", "").startswith("spacy") or knowledge.get("parser", "").startswith("en_"):
        packages.append("spacy")
    if knowledge.get("matcher", "").startswith("lexicon"):
        packages.append("lemminflect")
    needs = f"It needs {', '.join(f'`{package}`' for package in packages)}, and not hopsense."
    if record["model"] == "comet":
        needs += " To train MHKA on its rules, pass `--rules comet:CHECKPOINT`."
        imported, lines = _comet(record, config)
    else:
        imported, lines = "pipeline", _grf(record) if record["model"] == "grf" else _mhka(record)
    return "\n".join(
        [needs, "", "```python", f"from transformers import {imported}", "", CHECKPOINT_LINE, *lines, "```"]
    )


def _grf(record: dict[str, Any]) -> list[str]:
    return [
        'generate = pipeline("commonsense-generation", model=checkpoint, trust_remote_code=True)',
        f'result = generate("{_SOURCES.get(record["data"]["task"], _STATEMENT)}")[0]',
        'print(result["generated_text"])',
        *(['for path in result["paths"]:', '    print(path["token"], path["triples"])'] if record["knowledge"] else []),
    ]


def _mhka(record: dict[str, Any]) -> list[str]:
    knowledge = record["knowledge"]
    fields = [f'    "{field}": "{_SENTENCES[field]}",' for field in record["input_fields"]]
    if knowledge and not knowledge["source"]:
        first = record["input_fields"][0]
        rule = {"sentence": first, "event": _SENTENCES[first][:-1], "dimension": "xReact", "inference": "hopeful"}
        fields.append(f'    "rules": [{json.dumps(rule)}],')
    return [
        'classify = pipeline("commonsense-classification", model=checkpoint, trust_remote_code=True)',
        "result = classify({",
        *fields,
        "})",
        'print(result["label"], result["score"])',
        *(['for rule in result["rules"][:3]:', '    print(rule["text"], rule["attention"])'] if knowledge else []),
    ]


def _comet(record: dict[str, Any], config: dict[str, Any]) -> tuple[str, list[str]]:
    seq2seq = config.get("is_encoder_decoder", False)
    model_class = "AutoModelForSeq2SeqLM" if seq2seq else "AutoModelForCausalLM"
    dimension = "xIntent" if "xIntent" in record["dimensions"] else record["dimensions"][0]
    answer = "output" if seq2seq else 'output[inputs["input_ids"].shape[1] :]'
    return f"{model_class}, AutoTokenizer", [
        "tokenizer = AutoTokenizer.from_pretrained(checkpoint)",
        f"model = {model_class}.from_pretrained(checkpoint)",
        f"prompt = {f'PersonX bakes a cake {dimension} [GEN]'!r}",
        'inputs = tokenizer(prompt, return_tensors="pt", return_token_type_ids=False)',
        "output = model.generate(**inputs, max_new_tokens=16)[0]",
        f"print(tokenizer.decode({answer}, skip_special_tokens=True))",
    ]
