# The interpreter and the package managers. `python -m X` launches X, so modules are entries too.
programs:
  python python3 python2 python3.9 python3.10 python3.11 python3.12 python3.13 python3.14 pypy3 py:
    optionsFirst: true
    variables: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8]
    flags: [-b, -B, -E, -I, -O, -P, -q, -s, -S, -u, -v, "-3"]
    options:
      -V --version: &version { instead: {} }
      -c: { value: code, last: true, changes: { script: none } }
      # The current folder comes first in the search for a module.
      -m: { value: command, instead: { run: . } }
      -i: { does: { run: unknown } }
      # A category with a dot in it is imported.
      -W: { value: { '^[\w:]+$': text, else: code } }
      -X: { value: { '^\w+(?:=\d+)?$': text, else: code } }
    operands: { script: run, arguments...: argument }
    input: code
  venv virtualenv:
    flags: [--system-site-packages]
    operands: { folders...: write-all }
  json.tool:
    flags: [--sort-keys, --compact, --no-ensure-ascii, --json-lines]
    options: { --indent: text }
    operands: { input: read, output: write }
  py_compile: &compiles { flags: [-q], operands: { files...: read }, does: { write: . } }
  compileall: *compiles

  pip pip3:
    sharesOptions: true
    flags: [-V --version, -q --quiet, -v --verbose, --no-cache-dir, --disable-pip-version-check]
    options: { --proxy: connect, --python: code, --log: write }
    subcommands: &pip
      install: &install
        openOptions: true
        options:
          -r --requirement: [remote, read]
          -i --index-url: connect
          --extra-index-url: connect
        operands: &words { words...: argument }
        does: { connect: unknown, run: unknown }
      download: *install
      uninstall: *install
      list: &listing
        flags: [--files, --format]
        options: { -o --outdated: &online { does: { connect: unknown } } }
        operands: { names...: text }
      show: *listing
      freeze: *listing
      check: *listing
  uv:
    sharesOptions: true
    flags: [-V --version, -q --quiet, -v --verbose, -n --no-cache, --offline, --no-progress]
    options:
      --directory: { value: folder, harmless: true }
      --project: run
      --color: text
    subcommands:
      <<: &dependencies
        add: *install
        sync: *install
        remove:
          &change { openOptions: true, operands: *words, does: { connect: unknown, run: unknown } }
        lock: *change
        publish: *change
      pip: { subcommands: *pip }
      run:
        flags:
          [
            -m --module,
            --frozen,
            --locked,
            --no-sync,
            --no-project,
            --isolated,
            --active,
            --dev,
            --no-dev,
            --all-extras,
            --all-groups,
            --all-packages,
            -s --script,
          ]
        options: &environment
          -p --python: { value: { '^[\d.]+$': text, else: code } }
          -w --with: &package { value: argument, does: { connect: unknown, run: unknown } }
          --from --spec: *package
          --extra: text
          --group: text
          --package: text
          --env-file: [read, code]
        operands: &command { command: command }
        does: &project { run: . }
      tool:
        subcommands:
          run: &fetch-and-run
            options: *environment
            operands: *command
            does: { connect: unknown, run: unknown }
          install: *install
  uvx: *fetch-and-run
  pipx: { flags: [--version], subcommands: { run: *fetch-and-run, install: *install } }
  poetry: &manager
    flags: [-V --version, -q --quiet, -v --verbose, -n --no-interaction]
    options: { -C --directory: { value: folder, harmless: true } }
    subcommands:
      <<: *dependencies
      install: *install
      update: *change
      run: { operands: *command, does: *project }
  pipenv: *manager
  pdm: *manager
  hatch: *manager
  conda mamba micromamba:
    flags: [-V --version]
    subcommands:
      install: *install
      create: *install
      update: *install
      list: *listing
      run:
        flags: [--no-capture-output --live-stream]
        options: { -n --name: text, -p --prefix: run, --cwd: folder }
        operands: *command
        does: *project
  twine: { subcommands: { upload: *change } }

examples:
  python3 -u tools/a.py -c x: [run tools/a.py]
  python -c 'print(1)' -V: [run unknown]
  python -V: [read .]
  python -: [run unknown]
  python -m pytest -q: [run .]
  python -m pip install a: [run ., connect unknown, run unknown]
  python -m http.server: [run ., run unknown]
  python -m venv .venv: [run ., write-all .venv]
  python -m json.tool a.json: [run ., read a.json]
  python -m py_compile a.py: [run ., read a.py, write .]
  python -m compileall -q src: [run ., read src, write .]
  pip install -r needs.txt: [read needs.txt, connect unknown, run unknown]
  pip list --outdated: [connect unknown]
  uv run --frozen pytest: [run .]
  uv run --with a pytest: [run ., connect unknown, run unknown]
  uv pip list: [read .]
  uvx pytest: [run ., connect unknown, run unknown]
  pipx run pytest: [run ., connect unknown, run unknown]
  poetry run pytest: [run .]
  pipenv install: [connect unknown, run unknown]
  pdm run black a.py: [run ., write a.py]
  hatch publish: [connect unknown, run unknown]
  conda run -n dev pytest: [run .]
  twine upload dist/a.whl: [connect unknown, run unknown]
