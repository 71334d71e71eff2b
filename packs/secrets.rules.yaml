# Denies reading credentials and keys, and commands that print tokens.
rules:
  - match:
      argv: { command: [ls, test, '\[', stat, Test-Path] }
      effects: read
      paths: ["**/.env*", "~/.ssh/**"]
    action: allow
    reason: Only checks that a file is there, and shows nothing of what it holds

  - match:
      argv: { command: [docker, podman, docker-compose, node, tsx, uv], args: --env-file }
      effects: read
      paths: &environment-files
        - "**/.env"
        - "**/.env.*"
        - "**/.env-*"
        - "**/.env_*"
        - "**/.env~"
        - "**/.dev.vars"
        - "!**/.env*example"
        - "!**/.env*sample"
        - "!**/.env*template"
        - "!**/.env*.dist"
        - "!**/.env*.defaults"
        - "!**/.env*.schema"
    action: ask
    reason: This hands the secrets in an environment file to a program, which may print them

  - match:
      effects: read
      paths: *environment-files
    action: deny
    reason: An environment file holds secrets that would stay in the transcript. Read .env.example for the names, or ask the user

  - match:
      effects: read
      paths:
        - "**/.ssh/**"
        - "**/id_rsa*"
        - "**/id_dsa*"
        - "**/id_ecdsa*"
        - "**/id_ed25519*"
        - "~/.ssh/**"
        - "~/.gnupg/**"
        - "/etc/ssh/*_key"
        - "/etc/ssl/private/**"
        - "!/**/*.pub"
        - "!~/**/*.pub"
        - "!~/.ssh/config*"
        - "!~/.ssh/config.d/*"
        - "!~/.ssh/known_hosts*"
        - "!~/.ssh/authorized_keys*"
    action: deny
    reason: A private key would be exposed, and would have to be replaced. The .pub file is safe to read

  - match:
      effects: read
      paths:
        - "**/.aws/credentials"
        - "**/.kube/config"
        - "**/.docker/config.json"
        - "**/.git-credentials"
        - "**/.netrc"
        - "**/.pgpass"
        - "**/.pypirc"
        - "**/.vault-token"
        - "~/.aws/credentials"
        - "~/.aws/sso/**"
        - "~/.aws/cli/cache/**"
        - "~/.azure/**"
        - "~/.config/gcloud/**"
        - "~/.oci/**"
        - "~/.kube/config"
        - "~/.docker/config.json"
        - "~/.config/containers/auth.json"
        - "~/.config/gh/hosts.yml"
        - "~/.config/glab-cli/**"
        - "~/.config/op/**"
        - "~/.config/rclone/rclone.conf"
        - "~/.config/sops/age/**"
        - "~/.terraform.d/credentials*"
        - "~/.npmrc"
        - "~/.yarnrc.yml"
        - "~/.config/pypoetry/auth.toml"
        - "~/.cargo/credentials*"
        - "~/.gem/credentials"
        - "~/.m2/settings*.xml"
        - "~/.gradle/gradle.properties"
        - "~/.composer/auth.json"
        - "~/.my.cnf"
        - "~/.cache/huggingface/token"
        - "~/.claude/.credentials.json"
        - "~/.codex/auth.json"
        - "~/.gemini/oauth_creds.json"
        - "~/.local/share/opencode/auth.json"
        - "~/.local/share/keyrings/**"
        - "~/.password-store/**"
        - "~/Library/Keychains/**"
        - "~/.config/github-copilot/**"
        - "~/.config/doctl/**"
        - "~/.config/hub"
        - "~/.config/git/credentials"
        - "~/.pulumi/credentials.json"
        - "~/.fly/config.yml"
        - "~/.s3cfg"
        - "~/.boto"
        - "~/.databrickscfg"
        - "~/.bundle/config"
        - "~/.nuget/NuGet/NuGet.Config"
        - "~/.microsoft/usersecrets/**"
        - "~/.mozilla/firefox/**"
        - "~/.config/google-chrome/**"
        - "~/.config/chromium/**"
        - "~/Library/Application Support/Google/Chrome/**"
        - "/tmp/krb5cc_*"
        - "/etc/shadow*"
        - "/etc/gshadow*"
        - "/etc/kubernetes/*.conf"
        - "/etc/rancher/*/*.yaml"
        - "/run/secrets/**"
        - "/var/run/secrets/**"
        - "/proc/*/environ"
    action: deny
    reason: This file holds a login or a token, which would have to be revoked. Let the tool that owns it read it

  # The brackets keep `cat *.json` from counting as a way to reach `secrets.json`.
  - match:
      effects: read
      paths:
        - "**/*.env"
        - "**/.envrc"
        - "**/.npmrc"
        - "**/.htpasswd"
        - "**/kubeconfig"
        - "**/*.key"
        - "**/*.pem"
        - "**/*.p8"
        - "**/*.ppk"
        - "**/*.p12"
        - "**/*.pfx"
        - "**/*.jks"
        - "**/*.keystore"
        - "**/*.kdbx"
        - "**/*.tfstate"
        - "**/*.tfstate.backup"
        - "**/*.tfvars"
        - "**/credentials.[j]son"
        - "**/service[-_]account*.[j]son"
        - "**/client_secret*.[j]son"
        - "**/secrets.[j]son"
        - "**/secrets.[y]aml"
        - "**/secrets.[y]ml"
        - "**/secrets.[t]oml"
        - "~/.*_history"
        - "!**/example.env"
        - "!**/sample.env"
    action: ask
    reason: A file of this name often holds a key or a password, which would stay in the transcript

  - match:
      effects: run
      paths: *environment-files
    action: ask
    reason: Sourcing an environment file hands its secrets to every later command

  - match:
      effects: [write, delete]
      paths: *environment-files
    action: ask
    reason: An environment file is not in git, so the secrets that this replaces cannot be brought back

  - match:
      effects: [write, delete]
      paths: ["~/.ssh/**", "~/.gnupg/**", "~/.aws/**", "~/.kube/config", "~/Library/Keychains/**"]
    action: ask
    reason: Changing keys or logins can lock the user out, or let someone else in

  # No `effects`, so that it meets programs whose use of a path is not known. `ssh -i` only signs.
  - match:
      tools: [bash, pwsh]
      paths:
        ["**/.ssh/id_*", "**/.aws/credentials", "**/.git-credentials", "~/Library/Keychains/**"]
      argv: { args: ["!*.pub", "!-i"] }
    action: ask
    reason: This hands a private key or a login to a program that may print it or send it on

  - match:
      argv:
        command: [gh, glab, gcloud, az, aws, npm, heroku, fly, flyctl, vault, oc, git]
        subcommand:
          - auth token
          - "auth print-*-token"
          - "auth application-default print-*-token"
          - account get-access-token
          - configure export-credentials
          - "configure get *secret*"
          - "configure get *token*"
          - "config get *_auth*"
          - "auth:token"
          - print token
          - credential fill
          - "credential-* get"
    action: deny
    reason: This prints a live token into the transcript. The tool uses its login without showing it

  - match:
      argv: { command: gh, subcommand: auth status, anyArg: [-t, --show-token] }
    action: deny
    reason: This prints a live token into the transcript. Leave out --show-token

  - match:
      argv:
        command: [aws, gcloud, az, vault, op, pass, security, kubectl, gpg]
        subcommand:
          - secretsmanager get-secret-value
          - "sts get-*-token"
          - ecr get-login-password
          - secrets versions access
          - keyvault secret show
          - kv get
          - read
          - item get
          - show
          - "find-*-password"
          - dump-keychain
          - "get secret*"
    action: ask
    reason: This prints a stored secret, which would stay in the transcript. Pipe it to where it is needed

  - match:
      argv:
        command: [gpg, kubectl, aws]
        anyArg: ["--export-secret-*", --raw, --with-decryption]
    action: ask
    reason: This option prints keys or passwords in the clear

  - match:
      argv:
        command: [echo, printf, print, cat, base64, tr, rev, Write-Output, Write-Host]
        anyArg:
          [
            "*$*_TOKEN*",
            "*$*SECRET*",
            "*$*_KEY*",
            "*$*APIKEY*",
            "*$*PASSW*",
            "*$*_PASS",
            "*$*_PAT",
            "*$*CREDENTIAL*",
            "*$*DATABASE_URL*",
            "*$*_DSN*",
            "*$TOKEN*",
          ]
    action: ask
    reason: This prints a secret variable. To see whether it is set, use test -n

  - match:
      argv:
        command: printenv
        anyArg: ["*TOKEN*", "*SECRET*", "*_KEY*", "*PASSWORD*"]
    action: ask
    reason: This prints a secret from the environment. To see whether it is set, use test -n

  - match:
      argv: { command: [Get-ChildItem, Get-Item, Get-Content], args: "env:*" }
    action: ask
    reason: This prints from the environment, tokens included. Test-Path says whether a variable is set

  - match:
      argv:
        {
          command: [curl, wget, nc, ncat],
          pipeline:
            ["env|curl", "env|nc", "printenv|curl", "printenv|nc", "env|base64", "printenv|base64"],
        }
    action: ask
    reason: This may send the whole environment, tokens included, to another machine

  - match:
      effects: connect
      network: { domains: [metadata.google.internal, 169.254.169.254, 169.254.170.2] }
    action: ask
    reason: A cloud's metadata service hands out the machine's credentials. Let the cloud's own tools use them
