# Even a plan runs providers and programs that were fetched.
programs:
  terraform tofu terragrunt:
    style: words
    flags: [-v -version]
    options: { -chdir: { value: folder, harmless: true } }
    subcommands:
      version: {}
      fmt:
        flags: [-recursive, -diff]
        options: { -check: { changes: { files...: read } } }
        operands: { files...: write }
        defaultOperand: .
      validate: { flags: [-json, -no-color], does: { run: . } }
      plan: &change
        openOptions: true
        options: { -var: text, -target: text, -var-file: read, -out: write }
        operands: &words { words...: argument }
        does: &anything { connect: unknown, run: unknown }
      init: *change
      apply: *change
      destroy: *change
      import: *change
      output: *change
      state: *change
      workspace: *change
  pulumi:
    sharesOptions: true
    flags: [--non-interactive]
    options: { -C --cwd: { value: folder, harmless: true }, -s --stack: text }
    subcommands:
      version: {}
      preview: &stack { openOptions: true, flags: [-y --yes], operands: *words, does: *anything }
      up update: *stack
      destroy down dn: *stack
      stack: *stack

examples:
  terraform -chdir=infra fmt -check: [read infra]
  tofu plan -var-file=a.tfvars -out plan: [read a.tfvars, write plan, connect unknown, run unknown]
  pulumi -s prod down -y: [connect unknown, run unknown]
