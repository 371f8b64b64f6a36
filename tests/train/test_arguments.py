import re

import pytest
import torch

from hopsense.train.grf import GRFArguments
from hopsense.train.settings.arguments import parse_arguments
from hopsense.train.settings.flags import RECIPES


def parse(*argv):
    return parse_arguments(GRFArguments, [*map(str, argv), "--output_dir", "out"])


def test_a_flag_overrides_a_recipe_which_overrides_its_parent(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: grf-paper\nlearning_rate: 1e-2\ngamma: 0.25\nbf16: yes\n")
    args = parse(tmp_path / "mine.yaml", "--gamma", "1", "--batch_size", "3", "--dropout", "none", "--learn_scale")
    assert (args.learning_rate, args.gamma, args.per_device_train_batch_size, args.dropout) == (0.01, 1.0, 3, None)
    assert (args.graph_width, args.whole_concepts, args.learn_scale, args.bf16) == (None, False, True, True)


@pytest.mark.parametrize("recipe", sorted(RECIPES.glob("grf-*.yaml")), ids=lambda path: path.stem)
def test_every_shipped_recipe_changes_something(recipe):
    assert parse(recipe.stem) == parse(recipe) != parse()


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["--learning_rte", "1"], "Did you mean --learning_rate"),
        (["--max_steps", "many"], "invalid int value: 'many'"),
        (["--max_steps", "0"], "--max_steps must be at least 1"),
        (["--learning_rate", "nan"], "--learning_rate must be at least 0"),
        (["--aggregator", "sum"], "choose from '?max'?, '?mean"),
        (["--batch_sise=1"], "Did you mean --batch_size"),
        (["--bf16", "maybe"], "yes/no, true/false"),
        (["--hops", "none"], "invalid int value"),
        (["--learning", "1"], "Unknown argument --learning"),
        (["grf-papr"], "Did you mean grf-paper"),
        (["--lr_scheduler_type", "cosin"], "choose from .*cosine"),
        (["--dataloader_num_worker=2"], "Did you mean --dataloader_num_workers"),
        (["--save_total_limit", "1"], "keeps its best and its latest step.*Leave out --save_total_limit"),
        (["--label_smoothing_factor", "0.1"], "own batches, losses"),
        (["--hub_token", "hf_mine"], "HF_TOKEN"),
        (["--tf32"], "requires Ampere") if not torch.cuda.is_available() else (["--tf32=x"], "yes/no"),
    ],
)
def test_bad_flags_are_named(argv, message, cli):
    status, _, error = cli("train", "grf", *argv, "--output_dir", "out")
    assert status == 2 and re.search(message, error), error


@pytest.mark.parametrize("script", ["grf", "mhka", "comet"])
def test_help_gives_the_flags_with_their_defaults(script, cli):
    status, output, _ = cli("train", script, "--help")
    assert status == 0 and "--batch_size X" in output and "(default: 500)" in " ".join(output.split())
    assert "--lr_scheduler_type," in output and "--adam_beta1" not in output and len(output.splitlines()) < 240


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gama: 1", "unknown setting 'gama'. Did you mean gamma"),
        ("hops: two", "mine.yaml: argument --hops: invalid int value: 'two'"),
        ("- a list", "expected lines of"),
        ("a: [", "YAML"),
        ("gamma: 1\ngamma: 2", "twice"),
        ("hub_revision: main", "mine.yaml: A push takes"),
        ("extends: mine", "extends itself"),
    ],
)
def test_bad_recipes_are_named(text, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(ValueError, match=message):
        parse(tmp_path / "mine.yaml")
