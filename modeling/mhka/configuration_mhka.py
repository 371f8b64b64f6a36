"""MHKA's configuration."""

from typing import Any, ClassVar

from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

from .stored_files import FORMAT_VERSION, PAIRED_VERSION, check_version


class MHKAConfig(PreTrainedConfig):
    """The sizes of an MHKA model around any encoder.

    Args:
        text_config: The context encoder's configuration.
        use_knowledge: False leaves out the knowledge encoder and the reasoning cell, for the baselines.
        knowledge_size: The width of both. The paper's is the context encoder's.
        knowledge_layers: The knowledge encoder's depth.
        reasoning_layers: The reasoning cell's depth.
        knowledge_heads: The attention heads of both.
        max_knowledge_length: The most rule tokens that one option reads.
        max_context_length: The most context tokens.
        multiple_choice: One score for each option instead of one for each label. The task classes set it.
        paired_rules: The context encoder reads each rule together with the case, and the model attends over the rules.
            There is then no knowledge encoder and no cell. The label "not covered" is given when no rule applies.
        keeps_head: The encoder was trained for natural language inference, and its head takes part in the scores.
    """

    model_type = "mhka"
    sub_configs_defaults: ClassVar = {"text_config": SubConfigSpec(config_class=AutoConfig, model_type="roberta")}
    keys_to_ignore_at_inference: ClassVar = [
        "knowledge_attention",
        "knowledge_states",
        "cell_state",
        "hidden_states",
        "rule_attention",
        "rule_verdicts",
    ]

    text_config: Any = None
    use_knowledge: bool = True
    knowledge_size: int = 128
    knowledge_layers: int = 4
    reasoning_layers: int = 4
    knowledge_heads: int = 4
    max_knowledge_length: int = 1024
    max_context_length: int = 512
    dropout: float = 0.1
    initializer_range: float = 0.02
    multiple_choice: bool = False
    format_version: int = FORMAT_VERSION
    paired_rules: bool = False
    keeps_head: bool = False

    def __post_init__(self, **kwargs: Any) -> None:
        check_version(self.format_version, "This MHKA checkpoint", self._version)
        if isinstance(self.text_config, PreTrainedConfig):
            # Otherwise the base class resets a live encoder's attention, and it then ignores padding.
            kwargs.setdefault("attn_implementation", self.text_config._attn_implementation)
        super().__post_init__(**kwargs)
        if self.keeps_head and self.use_knowledge and not self.paired_rules:
            raise ValueError("keeps_head needs paired_rules=True, or use_knowledge=False; got neither.")
        self.format_version = self._version
        for name in ("knowledge_size", "knowledge_layers", "reasoning_layers", "knowledge_heads"):
            if getattr(self, name) < 1:
                raise ValueError(f"{name} must be at least 1; got {getattr(self, name)}.")
        if self.knowledge_size % self.knowledge_heads:
            raise ValueError(
                f"knowledge_size ({self.knowledge_size}) must be a multiple of "
                f"knowledge_heads ({self.knowledge_heads})."
            )
        if self.text_config.is_encoder_decoder:
            raise ValueError(
                f"MHKA needs an encoder, such as FacebookAI/roberta-base; {self.text_config.model_type} is a "
                "sequence-to-sequence model."
            )
        if self.num_labels < 2:
            raise ValueError(f"MHKA chooses among two labels or more; got num_labels={self.num_labels}.")

    @property
    def _version(self) -> int:
        return PAIRED_VERSION if self.paired_rules or self.keeps_head else FORMAT_VERSION

    def to_diff_dict(self) -> dict[str, Any]:
        """What is saved, less the folder that the encoder came from."""
        settings = super().to_diff_dict() | {"format_version": self._version}
        settings.get("text_config", {}).pop("_name_or_path", None)
        return settings
