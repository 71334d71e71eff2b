import { quoted } from "../../diagnostics/wording.js";
import { isSlowRegex } from "../../load/slow-regex.js";
import { modeOf } from "../../policy/hardened.js";
import type { Rule, RulePolicy } from "../../policy/rule-file.js";
import type { Finding } from "./finding.js";
import { patternListsOf, type PatternList } from "./pattern-lists.js";

interface Suspicion {
  /** Default: both. */
  syntax?: "glob" | "regex";
  test: (pattern: string, list: PatternList, policy: RulePolicy) => boolean;
  fault: string;
  hint: string;
}

const REGEX_SYNTAX = /^\^|\.[*+]\$$|\\[sdwb][+*]|\(\w+(?:\|\w+)+\)/;

/** A regex in quotes is the command's own, as in `grep -E "(a|b)"`. A `*` may stand for its end. */
const QUOTED_WORD = /"[^"]*(?:"|\*$)|'[^']*(?:'|\*$)/g;

/** The first that applies is reported. */
const SUSPICIONS: Suspicion[] = [
  {
    test: (pattern, { mayNegate }) => !mayNegate && pattern.startsWith("!"),
    fault: "starts with a `!`, which excludes nothing here and matches only itself",
    hint: "put the exception in an earlier rule of its own",
  },
  {
    syntax: "glob",
    test: (pattern) => REGEX_SYNTAX.test(pattern.replace(QUOTED_WORD, "''")),
    fault: "looks like a regex, but is read as a glob",
    hint: "write a glob, or give --pattern-mode regex",
  },
  {
    syntax: "regex",
    test: (pattern) => /^[\w /-]+[\w /]\*$/.test(pattern),
    fault: "looks like a glob, but is read as a regex, which matches anywhere in a text",
    hint: "anchor it with `^`, and write `.*` for any text",
  },
  {
    syntax: "regex",
    test: isSlowRegex,
    fault: "can take very long on a text that nearly matches",
    hint: "anchor it, and keep its repetitions from overlapping",
  },
  {
    syntax: "glob",
    test: (pattern) => /(?<![\\$])\{[\w.*-]*(?:,[\w.*-]*)+\}/.test(pattern),
    fault: "has braces, which match only themselves",
    hint: "list each alternative as a pattern of its own",
  },
  {
    syntax: "glob",
    test: (pattern) => /(?<!\\)\[(?:[A-Z][a-z]{2}[\w.]*\]|[\w.]{2,}\]::)/.test(pattern),
    fault: "has a `[…]`, which matches one character of those in it",
    hint: "write `\\[` and `\\]` for the brackets themselves",
  },
  {
    syntax: "glob",
    // A name that is `.\*` is the shell's word for dotfiles.
    test: (pattern) => /\\[a-z\d]|(?:[\w:]|[^/]\.)\\\*/i.test(pattern.replaceAll("\\\\", "")),
    fault: "has a `\\`, which only makes the next character literal",
    hint: "write `/` in `paths`, and `\\\\` for a backslash elsewhere",
  },
  {
    syntax: "glob",
    test: (pattern, { kind }, { hardened }) =>
      kind === "paths" && !hardened && /^(?:[a-z]:)?\//i.test(pattern),
    fault: "is absolute, but exact mode sees paths relative to `cwd`, and none outside it",
    hint: "write it relative to the workspace, or give --hardened",
  },
  {
    syntax: "glob",
    test: (pattern, { kind }) => kind === "paths" && /^\.\/|[^*]\/$/.test(pattern),
    fault: "starts with `./` or ends in `/`, which the paths that rules see seldom do",
    hint: "for a folder and all that is in it, write `folder/**`",
  },
  {
    test: (pattern, { kind }) => (kind === "command" || kind === "pipeline") && / /.test(pattern),
    fault: "has a space, but is matched against command words alone",
    hint: "put arguments under `args`, and write a pipeline as `curl|sh`",
  },
  {
    test: (pattern, { kind }) => kind === "tools" && /^\w+\(.*\)$/.test(pattern),
    fault: "is matched against the tool's name alone",
    hint: "put the command under `params.command` or `argv`",
  },
];

const SUBCOMMANDS = new Set(
  "status log show diff fetch pull push commit add checkout rebase reset install test build publish get describe apply delete".split(
    " ",
  ),
);

/** Patterns that are legal, but likely not what was meant. */
export function suspiciousPatterns(policy: RulePolicy, indexes: number[]): Finding[] {
  return indexes.flatMap((ruleIndex) => {
    const rule = policy.rules[ruleIndex] as Rule;
    return patternListsOf(rule.match).flatMap((list): Finding[] => {
      const syntax = list.followsMode ? modeOf(rule, policy) : "glob";
      const findings = list.patterns.flatMap((written, index): Finding[] => {
        const pattern = list.mayNegate ? written.replace(/^!/, "") : written;
        const found = SUSPICIONS.find(
          (s) => (s.syntax ?? syntax) === syntax && s.test(pattern, list, policy),
        );
        if (!found) return [];
        const message = `${quoted(written)} ${found.fault}`;
        return [
          {
            code: "suspicious-pattern",
            ruleIndex,
            at: [...list.at, index],
            message,
            hint: found.hint,
          },
        ];
      });
      if (list.kind !== "args" || !areAlternatives(list.patterns)) return findings;
      const message = "`args` needs every one of these in the same call";
      const hint = "for any one of them, write `anyArg`";
      return [
        ...findings,
        { code: "suspicious-pattern", ruleIndex, at: list.at, inKey: true, message, hint },
      ];
    });
  });
}

function areAlternatives(args: string[]): boolean {
  const words = args.filter((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
  const hasBothSpellings = args.some(
    (arg) => /^--[a-z]/.test(arg) && args.includes(arg.slice(1, 3)),
  );
  return (
    words.length > 4 || words.filter((word) => SUBCOMMANDS.has(word)).length > 1 || hasBothSpellings
  );
}
