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
        - /usr/sbin
        - /usr/share
        - /lib32
        - /mnt
        - /media
        - /Volumes
        - /private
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
      argv: { command: [chmod, chown, chgrp, setfacl, chattr], anyArg: [-R, --recursive] }
      effects: write
      paths: *elsewhere
    action: ask
    reason: The owners and modes of a whole folder outside the project cannot be put back. Name the files that need it

  - match:
      argv: { command: [chmod, chown, chgrp, setfacl, chattr] }
      paths: *system
    action: ask
    reason: With another owner or mode, a system or home folder can lock everyone out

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
        - /dev/root
        - /dev/mtd*
        - /dev/nbd*
        - /dev/port
        - /dev/mem
        - /dev/kmem
        - /proc/sysrq-trigger
    action: deny
    reason: Writing to a disk or to memory directly destroys what is on it. Use an image file

  - match:
      argv: { command: ["mkfs*", mke2fs, mkdosfs, mkntfs, mkswap, "newfs*", blkdiscard] }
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
            cfdisk,
            ddrescue,
            flashrom,
            lvresize,
            vgreduce,
            pvcreate,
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
        command: [diskutil, zpool, zfs, btrfs, cryptsetup, lvm, dmsetup, nvme, vssadmin]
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
            luksKillSlot,
            luksRemoveKey,
            "*remove*",
            lvreduce,
            labelclear,
            sanitize,
            format,
          ]
    action: ask
    reason: This destroys a volume or a snapshot, with all the data in it

  - match:
      argv:
        command: [badblocks, hdparm, mdadm, efibootmgr]
        anyArg:
          [
            -w,
            -B,
            --delete-bootnum,
            "--security-*",
            --write-sector,
            "--trim-*",
            --zero-superblock,
            --create,
            --stop,
          ]
    action: ask
    reason: This option overwrites a disk, or what the machine needs to find it

  - match:
      argv:
        command: [format, bcdedit, reg, robocopy, cipher]
        anyArg: ["?:", delete, "/[Dd]elete", /MIR, /mir, /PURGE, /purge, "/w:*"]
    action: ask
    reason: This erases a drive, a folder or a part of Windows' own settings, for good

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
          subcommand:
            [
              poweroff,
              reboot,
              halt,
              kexec,
              suspend,
              hibernate,
              isolate,
              rescue,
              emergency,
              "0",
              "1",
              "6",
            ],
        }
    action: ask
    reason: This shuts the machine down, and unsaved work in every program is lost

  - match:
      argv:
        command: [systemctl, service, launchctl]
        subcommand: [stop, kill, disable, mask, "* stop", unload, bootout, remove]
    action: ask
    reason: Others may depend on this service, and it stays down until someone starts it

  - match:
      argv: { command: kill }
      params: { command: ["kill * -1", "kill * -1 *", "kill 1", "kill * 1"] }
    action: ask
    reason: The process number -1 ends all of the user's programs, and 1 the system. Name the process that you started

  - match:
      argv: { command: [pkill, killall, killall5] }
      params: { command: ["killall5*", "* -[uU] *", "* .", "* .[*]"] }
    action: ask
    reason: This ends programs that are not the agent's, with their unsaved work. Name the process that you started

  - match:
      argv:
        {
          command:
            [
              useradd,
              adduser,
              userdel,
              deluser,
              usermod,
              groupdel,
              gpasswd,
              passwd,
              chpasswd,
              chsh,
              visudo,
              ssh-copy-id,
            ],
        }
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
      argv:
        command: [apt, apt-get, dnf, yum, zypper, apk, snap, brew, pacman, dpkg, rpm]
        anyArg:
          [remove, purge, autoremove, erase, del, uninstall, -R, -P, --purge, --remove, --erase]
    action: ask
    reason: This removes software from the machine, and whatever depends on it. The user should choose

  - match:
      argv:
        command: [setenforce, setcap, csrutil, spctl, auditctl, swapoff, umount, mount, insmod]
        anyArg: ["0", -D, -a, --all, disable, "--*-disable", "cap_*", "*remount*", /, "*.ko"]
    action: ask
    reason: This changes how the whole machine runs or is protected. Keep changes inside the project

  - match:
      argv:
        command: [sysctl, journalctl]
        anyArg: [-w, "*.*=*", "--vacuum-*"]
    action: ask
    reason: This changes the kernel's settings or erases the system's logs, for every program

  - match:
      argv:
        {
          command:
            [
              Set-MpPreference,
              Add-MpPreference,
              Set-ExecutionPolicy,
              Set-NetFirewallProfile,
              Stop-Service,
              Clear-EventLog,
              Clear-RecycleBin,
            ],
        }
    action: ask
    reason: This turns off a service or a protection of Windows, or erases what it keeps

  - match:
      effects: delete
      paths:
        [
          "**/.git/**",
          ".git/**",
          "**/*.git/objects/**",
          "**/*.git/refs/**",
          "**/.hg/**",
          "**/.jj/**",
          "!**/.git/**/*.lock",
        ]
    action: ask
    reason: Deleting from .git loses history, stashes and all that is not pushed

  - match:
      argv: { command: find, args: -delete }
      effects: delete
      paths: "."
    action: ask
    reason: This deletes whatever it finds in the project, uncommitted work included. Run it without -delete first, to see the list

  - match:
      argv:
        { command: find, anyArg: [-exec, -execdir], args: [rm, "!-*name", "!-*path", "!-*regex"] }
    action: ask
    reason: This deletes every file that it finds, with no name to narrow it. Run it without -exec first

  - match:
      effects: delete
      paths: [".", "[*]", ".[*]", "[*][*]"]
    action: ask
    reason: This can delete the whole project, uncommitted work included. Name the folders that should go

  - match:
      effects: delete
      paths: [/tmp, '/tmp/\*', /var/tmp, '/var/tmp/\*']
    action: ask
    reason: Other programs keep their files in the temporary folder too. Name the ones that you made

  - match:
      argv: { anyArg: [-r, -R, --recursive, -Recurse, /s, -delete, "--del*"] }
      effects: delete
      paths: *elsewhere
    action: ask
    reason: This deletes a whole folder that is not sure to be in the project, and git cannot bring it back. Spell out a path inside it

  - match:
      argv: { command: [xargs, parallel, fd], anyArg: [rm, unlink] }
    action: ask
    reason: This deletes every file that its input names. Print the list first

  - match:
      argv: { command: [rimraf, del-cli, trash, trash-put] }
      effects: delete
      paths: *elsewhere
    action: ask
    reason: This deletes a whole folder that is not sure to be in the project. Spell out a path inside it

  - match:
      argv: { command: Remove-Item, pipeline: ["Get-ChildItem|*", "gci|*", "dir|*", "ls|*"] }
    action: ask
    reason: This deletes everything that the listing finds. Run it with -WhatIf first

  - match:
      argv: { command: rsync, args: "--del*", anyArg: ["*:*", "!--dry-run"] }
    action: ask
    reason: This deletes whatever the source lacks, on another machine. --dry-run shows what would go

  - match:
      argv:
        {
          command: [restic, borg, tmutil, kopia, duplicity],
          subcommand: [forget, prune, "delete*", "snapshot delete", "remove-*"],
        }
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
              nodejs,
              deno,
              bun,
              perl,
              ruby,
              php,
              lua,
              Rscript,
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
            "*FileUtils.r[me]*",
            "*rmdirSync*",
            "*removeSync*",
            "*.rm(*recursive*",
            "*unlink(*recursive*",
            "*removedirs*",
            "*remove_tree*",
            "*rm -r*",
            "*rm -R*",
            "*rm -fr*",
            "*rm -f -r*",
            "*rm --*",
            '*[''"]rm[''"],*[''"]-[rRf]*',
            "*git reset --hard*",
            "*git clean -*f*",
            "*git checkout -- *",
            "*git stash [dc][rl]*",
            "*find * -delete*",
            "*shred -*",
            "*git push *-f*",
            "*mkfs.*",
            "*fork while*",
            "*while *rue:*os.fork()*",
            "*of=/dev/*",
          ]
    action: ask
    reason: This code deletes folders or work where the rules cannot see which. Run the shell command itself

  - match:
      argv:
        command: [awk, gawk, mawk, nawk]
        anyArg: "*system(*$*"
    action: ask
    reason: This builds commands from its input, where the rules cannot see them. Print them first

  - match:
      argv:
        {
          command: [echo, printf],
          anyArg: ["*rm -r*", "*rm -fr*", "*git reset --hard*"],
          pipeline: [sh, bash, zsh, source, at, batch],
        }
    action: ask
    reason: This writes a destructive command and runs a script, where the rules cannot follow. Run the command itself

  - match:
      effects: [write, delete]
      paths:
        [
          /etc/**,
          /boot/**,
          /bin/**,
          /sbin/**,
          /lib/**,
          /lib64/**,
          /usr/bin/**,
          /usr/sbin/**,
          /usr/lib/**,
          /usr/local/bin/**,
          /proc/sys/**,
          /sys/**,
          /dev/loop*,
          /var/log/**,
          /var/spool/cron/**,
          /Library/Launch*/**,
          /System/**,
          "**/Windows/System32/**",
        ]
    action: ask
    reason: This changes the system itself, which can keep it from starting. Keep changes inside the project

  - match:
      effects: delete
      paths: ["**/*.tfstate"]
    action: ask
    reason: Terraform's state is its only record of what it made. Keep a copy
