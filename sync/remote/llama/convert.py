"""Fetch a SmolLM2 model and write it as 8-bit GGUF. llama.cpp's own converter would need PyTorch.

Usage: convert.py REPOSITORY FILE.gguf
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import safetensors
from huggingface_hub import hf_hub_download


def fetch(repository: str, name: str) -> bytes:
    return Path(hf_hub_download(repository, name)).read_bytes()


def add_shape(out: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])
    out.add_bos_token_id(config["bos_token_id"])
    out.add_eos_token_id(config["eos_token_id"])


def add_tokenizer(out: gguf.GGUFWriter, tokenizer: dict[str, Any]) -> None:
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([kinds.CONTROL if token in special else kinds.NORMAL for token in tokens])
    out.add_token_merges(tokenizer["model"]["merges"])
    out.add_add_bos_token(False)


def add_weights(out: gguf.GGUFWriter, config: dict[str, Any], weights: bytes) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    eight_bit = gguf.GGMLQuantizationType.Q8_0
    for name, tensor in safetensors.deserialize(weights):
        # A bfloat16 is the top half of a float32.
        bits = np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16
        values = bits.view(np.float32).reshape(tensor["shape"])
        if "q_proj" in name or "k_proj" in name:
            # llama.cpp rotates neighbouring rows, where the original pairs the two halves of a head.
            values = values.reshape(-1, 2, half_head, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        target = names.get_name(name, try_suffixes=(".weight",))
        if values.ndim == 1:
            out.add_tensor(target, values)
        else:
            out.add_tensor(target, gguf.quantize(values, eight_bit), raw_dtype=eight_bit)


def convert(repository: str, path: Path) -> None:
    config = json.loads(fetch(repository, "config.json"))
    if (config["model_type"], config["torch_dtype"]) != ("llama", "bfloat16"):
        sys.exit(f"{repository} is not built like SmolLM2; give a GGUF file of it instead")
    partial = path.with_suffix(".part")
    out = gguf.GGUFWriter(partial, "llama")
    add_shape(out, config)
    add_tokenizer(out, json.loads(fetch(repository, "tokenizer.json")))
    out.add_chat_template(json.loads(fetch(repository, "tokenizer_config.json"))["chat_template"])
    add_weights(out, config, fetch(repository, "model.safetensors"))
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()
    partial.rename(path)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
