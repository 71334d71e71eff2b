// The shipping tariffs, for inputs that come from JSON: maps by depot and country, and then a short scan.
import { isObject, isText, refusal } from "./fields.mjs";

const TESTS = {
  depot: isText,
  country: isText,
  service: isText,
  grams: Number.isInteger,
  value: Number.isInteger,
};

/** The rows for each value of a column, in their order, and those for any other value. */
function groupBy(rows, column, finish) {
  const [groups, others] = [new Map(), []];
  for (const row of rows) {
    const keys = row[column] === undefined ? undefined : [row[column]].flat();
    for (const key of keys ?? groups.keys()) {
      if (!groups.has(key)) groups.set(key, [...others]);
      groups.get(key).push(row);
    }
    if (!keys) others.push(row);
  }
  const known = new Map([...groups].map(([key, group]) => [key, finish(group)]));
  return { known, other: finish(others) };
}

const groupOf = ({ known, other }, key) => known.get(key) ?? other;

/** Every row gets one shape, with open ends for its empty cells. */
const flattened = ({ service, grams, value, cents }) => ({
  services: service === undefined ? undefined : [service].flat(),
  gramsFrom: grams?.from ?? -Infinity,
  gramsBelow: grams?.below ?? Infinity,
  valueFrom: value?.from ?? -Infinity,
  cents,
});

function centsOf(rows, service, grams, value) {
  for (const row of rows) {
    const fits = grams >= row.gramsFrom && grams < row.gramsBelow && value >= row.valueFrom;
    if (fits && (row.services === undefined || row.services.includes(service))) return row.cents;
  }
}

export function decider(rows) {
  const depots = groupBy(rows, "depot", (ofDepot) =>
    groupBy(ofDepot, "country", (ofRoute) => ofRoute.map(flattened)),
  );
  return (parcel) => {
    if (!isObject(parcel)) return refusal(parcel, TESTS);
    const { depot, country, service, grams, value } = parcel;
    const hasTexts = isText(depot) && isText(country) && isText(service);
    if (!hasTexts || !Number.isInteger(grams) || !Number.isInteger(value))
      return refusal(parcel, TESTS);

    const cents = centsOf(groupOf(groupOf(depots, depot), country), service, grams, value);
    const isPriced = cents !== 0;
    return {
      status: "ok",
      decision: isPriced ? "yes" : "no",
      verdict: isPriced ? "QUOTE" : "REFUSE",
      action: isPriced ? "show_price" : "ask_sales",
      reason_code: isPriced ? "PRICED" : "NO_PRICE",
      matched_rule_id: isPriced ? null : "unpriced",
      data: {},
      facts: { price: { cents } },
    };
  };
}
