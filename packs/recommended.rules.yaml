# Every guard, and then what only reads. All else is left to the host.
rules:
  - use: secrets
  - use: git
  - use: files
  - use: self
  - use: data
  - use: cloud
  - use: supply
  - use: read-only
