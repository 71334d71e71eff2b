# Each client's language can write files or start programs, so a statement may run anything.
programs:
  psql:
    openOptions: true
    options:
      -V --version: &version { instead: {} }
      -c --command: code
      -f --file: read
      -o --output: write
      -L --log-file: write
      -h --host: &host { value: { "^/": text, else: connect } }
      -p --port: text
      -U --username: text
      -d --dbname: argument
      -v --set: text
    operands: &words { words...: argument }
    does: &anything { connect: unknown, run: unknown }
  pg_dump: &tool
    openOptions: true
    options: { -V --version: *version, -f --file: write, -h --host: *host }
    operands: *words
    does: *anything
  dropdb: *tool
  mysql mariadb:
    openOptions: true
    options:
      -V --version: *version
      -e --execute: code
      -h --host: *host
      -P --port: text
      -u --user: text
      -p --password: { value: text, optional: true }
      -D --database: text
      --defaults-file --defaults-extra-file: read
      --tee: write
    operands: *words
    does: *anything
  sqlite3:
    style: words
    flags: [-header, -column, -csv, -json, -line, -list, -table, -box, -markdown, -batch, -bail]
    options:
      -version: *version
      -readonly: { changes: { database: read } }
      -separator: text
      -cmd: code
      -init: read
    operands: { database: { "^:memory:$": text, else: [read, write] }, statements...: code }
    does: { run: unknown }
  mongosh mongo:
    openOptions: true
    options:
      { --version: *version, --eval: code, -f --file: read, --host: *host, -u: text, -p: text }
    operands: *words
    does: *anything
  redis-cli valkey-cli:
    openOptions: true
    options:
      {
        -v --version: *version,
        -h: *host,
        -u: connect,
        -p: text,
        -a: text,
        -n: text,
        --rdb: write,
        --eval: read,
      }
    subcommands: { "*": { optionsFirst: true, operands: { words...: text }, does: *anything } }
    does: *anything

examples:
  psql -h db.example -f a.sql app: [connect db.example, read a.sql, connect unknown, run unknown]
  psql --version: [read .]
  pg_dump -f a.sql app: [write a.sql, connect unknown, run unknown]
  dropdb app: [connect unknown, run unknown]
  mysql -uroot -p -e 'select 1': [connect unknown, run unknown]
  sqlite3 -readonly a.db .tables: [read a.db, run unknown]
  mongosh --eval 1: [connect unknown, run unknown]
  redis-cli -n 2 get a: [connect unknown, run unknown]
  psql -F --version: [connect unknown, run unknown]
