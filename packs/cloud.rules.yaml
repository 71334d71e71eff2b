# Asks before destructive container, cluster, cloud and gh commands.
rules:
  - match:
      argv:
        command: [docker, podman, nerdctl]
        subcommand:
          [
            system prune,
            system reset,
            volume prune,
            volume rm,
            volume remove,
            container prune,
            image prune,
            network prune,
            stack rm,
            service rm,
            swarm leave,
            secret rm,
            builder prune,
            buildx prune,
            machine rm,
            machine reset,
          ]
    action: ask
    reason: This deletes volumes, images or containers, and the data in them. Remove the one that you made by its name

  - match:
      argv:
        command: [docker, podman, docker-compose, podman-compose]
        subcommand: [compose down, down, compose rm]
        anyArg: [-v, --volumes]
    action: ask
    reason: With --volumes this deletes the services' data. A plain down keeps it

  - match:
      argv:
        {
          command: [docker, podman],
          subcommand: [rm, rmi, kill, stop, container rm, image rm, pod rm],
          anyArg: ["$(*", "`*", -a, --all],
        }
    action: ask
    reason: This removes every container that the list names, other projects' too. Name the one that you made

  - match:
      argv:
        {
          command: [docker, podman, nerdctl],
          subcommand: [run, create, container run],
          anyArg:
            [
              --privileged,
              --pid=host,
              "--cap-add=*ALL",
              "--cap-add=*SYS_ADMIN",
              "/:*",
              "*=/,*",
              "*docker.sock*",
            ],
        }
    action: ask
    reason: This gives a container the whole machine, past every rule. Mount only the folder that it needs

  - match:
      argv:
        command:
          [minikube, kind, k3d, colima, limactl, multipass, lxc, incus, virsh, VBoxManage, wsl]
        anyArg: [delete, destroy, purge, undefine, vol-delete, unregistervm, --unregister]
    action: ask
    reason: This deletes a virtual machine or a local cluster, with its disks. Stopping it keeps them

  - match:
      argv:
        {
          command: [kubectl, oc, k],
          subcommand: [delete, drain, cordon, taint, rollout undo],
          args: ["!--dry-run=[cs]*", "!--help"],
        }
    action: ask
    reason: This removes running resources from a cluster, and perhaps their data. --dry-run=client shows which

  - match:
      argv:
        {
          command: [kubectl, oc],
          subcommand: [apply, replace, scale],
          anyArg: [--prune, --force, --replicas=0],
        }
    action: ask
    reason: This takes running resources down. kubectl diff shows what would change

  - match:
      argv:
        command:
          [helm, helmfile, argocd, flux, eksctl, kops, kubeadm, istioctl, skaffold, velero, nomad]
        subcommand: [uninstall, delete, destroy, reset, rollback, "* delete", stop, job stop]
    action: ask
    reason: This takes a release or a cluster down, or replaces what it runs

  - match:
      argv:
        command:
          [
            terraform,
            tofu,
            terragrunt,
            pulumi,
            cdk,
            cdktf,
            sam,
            serverless,
            sls,
            sst,
            azd,
            amplify,
            eb,
            vagrant,
          ]
        subcommand:
          [
            destroy,
            "run* destroy",
            destroy-all,
            down,
            terminate,
            taint,
            delete,
            remove,
            state rm,
            state push,
            state delete,
            stack rm,
            workspace delete,
            force-unlock,
          ]
    action: ask
    reason: This destroys infrastructure or its record, and the data in it. A plan or a preview shows what would go

  - match:
      argv:
        command: [terraform, tofu, terragrunt, pulumi]
        subcommand: [apply, run-all apply, up]
        anyArg: ["-auto-approve*", --auto-approve, -destroy, --yes, -y]
    action: ask
    reason: This changes infrastructure with nobody reading the plan, and may replace what holds data

  - match:
      argv:
        command: aws
        subcommand:
          [
            s3 rb,
            s3 rm,
            s3 mv,
            "* delete-*",
            "* terminate-*",
            "* purge-*",
            "* deregister-*",
            "* batch-delete-*",
            "* stop-*",
            "* disable-*",
            "* close-account",
            kms schedule-key-deletion,
          ]
        args: ["!--dryrun", "!--dry-run"]
    action: ask
    reason: This deletes cloud resources or their data for good. --dryrun or --dry-run shows what would go

  - match:
      argv:
        {
          command: [aws, gsutil, gcloud, mc],
          subcommand: [s3 sync, rsync, storage rsync, mirror],
          anyArg: ["--delete*", -d, --remove],
        }
    action: ask
    reason: This sync deletes whatever the source lacks. Leave out the delete option

  - match:
      argv:
        command:
          [
            gcloud,
            az,
            doctl,
            fly,
            flyctl,
            heroku,
            vercel,
            netlify,
            wrangler,
            firebase,
            supabase,
            railway,
            linode-cli,
            hcloud,
            oci,
            openstack,
            scw,
            ibmcloud,
            neonctl,
            pscale,
            turso,
            databricks,
            stripe,
            vault,
            consul,
          ]
        subcommand:
          [
            delete,
            destroy,
            remove,
            rm,
            "* delete",
            "* delete-*",
            "* destroy",
            "* purge",
            "* rm",
            "*:delete",
            "*:destroy",
            "*[ :]unset",
            "* deallocate",
            "* instances stop",
            secrets disable,
            "* revoke",
          ]
    action: ask
    reason: This deletes a cloud resource, and the data in it, for good

  - match:
      argv: { command: ["Remove-Az*", "Remove-S3*", "Remove-EC2*", "Remove-RDS*"] }
    action: ask
    reason: This cmdlet deletes a cloud resource, and the data in it. -WhatIf shows what would go

  - match:
      argv:
        command: [aws, gcloud, az, gsutil, kubectl]
        subcommand:
          [
            "iam attach-*",
            "iam put-*",
            iam add-user-to-group,
            "* put-*-acl",
            "* put-bucket-policy",
            "* authorize-security-group-*",
            "* change-resource-record-sets",
            "*-iam-policy-binding",
            "* set-iam-policy",
            role assignment create,
            iam ch,
            acl ch,
            acl set,
            "create *rolebinding",
          ]
    action: ask
    reason: This changes who can reach a cloud's resources, and may open them to everyone

  - match:
      argv:
        {
          command: [gsutil, bq, rclone, mc, s3cmd, s5cmd, azcopy],
          subcommand: [rm, rb, del, "delete*", remove, purge, cleanup, move, sync],
        }
    action: ask
    reason: This deletes stored objects for good. List them first

  - match:
      argv:
        {
          command: [gh, glab],
          subcommand:
            ["* delete", "* delete-asset", secret remove, repo archive, repo rename, repo transfer],
        }
    action: ask
    reason: This deletes or moves something on the forge, for everyone

  - match:
      argv:
        command: [gh, glab]
        subcommand: [api, repo create, repo edit, repo sync, pr merge]
        anyArg:
          [
            DELETE,
            delete,
            "*mutation*delete[A-Z]*",
            force=true,
            "--visibility*",
            --public,
            --force,
            --admin,
          ]
    action: ask
    reason: This deletes, exposes or overrides something on GitHub, for everyone

  - match:
      argv:
        {
          command: gh,
          subcommand: [secret set, auth logout, ssh-key add, repo deploy-key add, workflow disable],
        }
    action: ask
    reason: This changes who can reach the repository, or turns its checks off

  - match:
      argv:
        {
          command: [iptables, ip6tables, nft, ufw, pfctl],
          anyArg: [-F, -P, --flush, flush, disable, reset],
        }
    action: ask
    reason: This drops the firewall, which can expose the machine or cut it off

  - match:
      argv:
        command: [ip, ifconfig, nmcli]
        anyArg: [down, "off", flush, del, delete]
    action: ask
    reason: This can cut the machine off from the network, and the user from the machine

  - match:
      argv:
        command: [ngrok, cloudflared, lt, localtunnel, tailscale]
        anyArg: [http, tcp, --url, --port, funnel]
    action: ask
    reason: This opens a port of this machine to the whole internet
