version: "2"

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - mirror
    - modernize
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - predeclared
    - reassign
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    errcheck:
      # Anything else that is ignored on purpose is assigned to _.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    exhaustive:
      default-signifies-exhaustive: true
      ignore-types: ^github\.com/
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    usetesting:
      # A test's own context has ended by the time its clean-up runs.
      context-background: false

    # Imports run one way. See docs/architecture.md.
    depguard:
      rules:
        engine:
          files: ["**/pkg/engine/**", "!$test"]
          list-mode: strict
          allow: [$gostd, example.com/arcade/pkg/engine]
        public:
          files: ["**/pkg/**", "!$test"]
          deny:
            - pkg: example.com/arcade/internal
              desc: pkg is a library for other programs
        ssh:
          files: ["!**/internal/sshd/**", "!**/*bench*/**", "!$test"]
          deny:
            - pkg: github.com/charmbracelet/wish
              desc: only sshd speaks SSH
            - pkg: github.com/charmbracelet/ssh
              desc: only sshd speaks SSH
        transports:
          files: ["**/internal/{sshd,access,localterm,client}/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/access
            - example.com/arcade/internal/client
            - example.com/arcade/internal/plain
            - example.com/arcade/internal/sshd/
          deny: &the-rest
            - pkg: example.com/arcade
              desc: imports run one way; see docs/architecture.md
        command:
          files: ["**/internal/{command,pages}/**", "!$test"]
          deny:
            - pkg: example.com/arcade/internal/sshd
              desc: a session arrives as a client.Client
            - pkg: example.com/arcade/internal/localterm
              desc: a session arrives as a client.Client
        pages:
          files: ["**/internal/pages/**", "!$test"]
          deny:
            - pkg: example.com/arcade/internal/command
              desc: command imports pages
        wording:
          files: ["**/internal/wording/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/command, desc: it imports wording}
            - {pkg: example.com/arcade/internal/pages, desc: it imports wording}
            - {pkg: example.com/arcade/internal/sshd, desc: a session arrives as a client.Client}
            - {pkg: example.com/arcade/internal/access, desc: a session arrives as a client.Client}
            - {pkg: example.com/arcade/internal/localterm, desc: a session arrives as a client.Client}
        # The middle of the arcade, whose order the rules after this one hold.
        middle:
          files: ["**/internal/{lobby,account,history,referee,learn,live,cluster,presence,catalog,limit,codes,plain}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/command, desc: it is at the edge}
            - {pkg: example.com/arcade/internal/pages, desc: it is at the edge}
            - {pkg: example.com/arcade/internal/wording, desc: return typed errors and facts}
            - {pkg: example.com/arcade/internal/sshd, desc: a session arrives as a client.Client}
            - {pkg: example.com/arcade/internal/access, desc: a session arrives as a client.Client}
            - {pkg: example.com/arcade/internal/localterm, desc: a session arrives as a client.Client}
        below-lobby:
          files: ["**/internal/{account,history,referee,learn,live,cluster,presence,catalog,limit,codes,plain}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/lobby, desc: only the lobby has visitors}
            - {pkg: example.com/arcade/internal/learn, desc: imports run one way}
            - {pkg: example.com/arcade/internal/text, desc: return typed errors and facts}
        below-accounts:
          files: ["**/internal/{history,referee,learn,live,cluster,presence,catalog,limit,codes,plain}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/account, desc: imports run one way}
        below-history:
          files: ["**/internal/{live,cluster,presence,catalog,limit,codes,plain}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/history, desc: imports run one way}
        below-live:
          files: ["**/internal/{cluster,presence,catalog,limit,codes,plain}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/live, desc: imports run one way}
        below-cluster:
          files: ["**/internal/{presence,catalog,limit,codes,plain}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/cluster, desc: imports run one way}
        learn:
          files: ["**/internal/learn/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/catalog
            - example.com/arcade/internal/game$
            - example.com/arcade/internal/limit
            - example.com/arcade/internal/score
            - example.com/arcade/internal/store
            - example.com/arcade/internal/text
            - example.com/arcade/pkg/engine$
          deny: *the-rest
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/client
            - example.com/arcade/internal/game$
            - example.com/arcade/internal/room
            - example.com/arcade/internal/score
            - example.com/arcade/internal/store
            - example.com/arcade/internal/tournament
            - example.com/arcade/pkg/engine$
          deny: *the-rest
        room:
          files: ["**/internal/{room,tournament}/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/game$
            - example.com/arcade/internal/room
            - example.com/arcade/internal/score
            - example.com/arcade/internal/text
            - example.com/arcade/pkg/engine$
          deny: *the-rest
        score:
          files: ["**/internal/{score,workbench,metrics}/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/game$
            - example.com/arcade/pkg/engine$
          deny: *the-rest
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/text
            - example.com/arcade/pkg/engine$
            - example.com/arcade/pkg/screen$
          deny: *the-rest
        # Only cmd/arcade names a game, and no game knows another.
        generic:
          files: ["**/internal/**", "!**/internal/{games,test}/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/games, desc: only cmd/arcade lists the games}
            - {pkg: example.com/arcade/pkg/engine/, desc: use the interfaces of internal/game}
            - {pkg: example.com/arcade/pkg/screen/, desc: a game brings its own board}
        minesweeper:
          files: ["**/internal/games/minesweeper/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/games/mastermind, desc: no game knows another}
        mastermind:
          files: ["**/internal/games/mastermind/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/games/minesweeper, desc: no game knows another}
        games:
          files: ["**/internal/games/**", "**/internal/test/hilo/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/game$
            - example.com/arcade/internal/games/
            - example.com/arcade/internal/pool
            - example.com/arcade/internal/text
            - example.com/arcade/internal/workbench
            - example.com/arcade/pkg/
          deny: *the-rest
        solvers:
          files: ["**/internal/games/*/solver/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/games/minesweeper/solver
            - example.com/arcade/internal/pool
            - example.com/arcade/pkg/engine
          deny: *the-rest
        files:
          files: ["**/internal/games/*/files/**", "!$test"]
          list-mode: lax
          allow:
            - example.com/arcade/internal/text
            - example.com/arcade/pkg/engine
          deny: *the-rest
        plain:
          files: ["**/internal/plain/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal, desc: the ways in import it}
        foundations:
          files: ["**/internal/{text,pool}/**", "!$test"]
          deny: *the-rest
        test-support:
          files: ["!**/internal/test/**", "!$test"]
          deny:
            - {pkg: example.com/arcade/internal/test, desc: it is for tests}

  exclusions:
    rules:
      - linters: [errcheck]
        source: defer .*\.(Close|Rollback)\(
      - linters: [errcheck]
        path: _test\.go$
        text: \.Close` is not checked

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/arcade]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
