# Asks before running a download, and before publishing.
rules:
  - match:
      argv:
        command:
          [sh, bash, zsh, dash, ksh, fish, source, ., eval, pwsh, powershell, Invoke-Expression]
        pipeline: [curl, wget, fetch, nc, ncat, iwr, irm, Invoke-WebRequest, Invoke-RestMethod]
      effects: run
    action: ask
    reason: This runs downloaded code that nobody has read. Save it to a file, and read it first

  - match:
      argv:
        pipeline:
          [
            "curl|python*",
            "curl|node",
            "curl|perl",
            "curl|ruby",
            "curl|php",
            "wget|python*",
            "wget|node",
            "wget|perl",
            "wget|ruby",
            "wget|php",
          ]
        command: ["python*", node, perl, ruby, php]
        args:
          [
            "!-c",
            "!-m",
            "!-e",
            "!-p",
            "!-ne",
            "!-pe",
            "!-r",
            "!*.py",
            "!*js",
            "!*.rb",
            "!*.pl",
            "!*.php",
          ]
    action: ask
    reason: This hands a download to an interpreter. Save it to a file, and read it first

  - match:
      argv:
        command: [curl, wget, scp, rsync, aria2c]
        anyArg: ["*.sh", "*.py", "*.js", "*.mjs", "*.rb", "*.pl", "*.php"]
        pipeline:
          [sh, bash, zsh, "*.sh", source, "python*", "*.py", node, bun, deno, ruby, perl, php]
      effects: connect
    action: ask
    reason: This fetches a script and runs code in one go. Fetch it, read it, and then run it

  - match:
      argv:
        {
          command: [deno, bun, uv, pip, pip3, pipx, npx, bunx],
          anyArg: ["http://*", "https://*", "git+*", "github:*"],
          args: ["!--*index*", "!-i", "!--find-links"],
        }
    action: ask
    reason: This runs code straight from an address, which no lock file pins. Use a released package

  - match:
      argv: { command: chmod, pipeline: ["curl|chmod", "wget|chmod"] }
    action: ask
    reason: This makes a download runnable. Check its checksum, or install it with a package manager

  - match:
      argv:
        command:
          [
            npm,
            pnpm,
            yarn,
            bun,
            deno,
            jsr,
            lerna,
            changeset,
            vsce,
            cargo,
            poetry,
            uv,
            hatch,
            flit,
            pdm,
            twine,
            gem,
            nuget,
            mvn,
            mvnw,
            gradle,
            gradlew,
            helm,
            sbt,
            mix,
            rake,
            pod,
            goreleaser,
          ]
        subcommand:
          [
            publish,
            unpublish,
            deprecate,
            yank,
            upload,
            push,
            "publish[A-Z]*",
            "* publish*",
            "*:publish*",
            hex.publish,
            trunk push,
            deploy,
            "* deploy",
            "release:perform",
            release,
          ]
        args: ["!--dry-run", "!--snapshot"]
    action: ask
    reason: A published version is public at once, and cannot be replaced. --dry-run shows what would be sent

  - match:
      argv:
        {
          command: [docker, podman, gh, dotnet],
          subcommand:
            [
              push,
              nuget push,
              nuget delete,
              image push,
              compose push,
              release create,
              release upload,
              gist create,
            ],
        }
    action: ask
    reason: This publishes an image, a package or a file, and others may fetch it at once

  - match:
      argv:
        command: [npm, pnpm, yarn, bun, make, just, mise, task]
        subcommand:
          [
            "deploy*",
            "publish*",
            release,
            "release:*",
            "*[-:]deploy",
            "*[-:]publish",
            push,
            "*[-:]push",
            destroy,
            "run deploy*",
            "run publish*",
            run release,
            "run release:*",
          ]
        args: "!--dry-run"
    action: ask
    reason: By its name this script publishes or deploys, which others see at once

  - match:
      argv:
        {
          command: [wrangler, firebase, fly, flyctl, netlify, vercel, kamal, cap, serverless, cdk],
          anyArg: [deploy, publish, --prod],
        }
    action: ask
    reason: This changes what a live service runs, for all its users

  - match:
      effects: run
      paths:
        ["**/deploy*.sh", "**/publish*.sh", "**/release*.sh", "**/bin/deploy", "**/bin/release"]
    action: ask
    reason: By its name this file publishes or deploys, which others see at once
