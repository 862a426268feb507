.PHONY: simulate mutate bench-engine

simulate: ## Run a million random steps against the engine and its model; STEPS and SEED change them
	go test ./loops -count=1 -timeout=0 -v -run 'Simulation' -steps=$(or $(STEPS),1000000) -seed=$(or $(SEED),1)

mutate: ## Mutation-test loops/ with Gremlins; FILES='tick.go undo.go' does only those
	@loops/tools/mutate.sh $(FILES)

bench-engine: ## Compare the cost of a command and of an idle hour at 100, 1,000 and 10,000 items
	@loops/tools/bench.sh
