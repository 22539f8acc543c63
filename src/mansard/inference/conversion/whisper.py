"""Whisper, in the layout that faster-whisper loads."""

import shutil
from pathlib import Path
from typing import Any

from ctranslate2 import specs
from tokenizers import Tokenizer

from mansard.inference.conversion.weights import Weights, read_json, save


def convert_whisper(source: Path, target: Path) -> None:
    config, generation = read_json(source / "config.json"), read_json(source / "generation_config.json")
    if config.get("model_type") != "whisper":
        raise ValueError("only Whisper models are supported")
    weights = Weights(source, prefixes=("model.",))
    spec = specs.WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights.fill_linear(spec.encoder.conv1, "encoder.conv1")
    weights.fill_linear(spec.encoder.conv2, "encoder.conv2")
    # The projection is tied to the embeddings, so the file holds them once.
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    _fill_stack(spec.encoder, weights, "encoder")
    _fill_stack(spec.decoder, weights, "decoder")
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation["alignment_heads"]

    # Token 50256 is the empty string and must stay so: CTranslate2 tells a multilingual model by it.
    tokens = map(Tokenizer.from_file(str(source / "tokenizer.json")).id_to_token, range(config["vocab_size"]))
    save(spec, [f"<extra_{number}>" if token is None else token for number, token in enumerate(tokens)], target)
    for file in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(source / file, target / file)


def _fill_stack(stack: Any, weights: Weights, side: str) -> None:
    stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    weights.fill_norm(stack.layer_norm, f"{side}.layer_norm")
    for number, layer in enumerate(stack.layer):
        name, attention = f"{side}.layers.{number}", layer.self_attention
        weights.fill_linear(attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        weights.fill_linear(attention.linear[1], f"{name}.self_attn.out_proj")
        weights.fill_norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
        if side == "decoder":
            for linear, parts in zip(layer.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
                weights.fill_linear(linear, *(f"{name}.encoder_attn.{part}_proj" for part in parts))
            weights.fill_norm(layer.attention.layer_norm, f"{name}.encoder_attn_layer_norm")
        weights.fill_linear(layer.ffn.linear_0, f"{name}.fc1")
        weights.fill_linear(layer.ffn.linear_1, f"{name}.fc2")
        weights.fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
