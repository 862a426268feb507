.PHONY: fuzz-parser
fuzz-parser: ## Fuzz the command parser; FUZZTIME=10m sets for how long
	go test ./voice/internal/grammar -run '^$$' -fuzz FuzzParse -fuzztime $(or $(FUZZTIME),1m) -fuzzminimizetime 1s
