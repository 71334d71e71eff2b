# A build may restore the packages that the project already names. That does not count as connecting.
programs:
  dotnet:
    style: words
    flags: [--version, --info, --list-sdks, --list-runtimes]
    subcommands:
      build: &build
        openOptions: true
        options:
          -c --configuration: text
          -f --framework: text
          -v --verbosity: text
          -o --output: write
          --filter: text
          --project: run
          --results-directory: write
          --source: [remote, code]
        operands: { projects...: { "^@|^/\\w+:": code, else: run } }
        does: { run: . }
      test: *build
      run: *build
      clean: *build
      pack: *build
      # A publish profile or a property may send the build to a server or a registry.
      publish: { <<: *build, openOptions: false, flags: [--no-restore, --no-build] }
      format: { <<: *build, does: { run: ., write: . } }
      restore: &fetch
        openOptions: true
        operands: { words...: argument }
        does: { connect: unknown, run: unknown }
      add: *fetch
      tool: *fetch
      nuget: *fetch
      ef: *fetch

examples:
  dotnet --info: [read .]
  dotnet test -c Release a.csproj: [run ., run a.csproj]
  dotnet publish -c Release -o out: [run ., write out]
  dotnet publish -p:PublishProfile=Live: [run ., run unknown]
  dotnet format: [run ., write .]
  dotnet nuget push a.nupkg: [connect unknown, run unknown]
