# Enough rules about commands for an index to choose among them.
rules:
  - { match: { argv: { command: shred } }, action: ask, reason: Overwrites files }
  - { match: { argv: { command: mkswap } }, action: ask, reason: Formats a partition }
  - { match: { argv: { command: fdisk } }, action: ask, reason: Changes partitions }
  - { match: { argv: { command: iptables } }, action: ask, reason: Changes the firewall }
  - { match: { argv: { command: useradd } }, action: ask, reason: Adds an account }
  - { match: { argv: { command: userdel } }, action: ask, reason: Removes an account }
  - { match: { argv: { command: passwd } }, action: ask, reason: Changes a password }
  - { match: { argv: { command: crontab } }, action: ask, reason: Schedules jobs }
  - { match: { argv: { command: reboot } }, action: ask, reason: Restarts the machine }
  - { match: { argv: { command: shutdown } }, action: ask, reason: Stops the machine }
  - { match: { argv: { command: insmod } }, action: ask, reason: Loads a kernel module }
  - { match: { argv: { command: sysctl } }, action: ask, reason: Tunes the kernel }
  - { match: { argv: { command: swapoff } }, action: ask, reason: Removes swap space }
  - { match: { argv: { command: umount } }, action: ask, reason: Detaches a disk }
  - { match: { argv: { command: chattr } }, action: ask, reason: Locks files }
  - { match: { argv: { command: setfacl } }, action: ask, reason: Changes access lists }
  - { match: { tools: read }, action: allow, reason: Reading is fine }
