# Their services are too many to list. A query only connects, and anything else may also run anything.
programs:
  aws:
    sharesOptions: true
    flags: [--version, --debug, --no-cli-pager, --no-paginate, --no-verify-ssl, --no-sign-request]
    options:
      --profile: text
      --region: { value: text, harmless: true }
      --output: { value: text, harmless: true }
      --query: text
      --color: text
      --cli-read-timeout: text
      --cli-connect-timeout: text
      --ca-bundle: read
      --endpoint-url: connect
    subcommands:
      s3:
        subcommands:
          ls: &listing
            flags: [--recursive, --human-readable, --summarize]
            operands: { names...: text }
            does: { connect: unknown }
          cp: &copy
            openOptions: true
            options: { --exclude: text, --include: text }
            operands:
              from: { "^(?:s3|gs)://": text, else: read-all }
              to...: { "^(?:s3|gs)://": text, else: write }
            does: &anything { connect: unknown, run: unknown }
          sync: *copy
          mv: *copy
          rm:
            &change { openOptions: true, operands: &words { words...: argument }, does: *anything }
          rb: *change
      "*":
        openOptions: true
        operands:
          operation: { "^(?:describe-|list-|get-caller-identity$)": text, else: code }
          words...: { "^fileb?://(.+)": read, else: argument }
        does: { connect: unknown }
  gcloud:
    sharesOptions: true
    flags: [-q --quiet, -v --version]
    options:
      --project: text
      --account: text
      --configuration: text
      --format: text
      --verbosity: text
      --impersonate-service-account: text
      --flags-file: [read, code]
    subcommands: { version: {}, "*": *change }
  gsutil:
    flags: [-m, -q, -D]
    options: { -h: text, -u: text, -o: code }
    subcommands:
      ls: { <<: *listing, flags: [-l, -L, -r, -h] }
      cp: *copy
      mv: *copy
      rsync: *copy
      "*": *change
  az:
    sharesOptions: true
    flags: [--version, --debug, --verbose, --only-show-errors]
    options: { -o --output: text, --query: text, --subscription: text }
    subcommands: { version: {}, "*": *change }

examples:
  aws --profile a ec2 describe-instances: [connect unknown]
  aws ec2 terminate-instances --instance-ids i-1: [connect unknown, run unknown]
  aws iam create-policy --policy-document file://a.json: [read a.json, connect unknown, run unknown]
  aws s3 ls s3://a: [connect unknown]
  aws s3 cp a.txt s3://a/: [read-all a.txt, connect unknown, run unknown]
  gcloud --project a compute instances delete b: [connect unknown, run unknown]
  gsutil -m cp gs://a/b c: [write c, connect unknown, run unknown]
  az group delete -n a: [connect unknown, run unknown]
