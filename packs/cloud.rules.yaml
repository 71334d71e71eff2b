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
          ]
    action: ask
    reason: This deletes volumes, images or containers, and the data in them. Remove the one that you made by its name

  - match:
      argv:
        command: [docker, podman, docker-compose, podman-compose]
        subcommand: [compose down, down]
        anyArg: [-v, --volumes]
    action: ask
    reason: With --volumes this deletes the services' data. A plain down keeps it

  - match:
      argv:
        {
          command: [docker, podman],
          subcommand: [rm, kill, container rm],
          anyArg: ["$(*", "`*", --all],
        }
    action: ask
    reason: This removes every container that the list names, other projects' too. Name the one that you made

  - match:
      argv:
        {
          command: [docker, podman, nerdctl],
          subcommand: [run, create, container run],
          anyArg: [--privileged, --pid=host, "/:*", "*docker.sock*"],
        }
    action: ask
    reason: This gives a container the whole machine, past every rule. Mount only the folder that it needs

  - match:
      argv: { command: [kubectl, oc], subcommand: [delete, drain], args: "!--dry-run*" }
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
        {
          command: [helm, argocd, flux, eksctl],
          subcommand: [uninstall, delete, rollback, app delete],
        }
    action: ask
    reason: This takes a release or a cluster down, or replaces what it runs

  - match:
      argv:
        command: [terraform, tofu, terragrunt, pulumi, cdk, cdktf, sam, serverless, sls, vagrant]
        subcommand:
          [
            destroy,
            run-all destroy,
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
            "* delete-*",
            "* terminate-*",
            "* purge-*",
            "* deregister-*",
            "* batch-delete-*",
            kms schedule-key-deletion,
          ]
        args: ["!--dryrun", "!--dry-run"]
    action: ask
    reason: This deletes cloud resources or their data for good. --dryrun or --dry-run shows what would go

  - match:
      argv:
        {
          command: [aws, gsutil, gcloud],
          subcommand: [s3 sync, rsync, storage rsync],
          anyArg: ["--delete*", -d],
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
          ]
    action: ask
    reason: This deletes a cloud resource, and the data in it, for good

  - match:
      argv: { command: [gsutil, bq, rclone, mc], subcommand: [rm, rb, delete, purge, sync] }
    action: ask
    reason: This deletes stored objects for good. List them first

  - match:
      argv:
        {
          command: [gh, glab],
          subcommand: ["* delete", "* delete-asset", repo archive, repo rename, repo transfer],
        }
    action: ask
    reason: This deletes or moves something on the forge, for everyone

  - match:
      argv:
        {
          command: gh,
          subcommand: [api, repo edit, repo sync, pr merge],
          anyArg: [DELETE, delete, "--visibility*", --force, --admin],
        }
    action: ask
    reason: This deletes, exposes or overrides something on GitHub, for everyone

  - match:
      argv:
        {
          command: gh,
          subcommand: [secret set, ssh-key add, repo deploy-key add, workflow disable],
        }
    action: ask
    reason: This changes who can reach the repository, or turns its checks off

  - match:
      argv:
        {
          command: [iptables, ip6tables, nft, ufw, pfctl],
          anyArg: [-F, --flush, flush, disable, reset],
        }
    action: ask
    reason: This drops the firewall, which can expose the machine or cut it off
