// The payments example, for inputs that come from JSON.
import { isObject, isText, needsInput, refusal } from "./fields.mjs";

const isPlan = (plan) => plan === "starter" || plan === "growth" || plan === "scale";
const isItem = (item) =>
  isObject(item) && Number.isInteger(item.price) && Number.isInteger(item.quantity);
const isItems = (items) => Array.isArray(items) && items.every(isItem);

const TESTS = {
  plan: isPlan,
  items: isItems,
  card_country: isText,
  ip_country: isText,
  signed_up: isText,
  ordered_at: isText,
};

const ISO = /^\d{4}-\d\d-\d\d(?:T(?:[01]\d|2[0-3]):\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/;
const ENDS_IN_OFFSET = /(?:Z|[+-]\d\d:\d\d)$/;

/** `Date.parse` alone takes other formats and 30 February, and reads a time with no offset as local. */
function timeOf(text) {
  if (!ISO.test(text)) return NaN;
  const day = Number(text.slice(8, 10));
  if (day > 28 && new Date(text.slice(0, 10)).getUTCDate() !== day) return NaN;
  return Date.parse(text.length === 10 || ENDS_IN_OFFSET.test(text) ? text : `${text}Z`);
}

function rateOf(plan, country, total) {
  if (total < 500) return { basis_points: 500, fixed: 5 };
  const isNear = country === "DE" || country === "FR" || country === "NL";
  if (plan === "scale") return { basis_points: isNear ? 90 : 190, fixed: 10 };
  if (!isNear) return { basis_points: 290, fixed: 30 };
  if (plan === "growth" && total >= 50_000) return { basis_points: 110, fixed: 20 };
  return { basis_points: 150, fixed: 25 };
}

function answer(decision, verdict, action, reason_code, matched_rule_id, data, facts) {
  return { status: "ok", decision, verdict, action, reason_code, matched_rule_id, data, facts };
}

export const decider = () => (order) => {
  if (!isObject(order)) return refusal(order, TESTS);
  const { plan, items, card_country, ip_country, signed_up, ordered_at } = order;
  const hasTexts =
    isText(card_country) && isText(ip_country) && isText(signed_up) && isText(ordered_at);
  if (!hasTexts || !isPlan(plan) || !isItems(items)) return refusal(order, TESTS);

  let total = 0;
  for (const { price, quantity } of items) total += price * quantity;
  const account_days = Math.floor((timeOf(ordered_at) - timeOf(signed_up)) / 86_400_000);
  const rate = rateOf(plan, card_country, total);
  const fee = rate.fixed + Math.round((total * rate.basis_points) / 10_000);
  const facts = { total, account_days, rate, fee };
  if (!Number.isFinite(total + account_days + fee)) {
    const numbers = ["total", "account_days", "fee"];
    return needsInput(
      [],
      numbers.filter((name) => !Number.isFinite(facts[name])),
    );
  }

  if (total <= fee)
    return answer("no", "DECLINE", "ask_for_more", "BELOW_FEE", "below_fee", {}, facts);
  if (card_country !== ip_country && account_days < 30) {
    const data = { queue: "fraud", within_hours: 1 };
    return answer(
      "review",
      "HOLD",
      "verify_card",
      "NEW_ACCOUNT_ABROAD",
      "new_account_abroad",
      data,
      facts,
    );
  }
  return answer("yes", "ACCEPT", "capture", "CLEAN", null, {}, facts);
};
