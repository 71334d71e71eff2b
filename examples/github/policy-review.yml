# Copy this to .github/workflows/. It needs policyc in package.json, and a policyc.config.yaml.
name: Policy review

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: policy-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # This is the pull request merged into its base, so the first parent is what it changes.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci --ignore-scripts

      - name: Compare the policies
        env:
          # A loosening fails the job until a reviewer adds this label. An invalid policy always does.
          FAIL_ON: ${{ contains(github.event.pull_request.labels.*.name, 'loosens-policy') && 'error' || 'loosening' }}
        run: npx --no -- policyc diff --base HEAD^ --fail-on "$FAIL_ON" --format markdown > "$RUNNER_TEMP/review.md"

      - name: Show the comparison
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          # A fork's token cannot comment, so its pull request gets only the job's summary.
          IS_FORK: ${{ github.event.pull_request.head.repo.full_name != github.repository }}
        run: |
          [ -s "$RUNNER_TEMP/review.md" ] || exit 0
          cat "$RUNNER_TEMP/review.md" >> "$GITHUB_STEP_SUMMARY"
          [ "$IS_FORK" = true ] || gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/review.md" --edit-last --create-if-none

      - name: Check, test, and compare with the committed modules
        if: ${{ !cancelled() }}
        run: |
          npx --no -- policyc check
          npx --no -- policyc test
          npx --no -- policyc compile --check
