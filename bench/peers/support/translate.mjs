// Helpers for writing a condition (see compare/lower.mjs) in a peer's language.

export const quote = (value) => JSON.stringify(value);

/** Rebuilds a condition from its leaves up, with a dialect's function for each kind of node. */
export function fold(condition, dialect) {
  const inner = (part) => fold(part, dialect);
  if (condition.all) return dialect.all(condition.all.map(inner));
  if (condition.any) return dialect.any(condition.any.map(inner));
  if (condition.not) return dialect.not(inner(condition.not));
  return dialect[condition.operator](condition.field, condition.value);
}

/** The comparisons of a language that spells them as C does. */
export function comparisons(read = (field) => field) {
  const signs = { eq: "==", gt: ">", gte: ">=", lt: "<", lte: "<=" };
  const entries = Object.entries(signs).map(([name, sign]) => [
    name,
    (field, value) => `${read(field)} ${sign} ${quote(value)}`,
  ]);
  return Object.fromEntries(entries);
}

export const connectives = (and = "&&", or = "||", not = "!") => ({
  all: (parts) => `(${parts.join(` ${and} `)})`,
  any: (parts) => `(${parts.join(` ${or} `)})`,
  not: (part) => `${not}(${part})`,
});

/** One expression, whose value is the number of the first condition that holds. */
export const firstMatch = (tests) =>
  tests.reduceRight((rest, test, index) => `${test} ? ${index} : (${rest})`, String(tests.length));

/** A regex for pieces with any text between them. Classes stand in for escapes, which dialects disagree on. */
export function regexOf(pieces) {
  const literals = pieces.map((piece) => piece.replace(/[.|+(){}$]/g, "[$&]"));
  return `^${literals.join(".*")}$`.replace(/^\^\.\*|\.\*\$$/g, "");
}
