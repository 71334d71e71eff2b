# Asks before running a download, and before publishing.
rules:
  - match:
      argv:
        command:
          [sh, bash, zsh, dash, ksh, fish, source, ., eval, pwsh, powershell, Invoke-Expression]
        pipeline: [curl, wget, fetch, iwr, irm, Invoke-WebRequest, Invoke-RestMethod]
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
        args: ["!-c", "!-m", "!-e", "!-p", "!-ne", "!-pe", "!-r"]
    action: ask
    reason: This hands a download to an interpreter. Save it to a file, and read it first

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
            dotnet,
            nuget,
            mvn,
            mvnw,
            gradle,
            gradlew,
            helm,
            goreleaser,
          ]
        subcommand:
          [
            publish,
            npm publish,
            unpublish,
            deprecate,
            yank,
            upload,
            push,
            nuget push,
            nuget delete,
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
          command: [docker, podman, gh],
          subcommand: [push, image push, compose push, release create, release upload, gist create],
        }
    action: ask
    reason: This publishes an image, a release or a file, and others may fetch it at once

  - match:
      argv:
        command: [npm, pnpm, yarn, bun, make, just, mise, task]
        subcommand:
          [
            "deploy*",
            "publish*",
            release,
            "release:*",
            "run deploy*",
            "run publish*",
            run release,
            "run release:*",
          ]
        args: "!--dry-run"
    action: ask
    reason: By its name this script publishes or deploys, which others see at once
