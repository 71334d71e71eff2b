// The program table as a JSON text for each program. An engine passes over a text several times
// as fast as over code, and a call parses only those that it uses.
import { VERSION } from "#helpers";
import type { ProgramTable } from "../../templates/effects/table.js";
import { camelCase, Namer, wordsOf } from "../ir/names.js";
import { js } from "./code.js";
import { jsonInTemplate } from "./escape.js";
import { keyText, LINE_WIDTH } from "./literal-layout.js";

/** Names the helpers that the table needs. */
export const READS_PROGRAM_TABLE = js`programsFromJson`;

/** `diff --base` looks for this line, since packs and programs change from one version to the next. */
export const BUILT_WITH = "// Built with policyc ";

export const nameOfTable = (index: number) => (index === 0 ? "PROGRAMS" : `PROGRAMS_${index + 1}`);

/** Each of the `others` is written as what it has differently. */
export function declareProgramTable(table: ProgramTable, others: ProgramTable[] = []): string {
  const writer = new TableWriter(table);
  const entryOf = ([names, usage]: [string, unknown]) =>
    `  ${keyText(names)}: \`${writer.textOf(usage, [names], "  ")}\`,\n`;
  const entries = Object.entries(table).map(entryOf);
  const variants = others.map((other, index) => {
    const differs = (names: string) =>
      JSON.stringify(table[names]) !== JSON.stringify(other[names]);
    const dropped = js`${Object.keys(table).filter(differs)}`.text;
    const own = Object.entries(other).filter(([names]) => differs(names));
    return `const ${nameOfTable(index + 1)} = /* @__PURE__ */ programsFromJson({
  ...Object.fromEntries(Object.entries(PROGRAM_TEXTS).filter(([names]) => !${dropped}.includes(names))),
${own.map(entryOf).join("")}}, PROGRAM_PARTS);\n`;
  });
  return [
    `${BUILT_WITH}${VERSION}\n`,
    "/** Long subcommands, and what several programs have in common. Each stands as `@name`. */",
    `const PROGRAM_PARTS = {\n${writer.parts.join("")}};\n`,
    "/** What is known of the programs that this policy can tell apart. */",
    `const PROGRAM_TEXTS = {\n${entries.join("")}};\n`,
    "const PROGRAMS = /* @__PURE__ */ programsFromJson(PROGRAM_TEXTS, PROGRAM_PARTS);\n",
    ...variants,
  ].join("\n");
}

/** A value of this length that stands twice is worth a name. */
const SHORTEST_NAMED = 50;

/** A call parses all of its program's text, and of the parts for subcommands only the one that it uses. */
const LONGEST_SUBCOMMAND_IN_PLACE = 400;

/** Many entries only add hazards to what is taken of any program that the table lacks. */
const UNLISTED_PART = "likeUnlisted";
const UNLISTED_MEMBERS = [
  '"openOptions":true',
  '"operands":{"words...":"argument"}',
  '"does":{"run":"unknown"}',
];

function withUnlistedPart(members: string[]): string[] {
  const startsSo = UNLISTED_MEMBERS.every((member, at) => members[at] === member);
  return startsSo ? [`@${UNLISTED_PART}`, ...members.slice(UNLISTED_MEMBERS.length)] : members;
}

class TableWriter {
  readonly parts = [`  ${UNLISTED_PART}: \`${UNLISTED_MEMBERS.join(",")}\`,\n`];
  readonly #identities = new Map<unknown, string>();
  readonly #repeated = new Set<string>();
  readonly #names = new Map<string, string>();
  readonly #namer = new Namer([UNLISTED_PART]);

  constructor(table: ProgramTable) {
    this.#findRepeats(table, new Set());
  }

  #findRepeats(value: unknown, seen: Set<string>): void {
    const identity = this.#identityOf(value);
    if (identity.length < SHORTEST_NAMED) return;
    if (seen.has(identity)) this.#repeated.add(identity);
    else if (hasMembers(value))
      for (const one of Object.values(value)) this.#findRepeats(one, seen);
    seen.add(identity);
  }

  #identityOf(value: unknown): string {
    const identity = this.#identities.get(value) ?? JSON.stringify(value);
    this.#identities.set(value, identity);
    return identity;
  }

  textOf(value: unknown, keys: string[], indent: string): string {
    const identity = this.#identityOf(value);
    const isSubcommand = keys.at(-2) === "subcommands";
    const standsApart =
      this.#repeated.has(identity) ||
      (isSubcommand && identity.length > LONGEST_SUBCOMMAND_IN_PLACE);
    if (!standsApart) return this.#spelledOut(value, keys, indent);
    const reference = `@${this.#names.get(identity) ?? this.#declare(value, keys)}`;
    return isSubcommand ? `"${reference}"` : reference;
  }

  #declare(value: unknown, keys: string[]): string {
    const place = keys.filter((key) => key !== "subcommands").map((key) => key.split(" ", 1)[0]);
    const name = this.#namer.claim(camelCase(wordsOf(place.join(" "))) || "part");
    this.#names.set(this.#identityOf(value), name);
    const text = this.#spelledOut(value, keys, "  ");
    this.parts.push(`  ${keyText(name)}: \`${text}\`,\n`);
    return name;
  }

  /** On one line if it fits. Otherwise short members fill lines, and each other has its own. */
  #spelledOut(value: unknown, keys: string[], indent: string): string {
    if (!hasMembers(value)) return jsonInTemplate(value);
    const inner = `${indent} `;
    const written = Object.entries(value).map(([key, item]) =>
      Array.isArray(value)
        ? this.textOf(item, keys, inner)
        : `${jsonInTemplate(key)}:${this.textOf(item, [...keys, key], inner)}`,
    );
    const members = withUnlistedPart(written);
    const [open, close] = Array.isArray(value) ? ["[", "]"] : ["{", "}"];
    const inline = members.join(",");
    const fits = indent.length + inline.length < LINE_WIDTH && !inline.includes("\n");
    return open + (fits ? inline : `\n${filledLines(members, inner)}`) + close;
  }
}

function hasMembers(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function filledLines(items: string[], indent: string): string {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1) ?? "\n"},${item}`;
    if (longer.length < LINE_WIDTH && !longer.includes("\n")) lines[lines.length - 1] = longer;
    else lines.push(indent + item);
  }
  return lines.join(",\n");
}
