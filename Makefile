.PHONY: help run build dist test lint format web openapi fuzz faults bench ci

help: ## List the chores
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile

run: ## Serve, with a demo sign-in
	go run ./cmd/nurikabe serve --demo-login

build: ## Build ./nurikabe, a static binary
	CGO_ENABLED=0 go build -trimpath -o nurikabe ./cmd/nurikabe

TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

dist: ## Build an archive for each of TARGETS in dist/, with checksums
	deploy/dist.sh $(TARGETS)

test: ## Run the Go tests
	go test ./...

lint: webclient/node_modules ## Lint Go and TypeScript
	.ci/run lint
	cd webclient && npm run lint && npm run typecheck

format: webclient/node_modules ## Format Go, TypeScript and CSS
	go fmt ./...
	cd bench && go fmt ./...
	cd webclient && npm run format

web: webclient/node_modules ## Run the browser tests
	cd webclient && npm test

openapi: ## Write docs/openapi.yaml from the routes
	go test ./realtime -run TestOpenAPIIsWhatTheRoutesSay -update

FUZZTIME ?= 30s

fuzz: ## Run each fuzzer for FUZZTIME
	@git grep -o '^func Fuzz[A-Za-z0-9]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		go test "./$$(dirname $$file)" -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) || exit; \
	done

faults: ## Play races on a cluster through 100 faults
	go run ./cmd/loadtest --faults 100

bench: ## Compare the hub with Centrifuge and a bare relay
	go test -C bench ./...
	go run -C bench .

ci: ## Install what is missing and run every check
	.ci/run

webclient/node_modules: webclient/package-lock.json
	cd webclient && npm ci
	@touch $@
