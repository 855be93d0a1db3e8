version: "2"

run:
  timeout: 15m
  build-tags: [testclock]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - rowserrcheck
    - sqlclosecheck
    - thelper
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  exclusions:
    presets: [std-error-handling] # Close, Flush and printing
  settings:
    exhaustive:
      explicit-exhaustive-switch: true
    gocritic:
      disabled-checks: [appendAssign] # the solvers reuse buffers on purpose
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
      tb: { begin: false, name: false }
    # Imports point inward: adapters, hub, game, engine. A rule lists the packages of
    # this project that some files may import.
    depguard:
      rules:
        engine:
          list-mode: lax
          files: ["**/engine/*.go", "!$test"]
          deny: &project
            - pkg: github.com/nurikabe-race/nurikabe
              desc: imports point inward, see docs/architecture.md
        engine-parts:
          list-mode: lax
          files: ["**/engine/*/*.go", "**/engine/internal/**", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
          deny: *project
        pure:
          files: ["**/engine/**", "**/realtime/internal/game/**", "!**/cmd/**", "!$test"]
          deny:
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: database, desc: the rules do no I/O }
        seeded:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: crypto/rand, desc: the engine takes a seed }
        game:
          list-mode: lax
          files: ["**/realtime/internal/game/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
          deny: *project
        wire:
          list-mode: lax
          files: ["**/realtime/internal/wire/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
          deny: *project
        hub:
          list-mode: lax
          files: ["**/realtime/internal/hub/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/coach
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
          deny: *project
        boards:
          list-mode: lax
          files: ["**/realtime/internal/boards/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
          deny: *project
        coach:
          list-mode: lax
          files: ["**/realtime/internal/coach/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
          deny: *project
        socket:
          list-mode: lax
          files: ["**/realtime/internal/socket/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
            - github.com/nurikabe-race/nurikabe/realtime/internal/hub
          deny: *project
        cluster:
          list-mode: lax
          files: ["**/realtime/internal/cluster/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
            - github.com/nurikabe-race/nurikabe/realtime/internal/hub
          deny: *project
        store:
          list-mode: lax
          files: ["**/realtime/internal/store/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/migrations
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/glicko
            - github.com/nurikabe-race/nurikabe/realtime/internal/hub
          deny: *project
        auth:
          list-mode: lax
          files: ["**/realtime/internal/auth/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/realtime/internal/store
          deny: *project
        web:
          list-mode: lax
          files: ["**/realtime/internal/web/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/webclient
            - github.com/nurikabe-race/nurikabe/realtime/internal/auth
            - github.com/nurikabe-race/nurikabe/realtime/internal/boards
            - github.com/nurikabe-race/nurikabe/realtime/internal/coach
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/hub
            - github.com/nurikabe-race/nurikabe/realtime/internal/site
            - github.com/nurikabe-race/nurikabe/realtime/internal/socket
            - github.com/nurikabe-race/nurikabe/realtime/internal/store
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
          deny: *project
        site:
          list-mode: lax
          files: ["**/realtime/internal/site/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/webclient
          deny: *project
        leaves:
          list-mode: lax
          files: ["**/realtime/internal/glicko/*.go", "**/webclient/*.go", "**/migrations/*.go", "!$test"]
          deny: *project
        test-only:
          files: ["$all", "!$test", "!**/*test/*.go"]
          deny:
            - { pkg: github.com/nats-io/nats-server, desc: only tests link the NATS server }
            - { pkg: github.com/oauth2-proxy/mockoidc, desc: only tests link the mock provider }
            - { pkg: github.com/nurikabe-race/nurikabe/internal/drawn, desc: only tests draw boards }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
