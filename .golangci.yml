version: "2"

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - bodyclose
    - copyloopvar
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

  exclusions:
    rules:
      - linters: [errcheck]
        source: defer .*\.(Close|Rollback)\(
      - linters: [errcheck]
        path: _test\.go$
        text: \.Close` is not checked

formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
