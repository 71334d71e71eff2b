// Gives each word of an invocation its roles.
import { remoteAddressIn } from "./hosts.js";
import type { Invocation } from "./invocation.js";
import type { GivenOption } from "./options.js";
import { isRoles, startsCommand, type OperandSlot } from "./programs.js";
import type { Value } from "./reading.js";
import type { Input } from "./scope.js";
import type { FixedEffects, Meaning, Role, Roles } from "./table.js";
import { isUnknown, joinedValue, literalValue } from "./values.js";

/** One role that a command gives to a value. */
export interface Use {
  readonly role: Role;
  /** Undefined for a subject that cannot be known. */
  readonly value: Value | undefined;
  /** For a `command`, all its words. */
  readonly words: readonly Value[] | undefined;
  /** It comes from the table, and is in no word. */
  readonly isImplied: boolean;
}

const FORM_REGEXES = /* @__PURE__ */ new Map<string, RegExp>();

/** `isFed` says that the command's standard input is a pipe or a file. */
export function usesOf(invocation: Invocation, words: readonly Value[], isFed: boolean): Use[] {
  const { last, options, operands, slots, end } = invocation;
  const uses: Use[] = [];
  const variadic = slots.find((slot) => slot.isVariadic && !startsCommand(slot.meaning));
  for (const option of options) addOptionUses(uses, option, invocation, variadic);
  addOperandUses(uses, invocation, words, variadic);

  const launched = slots.find(({ meaning }) => startsCommand(meaning));
  if (launched && end < words.length) addCommandUse(uses, launched.meaning, words.slice(end));

  if (isReplaced(invocation)) return uses;
  const { does, withOperands, defaultOperand, input } = last.usage;
  addFixedUses(uses, does);
  const hasOperands = variadic
    ? operands.length > slots.indexOf(variadic)
    : operands.length > 0 || (!!launched && end < words.length);
  if (withOperands && hasOperands) {
    const redirecting = options.findLast(({ known }) => known?.usage.withOperands);
    addFixedUses(uses, redirecting?.known?.usage.withOperands ?? withOperands);
  }
  if (last.isCmdlet && isFed && !input) {
    // The pipeline may bring any operand that is left out.
    for (const { meaning } of slots.slice(operands.length)) addUses(uses, meaning, undefined, true);
    return uses;
  }
  const spare = variadic ?? slots.at(-1);
  const isEmpty = operands.length < slots.length;
  if (defaultOperand !== undefined && spare && isEmpty && !(isFed && input === "text")) {
    addUses(uses, spare.meaning, subjectValue(defaultOperand), true);
  }
  return uses;
}

/**
 * Whether an option, such as `--version`, takes the place of what the command does by default.
 * After an option that is not listed, it may be only that option's value.
 */
export function isReplaced({ options, subcommands }: Invocation): boolean {
  const start = subcommands.at(-1)?.at ?? 0;
  return options.some(
    ({ known, at }, index) =>
      known?.usage.instead && at > start && (index === 0 || options[index - 1]?.known),
  );
}

function addOptionUses(
  uses: Use[],
  { name, known, values, at, end }: GivenOption,
  { options }: Invocation,
  variadic: OperandSlot | undefined,
): void {
  addFixedUses(uses, known?.usage.does);
  addFixedUses(uses, known?.usage.instead);
  if (!known?.values.length) {
    for (const value of values) {
      if (mayNameFile(name) || value.text.includes("://")) addUses(uses, "argument", value, false);
    }
    return;
  }
  if (startsCommand(known.values[0])) {
    addCommandUse(uses, known.values[0], values);
    return;
  }
  const key = known.names[0] ?? "";
  const changed = options.findLast((other) => other.known?.usage.changes?.[key]);
  values.forEach((value, index) => {
    const meaning = changed?.known?.usage.changes?.[key] ?? known.values[index] ?? "none";
    if (meaning !== "none") addUses(uses, meaning, value, false);
    if (end > at + 1) addOverflow(uses, value, variadic);
  });
}

/** For an option whose value the table does not describe, as in `--env-file=.env`. */
function mayNameFile(option: string): boolean {
  return /(?:file|config|output|input|dir)$/i.test(option) && !/^--(?:exclude|ignore)/.test(option);
}

/** Operands after the `...` one are counted from the end. */
function addOperandUses(
  uses: Use[],
  { operands, slots: allSlots }: Invocation,
  words: readonly Value[],
  variadic: OperandSlot | undefined,
): void {
  const slots = allSlots.filter(({ meaning }) => !startsCommand(meaning));
  const start = variadic ? slots.indexOf(variadic) : slots.length;
  const count = variadic ? Math.max(0, operands.length - slots.length + 1) : 0;
  if (variadic && isScriptRole(variadic.meaning) && count > 0) {
    const pieces = operands.slice(start, start + count).map((at) => words[at] as Value);
    const isRequoted = variadic.meaning === "cmd-script" && pieces.length > 1;
    addUses(uses, variadic.meaning, joinedValue(isRequoted ? pieces.map(requoted) : pieces), false);
  }
  operands.forEach((at, index) => {
    const value = words[at] as Value;
    const slot = slots[index < start ? index : Math.max(start, index - count + 1)];
    if (!slot) {
      addUses(uses, ["argument", "code"], value, false);
    } else if (slot !== variadic) {
      addUses(uses, slot.meaning, value, false);
      addOverflow(uses, value, variadic);
    } else if (!isScriptRole(slot.meaning)) {
      addUses(uses, slot.meaning, value, false);
    }
  });
}

/** cmd reads its own command line, in which a word with a space has its quotes again. */
function requoted(word: Value): Value {
  return word.text.includes(" ") ? { ...word, text: `"${word.text}"` } : word;
}

/** A word that becomes several fills the `...` operand with the rest. */
function addOverflow(uses: Use[], value: Value, variadic: OperandSlot | undefined): void {
  if (
    variadic &&
    !value.isArgument &&
    (value.kind === "wildcard" || value.kind === "unknown-words")
  ) {
    addUses(uses, variadic.meaning, value, false);
  }
}

export function isScriptRole(meaning: Meaning | undefined): boolean {
  return meaning === "shell-script" || meaning === "powershell-script" || meaning === "cmd-script";
}

function addCommandUse(uses: Use[], meaning: Meaning, words: readonly Value[]): void {
  if (words.length === 0) return;
  if (meaning === "command") uses.push({ role: meaning, value: words[0], words, isImplied: false });
  else addUses(uses, "shell-script", joinedValue(words), false);
}

function addFixedUses(uses: Use[], effects: FixedEffects | undefined): void {
  if (!effects) return;
  for (const [role, subjects] of Object.entries(effects)) {
    for (const subject of typeof subjects === "string" ? [subjects] : subjects) {
      addUses(uses, role as Role, subjectValue(subject), true);
    }
  }
}

function subjectValue(subject: string): Value | undefined {
  return subject === "unknown" ? undefined : literalValue(subject);
}

function addUses(
  uses: Use[],
  meaning: Meaning,
  value: Value | undefined,
  isImplied: boolean,
): void {
  if (value?.elements) {
    for (const element of value.elements) addUses(uses, meaning, element, isImplied);
    return;
  }
  if (isRoles(meaning)) {
    addRoles(uses, meaning, value, isImplied);
    return;
  }
  for (const [source, roles] of Object.entries(meaning)) {
    const match = source === "else" ? undefined : formRegex(source).exec(value?.text ?? "");
    if (match === null) {
      // What cannot be known could still take this form.
      if (roles !== "opaque" && mayTakeAnyForm(value)) addRoles(uses, roles, undefined, true);
      continue;
    }
    const subject = value && { ...value, text: match?.[1] ?? value.text };
    addRoles(uses, roles, subject, isImplied);
    return;
  }
  addRoles(uses, "argument", value, isImplied);
}

function mayTakeAnyForm(value: Value | undefined): boolean {
  return !!value && isUnknown(value) && /^(?:[$`({]|$)/.test(value.text);
}

function formRegex(source: string): RegExp {
  const regex = FORM_REGEXES.get(source) ?? new RegExp(source, "s");
  FORM_REGEXES.set(source, regex);
  return regex;
}

/** Beside `remote`, the other roles are for a word that is a local path. */
function addRoles(uses: Use[], roles: Roles, value: Value | undefined, isImplied: boolean): void {
  if (typeof roles === "string") {
    uses.push({ role: roles, value, words: undefined, isImplied });
    return;
  }
  const isRemote = roles.includes("remote") && remoteAddressIn(value?.text ?? "") !== undefined;
  for (const role of isRemote ? (["remote"] as const) : roles)
    addRoles(uses, role, value, isImplied);
}

export function isLaunch({ role, value }: Use): boolean {
  return !!value && (role === "command" || isScriptRole(role));
}

/** What standard input is to the command, where no word says what to run. */
export function useOfInput(
  invocation: Invocation,
  uses: readonly Use[],
  input: Input | undefined,
): Use | undefined {
  const role = invocation.last.usage.input;
  if (!role || role === "text" || isReplaced(invocation) || uses.some(saysWhatToRun))
    return undefined;
  const isCode = role === "code" || isScriptRole(role);
  if (isCode && input?.kind === "file")
    return { role: "run", value: input.value, words: undefined, isImplied: false };
  const isText = input?.kind === "text" && (isScriptRole(role) || role === "patch");
  if (!input && !isCode && role !== "patch") return undefined;
  return { role, value: isText ? input.value : undefined, words: undefined, isImplied: true };
}

function saysWhatToRun(use: Use): boolean {
  if (use.isImplied || namesStandardInput(use)) return false;
  return isLaunch(use) || use.role === "run" || use.role === "code" || use.role === "patch";
}

export function namesStandardInput({ role, value }: Use): boolean {
  return role === "run" && /^(?:-|\/dev\/stdin|\/dev\/fd\/0)$/.test(value?.text ?? "");
}
