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
    # Imports point inward: adapters, app, hub, rules, engine. A rule lists the packages
    # of this project that some files may import, or those that they may not.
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
          files: ["**/engine/**", "**/realtime/internal/{game,account,daily,match,party,ranking,computer}/**", "!**/cmd/**", "!$test"]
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
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/unranked
          deny: *project
        rules:
          list-mode: lax
          files: ["**/realtime/internal/account/*.go", "**/realtime/internal/daily/*.go", "**/realtime/internal/match/*.go", "**/realtime/internal/party/*.go", "**/realtime/internal/ranking/*.go", "**/realtime/internal/computer/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/account
            - github.com/nurikabe-race/nurikabe/realtime/internal/daily
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/glicko
            - github.com/nurikabe-race/nurikabe/realtime/internal/unranked
          deny: *project
        wire:
          list-mode: lax
          files: ["**/realtime/internal/wire/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
          deny: *project
        engine-users:
          list-mode: lax
          files: ["**/realtime/internal/boards/*.go", "**/realtime/internal/coach/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
          deny: *project
        hub:
          list-mode: lax
          files: ["**/realtime/internal/hub/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/realtime/internal/coach
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
          deny: *project
        transports:
          list-mode: lax
          files: ["**/realtime/internal/socket/*.go", "**/realtime/internal/cluster/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/internal/redact
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/hub
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
          deny: *project
        app:
          files: ["**/realtime/internal/app/*.go", "!$test"]
          deny:
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/store, desc: app declares the interfaces that it needs }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/auth, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/web, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/site, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/socket, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/cluster, desc: imports point inward }
            - { pkg: github.com/gin-gonic/gin, desc: a use case knows no HTTP }
            - { pkg: gorm.io/gorm, desc: a use case knows no SQL }
        store:
          files: ["**/realtime/internal/store/*.go", "!$test"]
          deny:
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/auth, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/web, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/site, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/socket, desc: imports point inward }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/cluster, desc: imports point inward }
        auth:
          list-mode: lax
          files: ["**/realtime/internal/auth/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/realtime/internal/account
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/store
          deny: *project
        web:
          files: ["**/realtime/internal/web/*.go", "!$test"]
          deny:
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/store, desc: a handler calls a use case in app }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/hub, desc: a handler calls a use case in app }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/boards, desc: a handler calls a use case in app }
            - { pkg: gorm.io/gorm, desc: a handler knows no SQL }
        site:
          list-mode: lax
          files: ["**/realtime/internal/site/*.go", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/webclient
          deny: *project
        leaves:
          list-mode: lax
          files: ["**/realtime/internal/fault/*.go", "**/realtime/internal/unranked/*.go", "**/realtime/internal/glicko/*.go", "**/webclient/*.go", "**/migrations/*.go", "!$test"]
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
