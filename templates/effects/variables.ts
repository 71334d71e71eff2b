// What the names of variables say about them.

/** Setting one of these for a command changes nothing that a rule would care about. */
const HARMLESS_VARIABLE =
  /^(?:CI|NODE_ENV|DEBUG|RUST_LOG|RUST_BACKTRACE|LANG|LC_\w*|TZ|NO_COLOR|FORCE_COLOR)$/;

/** These choose which program or code runs, or where it connects. The lower-case ones are zsh's. */
const STEERING_VARIABLES = [
  /^(?:\w*PATH|path|fpath|cdpath|module_path|IFS|HOME|SHELL|ENV|ZDOTDIR|GLOBIGNORE|EXECIGNORE)$/,
  /^(?:SHELLOPTS|BASHOPTS|BASH_\w+|PS4|PROMPT_COMMAND|POSIXLY_CORRECT|(?:READ)?NULLCMD)$/,
  /^(?:commands|functions|g?aliases|options)$/,
  /^(?:LD_|DYLD_|GIT_|NODE_OPTIONS$|PYTHON|PERL5|RUBY(?:OPT|LIB)$|XDG_)|(?:PAGER|EDITOR|VISUAL)$/,
  /^npm_config_|_proxy$/i,
];

/** The shell changes these as it goes, whatever they were set to. */
const SHELL_OWN_VARIABLE =
  /^(?:_|HOME|(?:OLD)?PWD|REPLY|reply|OPTARG|OPTIND|MAPFILE|BASH\w*|FUNCNAME|PIPESTATUS|pipestatus|DIRSTACK|[Mm](?:atch|ATCH)|argv|status|S?RANDOM|SECONDS|LINENO|E?UID|PPID|GROUPS)$/;

export function isNumberVariable(name: string): boolean {
  return /^(?:[?$#!]|RANDOM|SECONDS|LINENO|E?UID|PPID)$/.test(name);
}

export function isShellOwnVariable(name: string): boolean {
  return SHELL_OWN_VARIABLE.test(name);
}

export function steersWhatRuns(name: string): boolean {
  return STEERING_VARIABLES.some((regex) => regex.test(name));
}

/** A name with no lower-case letter may be exported already, so that later commands get it. */
export function mayReachCommands(name: string): boolean {
  return steersWhatRuns(name) || (!/[a-z]/.test(name) && !HARMLESS_VARIABLE.test(name));
}

/** `others` are the names that are harmless for this one program. */
export function isHarmlessAssignment(assignment: string, others: readonly string[]): boolean {
  const name = assignment.slice(0, assignment.indexOf("="));
  return HARMLESS_VARIABLE.test(name) || others.includes(name);
}
