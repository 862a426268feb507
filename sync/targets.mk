.PHONY: test-chat

test-chat: ## Try the chat client on a real llama.cpp server with a small model; not part of CI
	@device/setup/check.sh linux go
	@sync/remote/llama/test.sh
