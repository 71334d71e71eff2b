#!/bin/sh
# Installs the committed project in an empty folder, from a tarball and from git, and checks that
# the command makes a module which plain Node imports with no node_modules in reach.
set -eu
root=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

tarball=$(cd "$root" && npm pack --silent --pack-destination "$work" | tail -n 1)
for package in "$work/$tarball" "git+file://$root#$(git rev-parse HEAD)"; do
  project=$(mktemp -d "$work/project.XXXXXX")
  cd "$project"
  echo '{ "private": true }' >package.json
  npm install --silent --no-audit --no-fund "$package"
  npx --no-install policyc compile "$root/examples/agent/agent.rules.yaml" --hardened -o policy.mjs
  rm -rf node_modules
  node --input-type=module -e '
    import assert from "node:assert";
    import { decide } from "./policy.mjs";
    assert.equal(decide({ tool: "read", arguments: { path: ".env" } }).action, "deny");
  '
  echo "installs and compiles: ${package##*/}"
  cd "$root"
done
