# The daemon may be on any machine, so even a query connects.
programs:
  docker podman nerdctl:
    flags: [-v --version, -D --debug, --tls, --tlsverify]
    options: { -H --host: connect, -c --context: text, -l --log-level: text, --config: code }
    subcommands:
      <<: &containers
        ps: &query
          openOptions: true
          operands: &words { words...: argument }
          does: { connect: unknown }
        logs: *query
        inspect: *query
        top: *query
        stats: *query
        rm remove: &change
          openOptions: true
          flags: [-f --force, -a --all, -v --volumes]
          operands: *words
          does: &anything { connect: unknown, run: unknown }
        stop: *change
        kill: *change
        cp:
          flags: [-a, -L]
          operands:
            {
              from: { "^[\\w-]{2,}:": text, else: read-all },
              to: { "^[\\w-]{2,}:": text, else: write },
            }
          does: *anything
        exec: &exec
          launchesIn: elsewhere
          flags: [-i --interactive, -t --tty, -T --no-TTY --no-tty, -d --detach, --privileged]
          options: &process
            -e --env: text
            -u --user: text
            -w --workdir: text
            --env-file: read
          operands: { container: text, command: command }
          does: *anything
        run: &run
          <<: *exec
          flags:
            [
              -i --interactive,
              -t --tty,
              -T --no-TTY --no-tty,
              -d --detach,
              --privileged,
              --rm,
              --init,
              --read-only,
              -P --publish-all,
              -q --quiet,
              --no-deps,
              --build,
              --service-ports,
            ]
          options:
            <<: *process
            -v --volume: { value: { "^([/.~$][^:]*):": [read, write], else: text } }
            --mount: { value: { "(?:^|,)(?:source|src)=([/.~$][^,]*)": [read, write], else: text } }
            --entrypoint: code
            -p --publish: text
            -l --label: text
            -m --memory: text
            -h --hostname: text
            --name: text
            --network --net: text
            --platform: text
            --pull: text
            --restart: text
            --add-host: text
            --cap-add: text
            --cap-drop: text
            --security-opt: text
            --device: argument
            --cpus: text
            --gpus: text
            --pid: text
            --ipc: text
            --shm-size: text
            --tmpfs: text
            --ulimit: text
      images: *query
      version: *query
      info: *query
      rmi: *change
      pull: *change
      push: *change
      login: *change
      build:
        openOptions: true
        options:
          { -f --file: read, -t --tag: text, --build-arg: text, --target: text, --platform: text }
        operands: { context...: [remote, read] }
        does: *anything
      container: { subcommands: { <<: *containers, ls list: *query, prune: *change } }
      image: &objects
        subcommands: { ls list: *query, inspect: *query, rm remove: *change, prune: *change }
      volume: *objects
      network: *objects
      system: { subcommands: { df: *query, prune: *change } }
      compose: &compose
        flags: [--version]
        options:
          -f --file: read
          -p --project-name: { value: text, harmless: true }
          --profile: text
          --env-file: read
          --project-directory: folder
        subcommands:
          ps: *query
          logs: *query
          up: *change
          down: *change
          build: *change
          stop: *change
          rm: *change
          exec: *exec
          run: *run
  docker-compose podman-compose: *compose

examples:
  docker ps -a: [connect unknown]
  docker -H tcp://box.example volume rm data: [connect box.example, connect unknown, run unknown]
  docker run --rm -v ./data:/data -e A=1 alpine:
    [read data, write data, connect unknown, run unknown]
  docker exec -it web ls -la: [connect unknown, read ., run unknown]
  docker build -f web.Dockerfile .: [read web.Dockerfile, read ., connect unknown, run unknown]
  docker compose -f a.yml logs -f: [read a.yml, connect unknown]
  docker-compose down -v: [connect unknown, run unknown]
