import { anyText, matchesGlob, restOfLine, restOfSegment } from "../../templates/text/globs.js";
import type { Glob, GlobPart, StarReach } from "./condition.js";

/** A glob in the form that `matchesGlob` takes: texts, sticky regexes and stars. */
export type GlobStep =
  | { kind: "text"; text: string }
  | { kind: "regex"; source: string; flags: string }
  | { kind: "star"; within: StarReach };

export function stepsOf({ parts, ignoreCase }: Glob): GlobStep[] {
  const steps: GlobStep[] = [];
  let run: GlobPart[] = [];
  const endRun = () => {
    const [only] = run;
    if (run.length === 1 && only?.kind === "text" && !ignoreCase && isWellFormed(only.text)) {
      steps.push(only);
    } else if (only) {
      steps.push({ kind: "regex", source: regexSourceOf(run), flags: ignoreCase ? "iuy" : "uy" });
    }
    run = [];
  };
  for (const part of parts) {
    if (part.kind === "star") {
      endRun();
      steps.push(part);
    } else run.push(part);
  }
  endRun();
  return steps;
}

/** Half a surrogate pair must not match half of a character, as a plain comparison would let it. */
export function isWellFormed(text: string): boolean {
  return !/\p{Surrogate}/u.test(text);
}

const STARS = { segment: restOfSegment, line: restOfLine, text: anyText };

/** Decides at compile time what a module would decide at run time. */
export function globMatches(glob: Glob, text: string): boolean {
  const parts = stepsOf(glob).map((step) => {
    if (step.kind === "regex") return new RegExp(step.source, step.flags);
    return step.kind === "text" ? step.text : STARS[step.within];
  });
  return matchesGlob(text, parts);
}

const STAR_SOURCES = { segment: "[^/]*", line: ".*", text: "[^]*" };

export function regexSourceOf(parts: GlobPart[]): string {
  const inClass = (code: number) => escaped(String.fromCodePoint(code), /[\\\]^[-]/g);
  return parts
    .map((part) => {
      if (part.kind === "text") return escaped(part.text, /[\\^$.*+?()[\]{}|]/g);
      if (part.kind === "star") return STAR_SOURCES[part.within];
      const members = part.ranges.map(([first, last]) =>
        first === last ? inClass(first) : `${inClass(first)}-${inClass(last)}`,
      );
      return `[${part.negated ? "^" : ""}${members.join("")}]`;
    })
    .join("");
}

/** Lone surrogates are written in braces, so that two in a row do not join into one character. */
function escaped(text: string, special: RegExp): string {
  return text
    .replace(special, "\\$&")
    .replace(/\p{Surrogate}/gu, (half) => `\\u{${half.charCodeAt(0).toString(16)}}`);
}
