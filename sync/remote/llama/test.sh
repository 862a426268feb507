#!/bin/sh
# Installs llama.cpp and a small model under bin/tools, and runs the test that starts and stops the server.
# CHAT_MODEL names another SmolLM2 model on huggingface.co, or a GGUF file of any model.
set -eu
model=${CHAT_MODEL:-HuggingFaceTB/SmolLM2-135M-Instruct}
tools=$PWD/bin/tools/llama

if [ ! -e "$tools/installed" ]; then
	if ! command -v micromamba >/dev/null; then
		echo "micromamba is not installed; it fetches llama.cpp from conda-forge." >&2
		echo "Install it as https://mamba.readthedocs.io describes, and put it on PATH." >&2
		exit 1
	fi
	echo "Installing llama.cpp in $tools"
	micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
		'llama.cpp=*=cpu*' python gguf safetensors huggingface_hub
	touch "$tools/installed"
fi

case $model in
*.gguf) gguf=$(realpath -e "$model") ;;
*)
	gguf=$tools/${model##*/}.gguf
	[ -e "$gguf" ] || "$tools/bin/python" sync/remote/llama/convert.py "$model" "$gguf"
	;;
esac

LLAMA_SERVER=$tools/bin/llama-server LLAMA_MODEL=$gguf exec go test -tags llama -run TestLlama -count 1 -timeout 30m -v ./sync/remote
