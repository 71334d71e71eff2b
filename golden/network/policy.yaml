rules:
  - match: { network: { ips: [10.0.0.0/8, 192.168.0.0/16, "fc00::/7"] } }
    action: deny
    reason: Private networks
  - match:
      network:
        domains: [docs.example, code.example, packages.example, "*.cdn.example"]
        ports: [443, 8443]
    action: allow
    reason: Known hosts
