/* global document */
// Keeps a rulebook's form and its JSON in step. The JSON is what is decided.
const box = document.getElementById("input");
const fields = [...document.querySelectorAll("[data-field]")];

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects get no prototype, so that a field may be called `constructor` or `__proto__`. */
function parsed(text) {
  const bare = (_, value) => (isObject(value) ? Object.setPrototypeOf(value, null) : value);
  try {
    return JSON.parse(text, bare);
  } catch {
    return undefined;
  }
}

/** A rulebook can tell `-0` from `0`. */
function jsonOf(value) {
  const signed = (_, item) => (Object.is(item, -0) ? (JSON.rawJSON?.("-0") ?? item) : item);
  return JSON.stringify(value, signed);
}

/** An empty field is missing. What is not JSON is a text, and so is all else in a string's field. */
function valueOf(text, type) {
  if (text === "") return undefined;
  const value = parsed(text);
  return value === undefined || (type === "string" && typeof value !== "string") ? text : value;
}

function textOf(value, type) {
  if (value === undefined) return "";
  const isPlain =
    typeof value === "string" && valueOf(value, type) === value && !/[\r\n]/.test(value);
  return isPlain ? value : jsonOf(value);
}

/** An object that loses its last field goes too. */
function withField(parent, [key, ...rest], value) {
  const object = isObject(parent) ? parent : Object.create(null);
  const child = rest.length > 0 ? withField(object[key], rest, value) : value;
  if (child === undefined) delete object[key];
  else object[key] = child;
  return Object.keys(object).length > 0 ? object : undefined;
}

function fillFields(edited) {
  const inputs = parsed(box.value);
  const step = (parent, key) => (isObject(parent) ? parent[key] : undefined);
  for (const field of fields.filter((one) => one !== edited)) {
    field.value = textOf(field.dataset.field.split(".").reduce(step, inputs), field.dataset.type);
  }
}

box.addEventListener("input", () => fillFields());
document.getElementById("form").addEventListener("input", ({ target }) => {
  const { field, type } = target.dataset;
  const inputs = withField(parsed(box.value), field.split("."), valueOf(target.value, type));
  box.value = jsonOf(inputs ?? {});
  fillFields(target);
});
