export CGO_ENABLED = 0

.PHONY: build models
build: ## Build bin/mynah
	go build -o bin/mynah ./cmd/mynah

models: build ## Fetch, verify and mend the speech models and libraries
	@device/setup/models.sh --test-voice

include $(wildcard */targets.mk)
