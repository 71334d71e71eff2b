programs:
  perl:
    optionsFirst: true
    flags: [-a, -c, -l, -s, -t, -T, -w, -W, -NUMBER]
    options:
      -e -E: { value: code, changes: { script: none } }
      -n -p: { changes: { arguments...: read } }
      -i: { value: text, optional: true, changes: { arguments...: [read, write] } }
      -M -m -I: code
      -F -C: { value: code, optional: true }
      -v --version: { instead: {} }
    operands: { script: run, arguments...: argument }
    input: code
examples:
  perl tool.pl a: [run tool.pl]
  perl -ne print a: [run unknown, read a]
  perl -i.bak -0777 -pe s/a/b/ a: [run unknown, read a, write a]
