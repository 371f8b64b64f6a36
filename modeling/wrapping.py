"""The base classes of a model that wraps a backbone. They see to what transformers does by itself for a plain model."""

import copy
import inspect
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from pkgutil import resolve_name
from types import FrameType
from typing import Any, ClassVar, Self

import torch
import transformers
from torch import nn
from transformers import AutoConfig, Pipeline, PreTrainedConfig, PreTrainedModel
from transformers.pytorch_utils import Conv1D

from hopsense.core.errors import RequestError
from hopsense.core.versions import check_version
from hopsense.core.writes import follow_umask
from hopsense.modeling.remote_code import save_code

FORMAT_VERSION = 3  # of a checkpoint's config.json and processor_config.json
USUAL_BATCH, ROOMY_BATCH = 16, 64  # of inference. See `has_room`.
_SHARED_BY_PIPELINES = ("transformers.pipelines.base", "transformers.pipelines.pt_utils")


class WrapperConfig(PreTrainedConfig):
    """Holds the backbone's config as `text_config`, and saves the model's code beside the settings."""

    model_file: ClassVar[Path]  # It imports all the other files of a checkpoint.
    auto_classes: ClassVar[dict[str, str]]
    pipelines: ClassVar[dict[str, Any]]

    text_config: Any = None
    use_knowledge: bool = True
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        check_version(self.format_version, FORMAT_VERSION, "This checkpoint")
        if isinstance(self.text_config, PreTrainedConfig):
            # Otherwise the base class resets a live backbone's attention, and it then applies no mask at all.
            kwargs.setdefault("attn_implementation", self.text_config._attn_implementation)
        super().__post_init__(**kwargs)
        self.auto_map = dict(self.auto_classes)
        # An older checkpoint's pipeline does not fit these classes. Without it, `pipeline` takes the registered one.
        self.custom_pipelines = copy.deepcopy(self.pipelines) if self.format_version == FORMAT_VERSION else {}
        self.format_version = FORMAT_VERSION

    @classmethod
    def register_classes(cls) -> None:
        """Register the classes that `auto_classes` names, so that a checkpoint opens without running its own code."""
        package = cls.__module__.rpartition(".")[0]
        for auto_name, name in cls.auto_classes.items():
            key = cls.model_type if auto_name == "AutoConfig" else cls
            getattr(transformers, auto_name).register(key, resolve_name(f"{package}.{name}"), exist_ok=True)

    @classmethod
    def check_names(cls, settings: Mapping[str, Any]) -> None:
        known = {field.name for field in fields(cls)} | {"num_labels", "output_attentions", "attn_implementation"}
        if unknown := sorted(set(settings) - known):
            raise RequestError(f"{cls.__name__} has no setting {unknown}. See help({cls.__name__}).")

    def to_diff_dict(self) -> dict[str, Any]:
        """The settings that are saved. They leave out the folder that the backbone came from."""
        settings = super().to_diff_dict() | {"format_version": FORMAT_VERSION, "custom_pipelines": self.pipelines}
        settings.get("text_config", {}).pop("_name_or_path", None)
        return settings

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> None:
        if not self.is_remote_code():  # transformers itself copies code that it loaded from a checkpoint.
            save_code(self.model_file, save_directory)
        super().save_pretrained(save_directory, *args, **kwargs)


class WrapperModel(PreTrainedModel):
    """A backbone, whose weights' names start with `backbone_prefix`, and some new modules beside it."""

    backbone_prefix: ClassVar[str]
    pipeline_class: ClassVar[type[Pipeline]]
    supports_gradient_checkpointing = True
    _supports_sdpa = True
    _supports_flash_attn = True
    _unquantized: ClassVar[tuple[str, ...]]  # Patterns for the layers that bitsandbytes must leave alone.
    _untrained: tuple[str, ...] = ()  # The modules that are still random, and without which the model cannot learn.

    @property
    def new_modules(self) -> list[str]:
        """The names of all modules but the backbone, which is what PEFT's `modules_to_save` should hold."""
        return [name for name, _ in self.named_children() if name not in (self.backbone_prefix[:-1], "dropout")]

    def get_input_embeddings(self) -> Any:
        return self.get_submodule(self.backbone_prefix[:-1]).get_input_embeddings()

    def set_input_embeddings(self, embeddings: nn.Module) -> None:
        self.get_submodule(self.backbone_prefix[:-1]).set_input_embeddings(embeddings)

    @classmethod
    def _around(cls, backbone: PreTrainedModel, **settings: Any) -> Self:
        """Wrap a live backbone, and give the new modules its dtype and device."""
        for module in backbone.modules():
            module._is_hf_initialized = True  # Wrapping must not draw the backbone's weights again.
        model = cls(cls.config_class(text_config=backbone.config, **settings), backbone)
        devices = (weight.device for weight in backbone.parameters() if not weight.is_meta)  # not the offloaded ones
        device = next(devices, torch.device("cpu"))
        for name in model.new_modules:
            model.get_submodule(name).to(device, backbone.dtype)
        if device_map := getattr(backbone, "hf_device_map", None):  # Pipelines, `Trainer` and saving look for it.
            inner = {f"{cls.backbone_prefix}{name}".rstrip("."): place for name, place in device_map.items()}
            model.hf_device_map = dict.fromkeys(model.new_modules, "cpu" if device.type == "cpu" else device) | inner
        return model.train(backbone.training)

    def _check_trainable(self) -> None:
        """Refuse a first training step in which random modules are frozen, as PEFT leaves them by default."""
        if not self.training:
            return
        for name in self._untrained:
            if {weight.requires_grad for weight in self.get_submodule(name).parameters()} == {False}:
                raise RequestError(f"{name} is random and frozen. With PEFT, pass modules_to_save=model.new_modules.")
        self._untrained = ()

    @classmethod
    def from_pretrained(cls, *args: Any, **kwargs: Any) -> Any:
        """Load a checkpoint. bitsandbytes leaves the new modules alone, since they are too narrow to be quantized."""
        if hasattr(kwargs.get("quantization_config"), "llm_int8_skip_modules"):
            kwargs["quantization_config"] = settings = copy.copy(kwargs["quantization_config"])
            settings.llm_int8_skip_modules = [*(settings.llm_int8_skip_modules or ()), *cls._unquantized]
        return super().from_pretrained(*args, **kwargs)

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> None:
        """Save the weights, the settings and the code, so that the folder loads without this package."""
        for config in self.config, self.config.text_config:
            if hasattr(getattr(config, "quantization_config", None), "llm_int8_skip_modules"):
                config.quantization_config = copy.copy(config.quantization_config)
                config.quantization_config.llm_int8_skip_modules = [  # Loading would expect all others in 4 or 8 bits.
                    f"^{name}" for name, module in self.named_modules() if type(module) in (nn.Linear, Conv1D)
                ]
        super().save_pretrained(save_directory, *args, **kwargs)
        follow_umask(*Path(save_directory).glob("model*.safetensors"))


class WrapperPipeline(Pipeline):
    """A pipeline whose processor holds the knowledge, and so is loaded and saved with the model."""

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_video_processor = _load_feature_extractor = False

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        """`pipeline` hands on `local_files_only`. Inputs are prepared in this process, whatever `num_workers` is."""
        return {}, {key: value for key, value in kwargs.items() if key not in ("local_files_only", "num_workers")}, {}

    def _options(self, keywords: dict[str, Any]) -> dict[str, Any]:
        """A call's keywords, laid over those that the pipeline was made with."""
        options = {"batch_size": None} | self._forward_params | self._sanitize_parameters(**keywords)[1]
        if options["batch_size"] is None:
            usual = ROOMY_BATCH if has_room(self.model, self.device) else USUAL_BATCH
            options["batch_size"] = self._batch_size or usual
        if options["batch_size"] < 1:
            raise RequestError(f"`batch_size` must be at least 1, not {options['batch_size']}.")
        return options

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        """Save a whole checkpoint: the model, the processor and the knowledge."""
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)


def load_backbone(auto_class: Any, name: Any, pretrained: bool, **options: Any) -> PreTrainedModel:
    if pretrained:
        return auto_class.from_pretrained(name, **options)
    return auto_class.from_config(AutoConfig.from_pretrained(name), **options).eval()


def has_room(model: nn.Module, device: torch.device) -> bool:
    """Whether a GPU is large for a model: it has at least 12 GB, and 100 bytes for each weight."""
    if device.type != "cuda":
        return False
    is_quantized = getattr(model, "is_quantized", False)  # Its weights are packed, and it was short of room already.
    needed = max(12e9, 100 * sum(weight.numel() for weight in model.parameters()))
    return not is_quantized and torch.cuda.get_device_properties(device).total_memory >= needed


def callers() -> Iterator[FrameType]:
    frame = None if torch.compiler.is_compiling() else inspect.currentframe()
    while frame is not None:
        yield frame
        frame = frame.f_back


def refuse_stock_pipeline(task: str, knowledge: str) -> None:
    """Stop if the caller is one of transformers' own pipelines, which know only the tokenizer.

    Their inputs are those of a call that leaves the knowledge out on purpose, so only the stack tells the two apart.
    """
    for module in (frame.f_globals.get("__name__", "") for frame in callers()):
        if module.startswith("transformers.pipelines.") and module not in _SHARED_BY_PIPELINES:
            raise RequestError(
                f"The {module.rpartition('.')[2].replace('_', '-')} pipeline would leave out this model's processor, "
                f'and with it {knowledge}. Use pipeline("{task}", model=CHECKPOINT, trust_remote_code=True).'
            )
