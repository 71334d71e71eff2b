import { camelCase, Namer, wordsOf } from "../ir/names.js";
import type { Match, Rule } from "../policy/rule-file.js";

const USUAL_WORDS = 6;
const MOST_WORDS = 10;
const ARTICLES = ["a", "an", "the"];

/**
 * A name for each rule, from its reason. Where reasons are alike, a later rule adds what it is about:
 * a count would rename all the namesakes after a new one.
 */
export function withNames(rules: readonly Rule[]): { rule: Rule; name: string }[] {
  const namer = new Namer();
  return rules.map((rule) => {
    const { reason, action, match } = rule;
    const [sentence = ""] = reason.split(/[.:;!?] /, 1);
    const words = wordsOf(sentence).filter((word) => !ARTICLES.includes(word));
    const start = /^[a-z]/.test(words[0] ?? "") ? words : [action, ...words];
    const usual = start.slice(0, USUAL_WORDS);
    const subject = wordsOf(subjectOf(match).slice(0, MOST_WORDS).join(" ")).slice(0, MOST_WORDS);
    const withSubject = camelCase([...usual, ...subject]);
    const choices = words.length > 0 ? [usual, start.slice(0, MOST_WORDS)].map(camelCase) : [];
    return { rule, name: namer.claim(choices.find((name) => namer.isFree(name)) ?? withSubject) };
  });
}

function subjectOf({ argv, params, paths, network, effects, tools }: Match): string[] {
  const particular = [
    argv ? [argv.command, argv.subcommand, argv.pipeline, argv.args, argv.anyArg].flat() : [],
    params.flatMap(({ patterns }) => patterns),
    paths,
    network ? [network.domains, network.ips].flat() : [],
  ].flat();
  return particular.length > 0 ? particular : [...effects, ...tools];
}
