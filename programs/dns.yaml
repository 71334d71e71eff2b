# A look-up sends its name to whoever serves that domain, so the name counts as a host.
programs:
  dig:
    style: words
    flags: ["-4", "-6", -m, -r, -u]
    options:
      -b: text
      -c: text
      -p: text
      -t: text
      -y: text
      -q: connect
      -x: connect
      -k: read
      -f: { value: read, does: { connect: unknown } }
      -v: {}
      -h: {}
    operands:
      queries...:
        "^@(.+)": connect
        "^\\+tls-(?:ca|certfile|keyfile)=(.+)": read
        "^\\+": text
        "^(?:A|AAAA|ANY|CAA|CNAME|DNSKEY|DS|IN|MX|NS|PTR|SOA|SRV|TXT)$": text
        else: connect
examples:
  dig +short a.example MX @ns.example: [connect a.example, connect ns.example]
  dig -f names: [read names, connect unknown]
