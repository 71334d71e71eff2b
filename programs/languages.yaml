# The everyday commands of PHP, Elixir and Swift.
programs:
  php:
    optionsFirst: true
    options:
      -v --version: { instead: {} }
      -l: { changes: { script: read }, instead: {} }
    operands: { script: run, arguments...: argument }
    input: code
  phpunit pest:
    openOptions: true
    options: { -c --configuration: run, --bootstrap: run, --filter: text, --log-junit: write }
    operands: { files...: run }
    does: &project { run: . }
  composer:
    does: *project
    subcommands:
      test: &task { does: *project }
      validate: *task
      run run-script: { operands: { words...: argument }, does: *project }
  mix:
    does: *project
    subcommands:
      test: { flags: [--cover, --failed, --stale], operands: { files...: run }, does: *project }
      compile: { flags: [--warnings-as-errors], does: *project }
      credo: { flags: [--strict], does: *project }
      format: { flags: [--check-formatted], operands: { files...: write }, does: *project }
  swift:
    input: code
    subcommands:
      build: &package { options: { -c --configuration: text, --filter: text }, does: *project }
      test: *package

examples:
  mix: [run .]
  swift < a.swift: [read a.swift, run a.swift]
  php artisan test: [run artisan]
  php -l a.php: [read a.php]
  phpunit --filter A: [run .]
  composer test: [run .]
  composer require a/b: [run unknown]
  mix test test/a.exs: [run ., run test/a.exs]
  swift build -c release: [run .]
