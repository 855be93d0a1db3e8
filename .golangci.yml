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
    staticcheck:
      dot-import-whitelist: [github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest]
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
      tb: { begin: false, name: false }
    # The rows of docs/architecture.md. Every rule whose files match applies.
    depguard:
      rules:
        engine:
          list-mode: lax
          files: ["**/engine/*.go", "**/{webclient,migrations}/*.go", "**/internal/{redact,gormsqlite}/*.go", "!$test"]
          deny: &project
            - { pkg: github.com/nurikabe-race/nurikabe, desc: a package imports only the rows below it }
        engine-parts:
          list-mode: lax
          files: ["**/engine/*/*.go", "**/engine/internal/**", "!$test"]
          allow: [github.com/nurikabe-race/nurikabe/engine]
          deny: *project
        pure:
          files: ["**/engine/**", "**/realtime/internal/{game,computer,wire,glicko,calendar}/**", "**/rules.go", "!**/cmd/**", "!$test"]
          deny:
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: database, desc: the rules do no I/O }
            - { pkg: gorm.io, desc: the rules do no I/O }
        seeded:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: crypto/rand, desc: the engine takes a seed }
        # A package that is not on this list is a feature, which only `features`, `set` and `club` may import.
        no-feature-imports-another:
          list-mode: lax
          files: ["**/realtime/internal/**", "!**/realtime/internal/{features,club,set}/**", "!$test"]
          allow:
            - github.com/nurikabe-race/nurikabe/engine
            - github.com/nurikabe-race/nurikabe/internal/
            - github.com/nurikabe-race/nurikabe/migrations
            - github.com/nurikabe-race/nurikabe/webclient
            - github.com/nurikabe-race/nurikabe/realtime/internal/fault
            - github.com/nurikabe-race/nurikabe/realtime/internal/unranked
            - github.com/nurikabe-race/nurikabe/realtime/internal/glicko
            - github.com/nurikabe-race/nurikabe/realtime/internal/calendar
            - github.com/nurikabe-race/nurikabe/realtime/internal/preview
            - github.com/nurikabe-race/nurikabe/realtime/internal/game
            - github.com/nurikabe-race/nurikabe/realtime/internal/computer
            - github.com/nurikabe-race/nurikabe/realtime/internal/wire
            - github.com/nurikabe-race/nurikabe/realtime/internal/db
            - github.com/nurikabe-race/nurikabe/realtime/internal/work
            - github.com/nurikabe-race/nurikabe/realtime/internal/feed
            - github.com/nurikabe-race/nurikabe/realtime/internal/jobs
            - github.com/nurikabe-race/nurikabe/realtime/internal/site
            - github.com/nurikabe-race/nurikabe/realtime/internal/web
            - github.com/nurikabe-race/nurikabe/realtime/internal/boards
            - github.com/nurikabe-race/nurikabe/realtime/internal/coach
            - github.com/nurikabe-race/nurikabe/realtime/internal/hub
            - github.com/nurikabe-race/nurikabe/realtime/internal/socket
            - github.com/nurikabe-race/nurikabe/realtime/internal/cluster
            - github.com/nurikabe-race/nurikabe/realtime/internal/journal
            - github.com/nurikabe-race/nurikabe/realtime/internal/kit
            - github.com/nurikabe-race/nurikabe/realtime/internal/play
            - github.com/nurikabe-race/nurikabe/realtime/internal/account
            - github.com/nurikabe-race/nurikabe/realtime/internal/result
            - github.com/nurikabe-race/nurikabe/realtime/internal/moderation
          deny: *project
        below-set:
          files: ["**/realtime/internal/club/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/set$
        below-rules:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/game$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/computer$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/wire$
        below-shared:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview,game,computer,wire}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/db$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/work$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/player$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/feed$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/jobs$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/site$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/web$
        below-live:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview,game,computer,wire,db,work,player,feed,jobs,site,web}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/boards$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/coach$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/hub$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/socket$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/cluster$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/journal$
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/kit$
        below-play:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview,game,computer,wire,db,work,player,feed,jobs,site,web,boards,coach,hub,socket,cluster,journal,kit}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/play$
        below-account:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview,game,computer,wire,db,work,player,feed,jobs,site,web,boards,coach,hub,socket,cluster,journal,kit,play}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/account$
        below-result:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview,game,computer,wire,db,work,player,feed,jobs,site,web,boards,coach,hub,socket,cluster,journal,kit,play,account}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/result$
        below-moderation:
          files: ["**/realtime/internal/{fault,unranked,glicko,calendar,preview,game,computer,wire,db,work,player,feed,jobs,site,web,boards,coach,hub,socket,cluster,journal,kit,play,account,result}/*.go", "!$test"]
          deny:
            - pkg: github.com/nurikabe-race/nurikabe/realtime/internal/moderation$
        commands:
          list-mode: lax
          files: ["**/cmd/**", "!**/engine/**", "!$test"]
          allow: [github.com/nurikabe-race/nurikabe/engine, github.com/nurikabe-race/nurikabe/internal/, github.com/nurikabe-race/nurikabe/realtime$, github.com/nurikabe-race/nurikabe/realtime/admin]
          deny: *project
        test-only:
          files: ["$all", "!$test", "!**/*test/*.go"]
          deny:
            - { pkg: github.com/nats-io/nats-server, desc: only tests link the NATS server }
            - { pkg: github.com/oauth2-proxy/mockoidc, desc: only tests link the mock provider }
            - { pkg: github.com/nurikabe-race/nurikabe/internal/drawn, desc: only tests draw boards }
            - { pkg: github.com/nurikabe-race/nurikabe/realtime/internal/web/openapi, desc: it reads the source }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
