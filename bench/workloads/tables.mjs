// Rulebooks that look a price up in one large table.
// In a row, a missing cell is anything, a list is one of its texts, and `{ from, below }` is a range.
import { repeat } from "./random.mjs";

export const TABLE_OUTCOMES = {
  unpriced: { decision: "no", verdict: "REFUSE", action: "ask_sales", reason_code: "NO_PRICE" },
  default: { decision: "yes", verdict: "QUOTE", action: "show_price", reason_code: "PRICED" },
};

function csvCell(cell = "") {
  if (Array.isArray(cell)) return `"${cell.join(", ")}"`;
  if (typeof cell !== "object") return cell;
  return cell.below === undefined ? `>= ${cell.from}` : `[${cell.from}..${cell.below})`;
}

/** `types` has each column's type. The last row takes whatever the others leave, at no price. */
function priceList(types, priced, input) {
  const rows = [...priced, { cents: 0 }];
  const columns = Object.keys(types);
  const rulebook = {
    schema_version: "policyc_rulebook_v1",
    rulebook_id: "prices",
    version: "1",
    input_schema: {
      required: columns,
      properties: Object.fromEntries(columns.map((name) => [name, { type: types[name] }])),
    },
    facts: { price: { table: "prices.csv" } },
    rules: [
      { rule_id: "unpriced", condition: "price.cents === 0", outcome: TABLE_OUTCOMES.unpriced },
    ],
    default_outcome: TABLE_OUTCOMES.default,
  };
  const lines = [
    [...columns, "then cents"],
    ...rows.map((row) => [...columns, "cents"].map((name) => csvCell(row[name]))),
  ];
  return {
    source: { path: "prices.json", text: JSON.stringify(rulebook) },
    tables: [{ path: "prices.csv", text: lines.join("\n") }],
    rows,
    input,
  };
}

const bands = (ends) => ends.slice(1).map((below, at) => ({ from: ends[at], below }));

const WEIGHTS = bands([0, 250, 500, 1000, 2000, 5000, 10_000, 20_000, 31_500]);
const SERVICES = ["economy", "standard", "express", "overnight"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Shipping tariffs: rows for each route from a depot to a country, and then for regions from anywhere. */
export function tariffs({ between, oneOf, from }, count) {
  const countries = repeat(60, (at) => LETTERS[at % 26] + LETTERS[Math.floor(at / 26)]);
  const depots = repeat(Math.ceil(count / 900), (at) => `depot${at}`);
  const priced = (cells) => ({ ...cells, cents: between(200, 20_000) });
  const rowsOfRoute = (route) => [
    { ...route, value: { from: between(5, 20) * 10_000 } },
    ...WEIGHTS.slice(0, between(3, 6)).map((grams) => ({ ...route, service: "overnight", grams })),
    ...WEIGHTS.slice(0, between(6, 8)).flatMap((grams) => [
      { ...route, service: oneOf("express", ["express", "overnight"]), grams },
      { ...route, service: oneOf(["economy", "standard"], undefined), grams },
    ]),
  ];
  const regions = repeat(6, (at) => countries.slice(at * 9, at * 9 + 9));
  const fallbacks = regions.flatMap((country) => WEIGHTS.map((grams) => ({ country, grams })));
  const routes = countries
    .flatMap((country) => depots.flatMap((depot) => rowsOfRoute({ depot, country })))
    .slice(0, count - fallbacks.length - 1);
  return priceList(
    { depot: "string", country: "string", service: "string", grams: "integer", value: "integer" },
    [...routes, ...fallbacks].map(priced),
    () => ({
      depot: from(depots),
      country: from(countries),
      service: from(SERVICES),
      grams: between(20, oneOf(1000, 5000, 35_000)),
      value: between(500, oneOf(10_000, 10_000, 150_000)),
    }),
  );
}

/** A price for each article and channel. One look-up in ten finds none. */
export function articles({ between, from }, count) {
  const channels = ["shop", "web"];
  const skuOf = (at) => `SKU-${100_000 + at}`;
  const rows = repeat(count - 1, (at) => ({
    sku: skuOf(at >> 1),
    channel: channels[at % 2],
    cents: between(200, 20_000),
  }));
  return priceList({ sku: "string", channel: "string" }, rows, () => ({
    sku: skuOf(between(0, Math.floor(count * 0.55))),
    channel: from(channels),
  }));
}

/** A price for each range of postcodes and band of weights. */
export function zones({ between, oneOf }, count) {
  let end = 0;
  const postcodes = bands(repeat(count / WEIGHTS.length + 1, () => (end += between(1, 30))));
  const rows = postcodes
    .flatMap((postcode) => WEIGHTS.map((grams) => ({ postcode, grams })))
    .slice(0, count - 1)
    .map((cells) => ({ ...cells, cents: between(200, 20_000) }));
  return priceList({ postcode: "integer", grams: "integer" }, rows, () => ({
    postcode: between(0, end),
    grams: between(20, oneOf(1000, 5000, 35_000)),
  }));
}
