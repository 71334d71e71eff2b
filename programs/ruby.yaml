programs:
  ruby:
    optionsFirst: true
    flags: [-w]
    options:
      -v --version: &version { instead: {} }
      -e: { value: code, changes: { script: none } }
      -I: run
      -r: run
      -C: folder
      -c: { changes: { script: read } }
    operands: { script: { "^-$": code, else: run }, arguments...: argument }
    input: code
  bundle bundler:
    variables: &environment [RAILS_ENV, RACK_ENV]
    options: { -v --version: *version }
    # With no subcommand it installs.
    does: &installs { connect: unknown, run: unknown }
    subcommands:
      exec: { operands: { command: command }, does: &project { run: . } }
      install: &install { openOptions: true, operands: { words...: argument }, does: *installs }
      add: *install
      update: *install
      list: { does: *project }
      check: { does: *project }
  gem:
    flags: [-v --version]
    subcommands: { install i: *install, update: *install, push: *install, yank: *install, list: {} }
  rake:
    variables: *environment
    flags: [-t --trace, -T --tasks, -v --verbose]
    options: { --version: *version, -f --rakefile: run, -C --directory: folder }
    operands:
      tasks...: { "^(?:db:|release|install)|=": code, else: argument }
    does: *project
  rails:
    variables: *environment
    options: { -v --version: { instead: {} } }
    does: { run: . }
    subcommands:
      test t: &tests
        variables: *environment
        openOptions: true
        options:
          --version: *version
          -e --example: text
          -n --name: text
          -r --require: run
          -I: run
          -o --out: write
        operands: { files...: run }
        does: *project
      routes: { does: *project }
      generate g: { openOptions: true, operands: { words...: text }, does: { run: ., write: . } }
  rspec: *tests
  rubocop:
    openOptions: true
    options:
      -V --version: *version
      -c --config: run
      -r --require: run
      -o --out: write
      -a --autocorrect: &rewrites { changes: { files...: write } }
      -A --autocorrect-all: *rewrites
      -x --fix-layout: *rewrites
    operands: { files...: read }
    defaultOperand: .
    does: *project

examples:
  ruby -Ilib test/a.rb: [run lib, run test/a.rb]
  ruby -e 1: [run unknown]
  bundle: [connect unknown, run unknown]
  bundle exec rspec spec/a.rb: [run ., run spec/a.rb]
  gem push a.gem: [connect unknown, run unknown]
  RAILS_ENV=test bundle exec rspec: [run .]
  rake test: [run .]
  rake db:drop: [run ., run unknown]
  rails test: [run .]
  rspec -o out.txt: [run ., write out.txt]
  rubocop -A lib: [run ., write lib]
  ruby -v -: [run unknown]
