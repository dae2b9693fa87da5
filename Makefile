GOLANGCI_LINT := bin/golangci-lint-v2.15.0
NFPM          := bin/nfpm-v2.48.0

export CGO_ENABLED = 0

.PHONY: build demo install test race lint generate bench profile dist clean

build:
	go build -o nodesleuth ./cmd/nodesleuth

demo: build
	./nodesleuth analyze testdata/cases/lab/lab-05/input/node.tar.gz

install:
	go install ./cmd/nodesleuth

# The tests' heaps are small, and collecting them less often saves a fifth of the time.
# With the profile, every package would be compiled a second time.
test:
	GOGC=400 go test -pgo=off ./...

# The race detector needs a C compiler.
race:
	CGO_ENABLED=1 go test -pgo=off -race -timeout 30m ./...

lint: build $(GOLANGCI_LINT)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	$(GOLANGCI_LINT) run
	./nodesleuth signatures lint signatures
	go run ./internal/signature/catalog/cmd -check

# Run this after adding or changing a signature.
generate: build
	./nodesleuth signatures lint --update signatures
	go run ./internal/signature/catalog/cmd

# Needs gzip and ripgrep. BENCH takes flags, such as BENCH='-only paste'.
bench: build
	go build -o bin/run-bench ./internal/dev/bench
	bin/run-bench $(BENCH)

# Renews the profile that guides the compiler. An old one still works, and gains less.
profile:
	go run -trimpath ./internal/dev/bench -rounds 15 -profile cmd/nodesleuth/default.pgo

dist: build $(NFPM)
	NFPM=$(NFPM) packaging/dist.sh

clean:
	rm -rf nodesleuth bin dist

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(lastword $(subst -, ,$@))
	mv bin/golangci-lint $@

$(NFPM):
	GOBIN=$(CURDIR)/bin go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(lastword $(subst -, ,$@))
	mv bin/nfpm $@
