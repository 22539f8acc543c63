"""BERT and XLM-R, as an embedder or as a cross-encoder with one logit."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs

from mansard.inference.conversion.weights import Weights, read_json, save


def convert_encoder(source: Path, target: Path) -> None:
    config = read_json(source / "config.json")
    if config.get("model_type") not in ("bert", "xlm-roberta") or config.get("hidden_act") != "gelu":
        raise ValueError("only BERT and XLM-R encoders are supported")
    is_roberta = config["model_type"] == "xlm-roberta"
    weights = Weights(source, prefixes=("roberta.", "bert."))
    pooler, head = ("classifier.dense", "classifier.out_proj") if is_roberta else ("pooler.dense", "classifier")
    has_head = f"{head}.weight" in weights

    # RoBERTa counts positions from after its padding id.
    encoder = _encoder(config, weights, first_position=config["pad_token_id"] + 1 if is_roberta else 0)
    spec = specs.TransformerEncoderModelSpec(encoder, pooling_layer=has_head)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    if has_head:
        weights.fill_linear(spec.pooler_dense, pooler)
        np.savez(target / "head.npz", weight=weights[f"{head}.weight"], bias=weights[f"{head}.bias"])
    # The encoder is given ids, so its vocabulary only needs the right size.
    save(spec, [str(number) for number in range(config["vocab_size"])], target)

    tokenizer = "sentencepiece.bpe.model" if (source / "sentencepiece.bpe.model").exists() else "tokenizer.json"
    shutil.copyfile(source / tokenizer, target / tokenizer)


def _encoder(config: dict[str, Any], weights: Weights, first_position: int) -> Any:
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"][first_position:]
    weights.fill_norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{number}", layer.self_attention
        weights.fill_linear(attention.linear[0], *(f"{name}.attention.self.{p}" for p in ("query", "key", "value")))
        weights.fill_linear(attention.linear[1], f"{name}.attention.output.dense")
        weights.fill_norm(attention.layer_norm, f"{name}.attention.output.LayerNorm")
        weights.fill_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        weights.fill_linear(layer.ffn.linear_1, f"{name}.output.dense")
        weights.fill_norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
    return encoder
