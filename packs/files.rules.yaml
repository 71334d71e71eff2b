# Denies wiping the system, the home folder or a disk, and asks about wide recursive deletes.
rules:
  - match:
      argv: { command: find, anyArg: [-name, -iname, -path, -regex, -mtime, -empty] }
      effects: delete
      paths: &elsewhere
        - "/**"
        - "~/**"
        - "?:/**"
        - "!**"
        - "!/tmp/**"
        - "!/var/tmp/**"
        - "!/private/tmp/**"
        - "!/var/folders/**"
        - "!/private/var/folders/**"
        - "!~/AppData/Local/Temp/**"
    action: ask
    reason: This deletes whatever it finds outside the project. Run it without -delete first, to see the list

  - match:
      effects: delete
      paths: &system
        - "/"
        - '/\*'
        - "~"
        - '~/\*'
        - /home
        - /home/*
        - /Users
        - /Users/*
        - /root
        - /bin
        - /boot
        - /dev
        - /etc
        - /lib
        - /lib64
        - /opt
        - /proc
        - /run
        - /sbin
        - /sys
        - /usr
        - /usr/bin
        - /usr/lib
        - /usr/local
        - /var/lib
        - /srv
        - /var
        - /Applications
        - /Library
        - /System
        - "?:"
        - '?:/\*'
        - "?:/Users"
        - "?:/Windows"
        - "?:/Program Files"
    action: deny
    reason: This would wipe the system or a home folder, for good. Name the files that should go

  - match:
      argv: { command: [chmod, chown, chgrp, setfacl, chattr], anyArg: [-R, --recursive] }
      paths: *system
    action: deny
    reason: Changing the owner or mode of a whole system or home folder breaks it, and cannot be undone

  - match:
      effects: [write, delete]
      paths: &disks
        - /dev/sd*
        - /dev/hd*
        - /dev/vd*
        - /dev/xvd*
        - /dev/nvme*
        - /dev/mmcblk*
        - /dev/md*
        - /dev/dm-*
        - /dev/disk*
        - /dev/rdisk*
        - /dev/disk/*/*
        - /dev/mapper/*
        - /dev/mem
        - /dev/kmem
        - /proc/sysrq-trigger
    action: deny
    reason: Writing to a disk or to memory directly destroys what is on it. Use an image file

  - match:
      argv: { command: ["mkfs*", mke2fs, mkswap, "newfs*", blkdiscard] }
      paths: *disks
    action: deny
    reason: Formatting a disk destroys every file on it. Use an image file

  - match:
      argv:
        command:
          [
            "mkfs*",
            mke2fs,
            wipefs,
            fdisk,
            sfdisk,
            sgdisk,
            gdisk,
            parted,
            lvremove,
            lvreduce,
            vgremove,
            pvremove,
            diskpart,
            Format-Volume,
            Clear-Disk,
            Remove-Partition,
          ]
        args: ["!-l", "!--list", "!--help"]
    action: ask
    reason: Changing partitions or file systems can lose all the data on them

  - match:
      argv:
        command: [diskutil, zpool, zfs, btrfs, cryptsetup, lvm, nvme, vssadmin]
        subcommand:
          [
            "*erase*",
            "*Erase*",
            zeroDisk,
            partitionDisk,
            "*delete*",
            destroy,
            rollback,
            luksFormat,
            "??remove",
            format,
          ]
    action: ask
    reason: This destroys a volume or a snapshot, with all the data in it

  - match:
      argv: { command: ":" }
      params: { command: "*:*(*)*{*:*|*:*&*}*" }
    action: deny
    reason: A fork bomb takes the machine down, and unsaved work in every program is lost

  - match:
      argv: { command: ["true", "false", ":"] }
      params:
        command:
          - "*while *true*[!&]&[ )\n]*done*"
          - "*while :*[!&]&[ )\n]*done*"
          - "*until *false*[!&]&[ )\n]*done*"
    action: ask
    reason: This can start background jobs without end, which takes the machine down. Start a fixed number, and wait for them

  - match:
      argv: { command: [shutdown, reboot, halt, poweroff, Stop-Computer, Restart-Computer] }
    action: ask
    reason: This stops the machine, and unsaved work in every program is lost

  - match:
      argv:
        {
          command: [systemctl, init, telinit],
          subcommand: [poweroff, reboot, halt, kexec, "0", "6"],
        }
    action: ask
    reason: This shuts the machine down, and unsaved work in every program is lost

  - match:
      argv: { command: kill, args: ["-1", "-9"] }
    action: ask
    reason: A process number of -1 ends all of the user's programs. Name the process that you started

  - match:
      argv: { command: [userdel, deluser, passwd, chpasswd, usermod, visudo] }
    action: ask
    reason: Changing an account can lock the user out, or let someone else in

  - match:
      argv:
        {
          command: [chmod, install],
          anyArg: ["*+s", "*+s[rwx]*", "*+[rwx]s", "[2467][0-7][0-7][0-7]"],
        }
    action: ask
    reason: A set-id file lets anyone who runs it act as its owner. chmod +x is enough to run it

  - match:
      effects: delete
      paths:
        ["**/.git/**", ".git/**", "**/*.git/objects/**", "**/*.git/refs/**", "!**/.git/**/*.lock"]
    action: ask
    reason: Deleting from .git loses history, stashes and all that is not pushed

  - match:
      argv: { command: find, args: -delete }
      effects: delete
      paths: "."
    action: ask
    reason: This deletes whatever it finds in the project, uncommitted work included. Run it without -delete first, to see the list

  - match:
      argv: &recursive { anyArg: [-r, -R, --recursive, -Recurse, /s, -delete, "--del*"] }
      effects: delete
      paths: [".", '\*', '.\*', '\*\*']
    action: ask
    reason: This can delete the whole project, uncommitted work included. Name the folders that should go

  - match:
      effects: delete
      paths: [/tmp, '/tmp/\*', /var/tmp, '/var/tmp/\*']
    action: ask
    reason: Other programs keep their files in the temporary folder too. Name the ones that you made

  - match:
      argv: *recursive
      effects: delete
      paths: *elsewhere
    action: ask
    reason: This deletes a whole folder that is not sure to be in the project, and git cannot bring it back. Spell out a path inside it

  - match:
      argv: { command: [xargs, parallel, fd], args: rm, anyArg: [-r, -R, --recursive] }
    action: ask
    reason: This deletes every folder that its input names. Print the list first

  - match:
      argv: { command: [rimraf, del-cli] }
      effects: delete
      paths: *elsewhere
    action: ask
    reason: This deletes a whole folder that is not sure to be in the project. Spell out a path inside it

  - match:
      argv: { command: Remove-Item, pipeline: ["Get-ChildItem|*", "gci|*", "dir|*", "ls|*"] }
    action: ask
    reason: This deletes everything that the listing finds. Run it with -WhatIf first

  - match:
      argv: { command: [restic, borg, tmutil], subcommand: [forget, prune, "delete*"] }
    action: ask
    reason: This deletes backups, which may be the only other copy. List the snapshots first

  - match:
      argv: { command: [shred, srm] }
    action: ask
    reason: A shredded file cannot be recovered by any means. rm is enough for most

  - match:
      argv:
        {
          command:
            [
              "python*",
              node,
              deno,
              bun,
              perl,
              ruby,
              php,
              lua,
              osascript,
              awk,
              gawk,
              mawk,
              nawk,
              tmux,
            ],
        }
      params:
        command:
          [
            "*rmtree*",
            "*rmSync*",
            "*rm_rf*",
            "*removedirs*",
            "*remove_tree*",
            "*rm -r*",
            "*rm -R*",
            "*rm -fr*",
            "*rm --recursive*",
            "*git reset --hard*",
          ]
    action: ask
    reason: This code deletes folders or work where the rules cannot see which. Run the shell command itself

  - match:
      effects: [write, delete]
      paths:
        [
          /etc/**,
          /boot/**,
          /bin/**,
          /sbin/**,
          /usr/bin/**,
          /usr/sbin/**,
          /System/**,
          "?:/Windows/**",
        ]
    action: ask
    reason: This changes the system itself, which can keep it from starting. Keep changes inside the project

  - match:
      effects: delete
      paths: ["**/*.tfstate"]
    action: ask
    reason: Terraform's state is its only record of what it made. Keep a copy
