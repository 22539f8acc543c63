"""The small model as a GGUF file, converted once into the user's cache."""

from pathlib import Path
from typing import Any

import numpy as np
from gguf import MODEL_ARCH, GGMLQuantizationType, GGUFWriter, LlamaFileType, TokenType, get_tensor_name_map, quantize
from numpy.typing import NDArray
from safetensors import deserialize

from mansard.inference.conversion.weights import read_json
from mansard.inference.store import ModelStore, Recipe
from mansard.settings import load_settings

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
_FILE = "model.gguf"
_EIGHT_BITS = GGMLQuantizationType.Q8_0


def model_file() -> Path:
    recipe = Recipe(files=("config.json", "tokenizer.json"), convert=_convert)
    return ModelStore(load_settings().cache).fetch(MODEL, recipe) / _FILE


def _convert(source: Path, target: Path) -> None:
    config = read_json(source / "config.json")
    writer = GGUFWriter(target / _FILE, "llama")
    _add_shape(writer, config)
    _add_vocabulary(writer, read_json(source / "tokenizer.json"), config)
    _add_tensors(writer, source / "model.safetensors", config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(LlamaFileType.MOSTLY_Q8_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_vocabulary(writer: GGUFWriter, tokenizer: dict[str, Any], config: dict[str, Any]) -> None:
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([TokenType.CONTROL if token in special else TokenType.NORMAL for token in tokens])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _add_tensors(writer: GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    names = get_tensor_name_map(MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for stored_name, stored in deserialize(checkpoint.read_bytes()):
        name, tensor = names.get_name(stored_name, try_suffixes=[".weight"]), _from_bfloat16(stored)
        if name is None:
            raise ValueError(f"llama.cpp has no place for the tensor {stored_name}")
        if heads := rotary_heads.get(stored_name.split(".")[-2]):
            tensor = _paired(tensor, heads)
        if tensor.ndim == 1:
            writer.add_tensor(name, tensor)
        else:
            writer.add_tensor(name, quantize(tensor, _EIGHT_BITS), raw_dtype=_EIGHT_BITS)


def _from_bfloat16(stored: dict[str, Any]) -> NDArray[np.float32]:
    """numpy has no bfloat16, which is the upper half of a float32."""
    if stored["dtype"] != "BF16":
        raise ValueError(f"Expected BF16 weights, not {stored['dtype']}")
    widened = np.frombuffer(stored["data"], np.uint16).astype(np.uint32) << 16
    return widened.view(np.float32).reshape(stored["shape"])


def _paired(matrix: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """The checkpoint rotates a head's first half against its second; llama.cpp rotates neighbouring rows."""
    rows = np.arange(len(matrix)).reshape(heads, 2, -1)
    return matrix[rows.transpose(0, 2, 1).ravel()]
