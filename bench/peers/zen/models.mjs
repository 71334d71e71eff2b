// The extended rulebooks in ZEN's JSON Decision Model.
import { parse } from "yaml";

const expressions = (values) => ({
  type: "expressionNode",
  content: {
    passThrough: true,
    expressions: Object.entries(values).map(([key, value]) => ({ id: key, key, value })),
  },
});

/** A row has a cell for each input, and then for each output. An input with no field takes whole expressions. */
function table(inputs, outputs, rows, passThrough = true) {
  const columns = [...inputs, ...outputs].map((field, at) => ({
    id: `c${at}`,
    name: `c${at}`,
    field,
  }));
  const rules = rows.map((cells, row) => ({
    _id: `r${row}`,
    ...Object.fromEntries(columns.map(({ id }, at) => [id, cells[at]])),
  }));
  return {
    type: "decisionTableNode",
    content: {
      hitPolicy: "first",
      passThrough,
      inputs: columns.slice(0, inputs.length),
      outputs: columns.slice(inputs.length),
      rules,
    },
  };
}

/** `steps` work out the facts. `conditions` are those of the rulebook's rules, in its order. */
function model(source, steps, conditions) {
  const { facts, rules, default_outcome } = parse(source.text);
  const allFacts = `{ ${Object.keys(facts).map((name) => `${name}: ${name}`)} }`;
  const rows = [...conditions, ""].map((condition, rule) => [condition, `${rule}`, allFacts]);
  const nodes = [
    { type: "inputNode" },
    ...steps,
    table([undefined], ["rule", "facts"], rows, false),
    { type: "outputNode" },
  ].map((node, at) => ({ id: `n${at}`, name: `n${at}`, ...node }));
  const edges = nodes
    .slice(1)
    .map(({ id }, at) => ({ id: `e${at}`, sourceId: nodes[at].id, targetId: id }));
  const outcomes = [...rules, { rule_id: null, outcome: default_outcome }].map(
    ({ rule_id, outcome }) => ({ status: "ok", matched_rule_id: rule_id, data: {}, ...outcome }),
  );
  return { graph: { nodes, edges }, outcomes };
}

function payments({ source }) {
  const near = '"DE", "FR", "NL"';
  const steps = [
    expressions({
      total: "sum(map(items, #.price * #.quantity))",
      account_days: 'd(ordered_at).diff(d(signed_up), "day")',
    }),
    table(
      ["plan", "card_country", "total"],
      ["rate.basis_points", "rate.fixed"],
      [
        ["", "", "< 500", "500", "5"],
        ['"scale"', near, "", "90", "10"],
        ['"scale"', "", "", "190", "10"],
        ['"growth"', near, ">= 50000", "110", "20"],
        ['"starter", "growth"', near, "", "150", "25"],
        ["", "", "", "290", "30"],
      ],
    ),
    expressions({ fee: "rate.fixed + round(total * rate.basis_points / 10000)" }),
  ];
  return model(source, steps, ["total <= fee", "card_country != ip_country and account_days < 30"]);
}

function unaryTest(cell) {
  if (cell === undefined) return "";
  if (cell.from === undefined)
    return [cell]
      .flat()
      .map((one) => JSON.stringify(one))
      .join(", ");
  return cell.below === undefined ? `>= ${cell.from}` : `[${cell.from}..${cell.below})`;
}

function tariffs({ source, rows }) {
  const fields = parse(source.text).input_schema.required;
  const cells = rows.map((row) => [
    ...fields.map((field) => unaryTest(row[field])),
    `${row.cents}`,
  ]);
  return model(source, [table(fields, ["price.cents"], cells)], ["price.cents == 0"]);
}

export const MODELS = { payments, tariffs };
