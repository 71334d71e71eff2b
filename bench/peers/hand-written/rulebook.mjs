// `rulebook-8`, with its input schema, own properties only, and no coercion.
import { isObject, needsInput } from "./fields.mjs";

const own = (value, key) => (isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined);
const number = (value) => (typeof value === "number" ? value : NaN);
const has = (marks, mark) =>
  (Array.isArray(marks) || typeof marks === "string") && marks.includes(mark);

function refusal(cents, plan) {
  const named = (isCents, isPlan) => [isCents && "cents", isPlan && "holder.plan"].filter(Boolean);
  return needsInput(
    named(cents === undefined, plan === undefined),
    named(
      cents !== undefined && !Number.isInteger(cents),
      plan !== undefined && typeof plan !== "string",
    ),
  );
}

function ruleFor(claim, holder, cents, plan) {
  const score = number(own(own(claim, "fraud"), "score"));
  if (score >= 95 && cents > 20_000) return 0;
  const months = number(own(holder, "months"));
  if (months < 6 && plan === "basic" && cents > 50_000) return 1;
  const region = own(holder, "region");
  const marks = own(claim, "marks");
  if (plan === "basic" && (region === "CH" || region === "NO") && has(marks, "abroad")) return 2;
  if (cents >= 450_000 && plan !== "premier") return 3;
  if (score > 70 && (has(marks, "repeat") || has(marks, "no_receipt"))) return 4;
  if (plan === "premier" && months >= 60 && score < 50) return 5;
  if (cents <= 150_000 && (region === "DK" || region === "FI" || region === "NO")) return 6;
  return cents <= 60_000 && score <= 60 ? 7 : 8;
}

export const decider = (outcomes) => (claim) => {
  const holder = own(claim, "holder");
  const cents = own(claim, "cents");
  const plan = own(holder, "plan");
  if (!Number.isInteger(cents) || typeof plan !== "string") return refusal(cents, plan);
  return outcomes[ruleFor(claim, holder, cents, plan)];
};
