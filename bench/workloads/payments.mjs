// The payments example, and made-up orders for it.
import { readFileSync } from "node:fs";
import { repeat } from "./random.mjs";

const COUNTRIES = ["DE", "DE", "DE", "FR", "FR", "NL", "GB", "US", "US", "BR", "JP"];
const [SECOND, DAY] = [1000, 86_400_000];

function sourceOf(path) {
  const file = new URL(`../../examples/payments/${path}`, import.meta.url);
  return { path, text: readFileSync(file, "utf8") };
}

export function order({ between, oneOf, from }) {
  const card_country = from(COUNTRIES);
  const orderedAt = Date.UTC(2026, 0, 1) + between(0, 180 * 86_400) * SECOND;
  const signedUp = orderedAt - between(0, oneOf(45, 900, 900)) * DAY;
  const isTiny = between(1, 25) === 1;
  return {
    plan: oneOf("starter", "starter", "growth", "growth", "scale"),
    items: repeat(isTiny ? 1 : oneOf(1, 1, 2, 2, 3, 5), () => ({
      price: isTiny ? between(1, oneOf(9, 450)) : between(2, oneOf(40, 40, 400)) * 100 - 1,
      quantity: oneOf(1, 1, 1, 2, 3),
    })),
    card_country,
    ip_country: between(1, 4) === 1 ? from(COUNTRIES) : card_country,
    signed_up: new Date(signedUp).toISOString().slice(0, 10),
    ordered_at: new Date(orderedAt).toISOString().replace(".000", ""),
  };
}

export function payments(random) {
  return {
    source: sourceOf("payments.rulebook.yaml"),
    tables: [sourceOf("rates.csv")],
    input: () => order(random),
  };
}
