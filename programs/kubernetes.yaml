programs:
  kubectl oc:
    sharesOptions: true
    flags: [--insecure-skip-tls-verify]
    options:
      -n --namespace: &namespace { value: text, harmless: true }
      -s --server: connect
      -v --v: text
      --context: text
      --cluster: text
      --user: text
      --as: text
      --token: text
      --request-timeout: text
      # It can name a program that gets the credentials.
      --kubeconfig: run
      --cache-dir: write
      --profile-output: write
    subcommands:
      get: &query
        flags: [-A --all-namespaces, -w --watch, --show-labels, --no-headers, --sort-by, --client]
        options:
          -o --output: { value: { "-file=(.+)": read, else: text } }
          -l --selector: text
          -f --filename: &manifest [remote, read]
          --field-selector: text
        operands: &names { names...: text }
        does: { connect: unknown }
      describe: *query
      top: *query
      explain: *query
      events: *query
      version: *query
      api-resources: *query
      logs:
        flags: [-f --follow, -p --previous, --timestamps, --all-containers]
        options: { -c --container: text, -l --selector: text, --tail: text, --since: text }
        operands: *names
        does: { connect: unknown }
      config:
        subcommands: { current-context: {}, get-contexts: {} }
      apply: &change
        openOptions: true
        flags: [-A --all-namespaces]
        options: { -f --filename: *manifest, -l --selector: text, --replicas: text }
        operands: &words { words...: argument }
        does: &anything { connect: unknown, run: unknown }
      create: *change
      delete: *change
      patch: *change
      replace: *change
      scale: *change
      drain: *change
      rollout: *change
      cp: *change
      exec:
        launchesIn: elsewhere
        flags: [-i --stdin, -t --tty, -q --quiet]
        options: { -c --container: text }
        operands: { pod: text, command: command }
        does: *anything
  helm:
    sharesOptions: true
    flags: [--debug]
    options: { -n --namespace: *namespace, --kube-context: text, --kubeconfig: run }
    subcommands:
      version: { flags: [--short] }
      list ls: &releases
        flags: [-A --all-namespaces, -a --all]
        options: { -o --output: text }
        operands: *names
        does: { connect: unknown }
      status: *releases
      history: *releases
      get: *releases
      install: &release
        openOptions: true
        options: { -f --values: *manifest, --set: text }
        operands: *words
        does: *anything
      upgrade: *release
      rollback: *release
      uninstall delete del un: *release
      push: *release

examples:
  kubectl -n web get pods -o wide: [connect unknown]
  kubectl logs -f web --tail 5: [connect unknown]
  kubectl --kubeconfig conf get pods: [run conf, connect unknown]
  kubectl apply -f a.yaml: [read a.yaml, connect unknown, run unknown]
  kubectl exec -it web -c app -- ls: [connect unknown, read ., run unknown]
  helm ls -A: [connect unknown]
  helm upgrade web ./chart -f values.yaml: [read values.yaml, connect unknown, run unknown]
