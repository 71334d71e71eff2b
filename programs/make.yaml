# Build tools and task runners, and the managers of their versions.
programs:
  make gmake:
    flags: [-B --always-make, -k --keep-going, -n --dry-run, -s --silent, --no-print-directory]
    options:
      -v --version: &version { instead: {} }
      -j --jobs: &jobs { value: text, optional: '^\d+$' }
      -C --directory: { value: folder, harmless: true }
      -f --file: &file { value: { "^-$": code, else: run } }
      -E --eval: code
    operands:
      &targets # A variable may be a command, and by convention these targets reach outside the project.
      targets...:
        { '^\w+=\d*$': text, "=|^(?:(?:un)?install|deploy|publish|release)\\b": code, else: text }
    does: &project { run: . }
  just:
    flags: [-l --list, -n --dry-run, -q --quiet, --summary]
    options: { -V --version: *version, -f --justfile: *file, -d --working-directory: folder }
    operands: *targets
    does: *project
  ninja:
    flags: [-v, -n]
    options: { --version: *version, -j: text, -k: text, -C: folder, -f: *file }
    operands: *targets
    does: *project
  cmake:
    flags: [--fresh, --clean-first, -v --verbose]
    options:
      --version: *version
      -S: run
      -B: write
      -G: text
      -D: { value: { '^\w+=(?:ON|OFF|Debug|Release|RelWithDebInfo|\d+)$': text, else: code } }
      -P: run
      -j --parallel: *jobs
      -t --target: { value: { "^install": code, else: text } }
      --build: run
      --config: text
      --preset: text
    operands: { folder: run }
    does: *project
  ctest:
    flags: [-V --verbose, --output-on-failure]
    options: { -j --parallel: *jobs, -R: text, -E: text, -C: text, --preset: text, --test-dir: run }
    does: *project

  mise:
    sharesOptions: true
    flags: [-V --version, -q --quiet, -v --verbose]
    options: { -C --cd: { value: folder, harmless: true } }
    subcommands:
      run r:
        optionsFirst: true
        flags: [-f --force, -n --dry-run]
        options: { -j --jobs: text }
        operands: { words...: argument }
        does: *project
      exec x:
        options: { -c --command: shell-script }
        # A tool that is named is installed if it is missing.
        operands: { tools...: [repository, code], command: command }
        does: *project
      # The project's settings are templates, which can run commands.
      ls list: &listing { operands: { names...: text }, does: *project }
      current: *listing
      which: *listing
      where: *listing
      tasks: { flags: [--all], subcommands: { ls: *listing, info: *listing }, does: *project }
      install i: &install
        openOptions: true
        operands: { words...: argument }
        does: { connect: unknown, run: unknown }
      use u: *install
  asdf:
    flags: [--version]
    subcommands:
      exec: { operands: { command: command }, does: *project }
      current: *listing
      which: *listing
      install: *install
      plugin: *install

examples:
  make -j 4 test V=1: [run .]
  make -C /opt/a: [run /opt/a]
  make CC=./x: [run ., run unknown]
  make install: [run ., run unknown]
  just lint: [run .]
  ninja -C out: [run out]
  cmake -S . -B out -DCMAKE_BUILD_TYPE=Debug: [run ., write out]
  cmake -E rm a: [run ., run unknown, run rm]
  ctest --test-dir out: [run ., run out]
  mise run test:ci: [run .]
  mise exec -- go vet: [run .]
  mise exec go@1 -- go vet: [run ., connect unknown, run unknown]
  asdf install: [connect unknown, run unknown]
