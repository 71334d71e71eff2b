/* global answerTo, document */
// Shows the module's answer to what is in the box. Every text goes in as a text node.
const [input, verdictBox, values, reasons, raw, back] = [
  "input",
  "verdict",
  "values",
  "reasons",
  "raw",
  "back",
].map((id) => document.getElementById(id));
const rows = new Map(
  [...document.querySelectorAll("[data-rule]")].map((row) => [row.dataset.rule, row]),
);
const factRows = new Map(
  [...document.querySelectorAll("[data-fact]")].map((row) => [row.dataset.fact, row]),
);
const shellFields = [...document.querySelectorAll("#shell [name]")];
const LONGEST_CODE = 120;
let triedButton;

/** Characters that would hide or reorder text are spelled out. */
const visible = (text) =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u{${char.codePointAt(0).toString(16)}}`,
  );

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) node.append(child.nodeType ? child : visible(child));
  return node;
}

const code = (text) => element("code", {}, text);
const quiet = (...children) => element("p", { className: "quiet" }, ...children);
const json = (value) =>
  Object.is(value, -0) ? "-0" : typeof value === "number" ? `${value}` : JSON.stringify(value);
const short = (text) => (text.length > LONGEST_CODE ? `${text.slice(0, LONGEST_CODE)}…` : text);
const valueView = (value) => (value === undefined ? "missing" : code(short(json(value))));

function badge(word) {
  const node = element("span", { className: "badge" }, word);
  node.dataset.tone = word;
  return node;
}

const linkTo = (row, text) => element("a", { href: `#${row.id}`, className: "prose" }, text.trim());

function ruleLink({ ruleIndex, reason }) {
  return ruleIndex === null
    ? (reason ?? "No rule matches")
    : linkTo(rows.get(`${ruleIndex}`), reason);
}

function commandView({ title, steps }, marked) {
  const lines = steps.map((step) =>
    element(
      "li",
      { className: marked.has(step) ? "deciding" : "" },
      badge(step.verdict.action),
      element("span", {}, code(step.effect), element("small", {}, ruleLink(step.verdict))),
    ),
  );
  const body =
    steps.length > 0
      ? element("ul", { className: "steps" }, lines)
      : quiet("Needs no rule of its own.");
  return element("li", {}, element("pre", {}, title), body);
}

/** Any one of these steps would give the call its answer. */
function decidingPartView([first, ...others], commands) {
  if (!first) return [];
  const { title } = commands.find(({ steps }) => steps.includes(first));
  const more = others.length > 0 ? `, and by ${others.length} more marked below.` : ".";
  return [element("p", {}, "Decided by ", code(first.effect), " in ", code(title), more)];
}

/** An allow needs a rule for every step, and the decision names only one. */
function otherRulesView(verdicts) {
  return verdicts.map((verdict) => element("p", {}, "and ", ruleLink(verdict)));
}

function ruleFileView({ shape, input, decision, commands = [], deciding = [] }) {
  const subject =
    shape === "connection"
      ? "a proxy's connection"
      : `a call of ${input.tool} in ${input.cwd || "/"}`;
  const verdicts = [decision, ...deciding.map(({ verdict }) => verdict)];
  const byRule = new Map(verdicts.map((verdict) => [verdict.ruleIndex, verdict]));
  const culprits = decision.action === "allow" ? [] : deciding;
  const marked = new Set(culprits);
  return {
    winners: [...byRule.keys()].flatMap((index) => rows.get(`${index}`) ?? []),
    verdict: [
      badge(decision.action),
      " ",
      ruleLink(decision),
      ...otherRulesView([...byRule.values()].slice(1)),
      ...decidingPartView(culprits, commands),
      quiet(`Judged as ${subject}.`),
    ],
    reasons: commands.map((command) => commandView(command, marked)),
  };
}

/** A cell's words are in the rule's row of the table. */
function causeView({ field, actual, test, column, operands, passed }, row) {
  if (operands) {
    const parts = operands.flatMap(({ text, actual }, at) => [
      at === 0 ? ": " : ", ",
      code(short(text)),
      " is ",
      valueView(actual),
    ]);
    return quiet(code(short(test)), ` is ${passed}`, ...parts);
  }
  const words = short(test ?? row.querySelectorAll("td")[column].textContent);
  return quiet(code(`${field} ${words}`), ` is ${passed}: the field is `, valueView(actual));
}

function triedView({ id, holds, causes }) {
  const row = rows.get(id);
  const title = element("p", {}, linkTo(row, id), holds ? " holds" : " does not hold");
  const place = row.matches("tbody") ? [" ", element("small", {}, placeOf(row))] : [];
  title.append(...place);
  return element(
    "li",
    {},
    title,
    causes.map((cause) => causeView(cause, row)),
  );
}

const placeOf = (row) =>
  `${row.closest(".table").dataset.path}:${row.querySelector("th").textContent}`;

const takenRow = ({ name, row }) => document.getElementById(`${factRows.get(name).id}-${row}`);

function factView(fact) {
  const row = takenRow(fact);
  const source = row ? [" from ", linkTo(row, placeOf(row))] : fact.row < 0 ? ": no row holds" : [];
  return [
    element("dt", {}, linkTo(factRows.get(fact.name), fact.name)),
    element("dd", {}, valueView(fact.value), source),
  ];
}

function refusalView(winners, title, faults) {
  return {
    winners,
    verdict: [badge("needs_input"), " ", linkTo(winners[0], title)],
    reasons: [element("li", {}, faults)],
  };
}

/** In an extended rulebook, the fault may be a choice, or lie inside the field. */
function schemaFaultView({ missing_fields, invalid_fields }, isExtended) {
  const wrong = isExtended ? " does not fit its declared type" : " has the wrong type";
  return refusalView(
    [document.getElementById("schema")],
    "No rule is tried, and the decision is review",
    [
      ...missing_fields.map((field) => quiet(code(field), " is missing")),
      ...invalid_fields.map((field) => quiet(code(field), wrong)),
    ],
  );
}

function notFiniteView({ invalid_fields: names }) {
  const fault = " meets a number that is not finite, as a bad date or a division by zero gives";
  return refusalView(
    names.map((name) => factRows.get(name) ?? rows.get(name)),
    "A number is not finite, and the decision is review",
    names.map((name) => quiet(code(name), fault)),
  );
}

function rulebookView({ decision, meetsSchema, facts = [], tried, unlisted }) {
  if (meetsSchema) return notFiniteView(decision);
  if (decision.status !== "ok") return schemaFaultView(decision, meetsSchema === false);
  const { matched_rule_id: id, verdict, action, reason_code, data = {} } = decision;
  const winner = id === null ? document.getElementById("default") : rows.get(id);
  const outcome = quiet([verdict, action, reason_code].join(" · "));
  const given = Object.entries(data).map(([key, value]) => quiet(`${key}: `, valueView(value)));
  const more = unlisted && `${unlisted.toLocaleString("en")} more tried, none nearer than those.`;
  return {
    winners: [winner, ...facts.flatMap((fact) => takenRow(fact) ?? [])],
    verdict: [
      badge(decision.decision),
      " ",
      linkTo(winner, id ?? "The default outcome"),
      outcome,
      ...given,
    ],
    values: facts.flatMap(factView),
    reasons: [
      // The rule that decided comes first, and then those that it came after.
      ...tried.toSorted((a, b) => b.holds - a.holds).map(triedView),
      ...(more ? [element("li", {}, quiet(more))] : []),
    ],
  };
}

function viewOf(answer) {
  if (!answer)
    return { verdict: [quiet("Type a shell command, or a call or a connection as JSON.")] };
  if (answer.fault) return { verdict: [element("p", { className: "fault" }, answer.fault)] };
  return answer.shape === "facts" ? rulebookView(answer) : ruleFileView(answer);
}

function currentAnswer() {
  const invalid = [...document.querySelectorAll('[data-field][aria-invalid="true"]')];
  if (invalid.length > 0)
    return { fault: `Correct ${invalid.map(({ dataset }) => dataset.field).join(", ")} first.` };
  if (shellFields.length > 0 && input.value.trim() === "") return undefined;
  const entries = shellFields.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  return answerTo(input.value, Object.fromEntries(entries));
}

/** A field that the call overrides gives way to the call's value. */
function showOwnValues(own = {}) {
  for (const field of shellFields) {
    field.hidden = field.name in own;
    const note = field.hidden ? [quiet(code(json(own[field.name])), ", as the call says")] : [];
    field.nextElementSibling.replaceChildren(...note);
  }
}

function show() {
  const answer = currentAnswer();
  const view = viewOf(answer);
  showOwnValues(answer?.own);
  for (const row of document.querySelectorAll(".winner")) row.classList.remove("winner");
  for (const row of view.winners ?? []) row.classList.add("winner");
  verdictBox.replaceChildren(element("div", {}, view.verdict));
  values.replaceChildren(...(view.values ?? []));
  reasons.replaceChildren(element("ol", { className: "rows" }, view.reasons ?? []));
  raw.hidden = !answer?.decision;
  const shown = { input: answer?.input, decision: answer?.decision };
  raw.querySelector("pre").textContent = visible(JSON.stringify(shown, null, 2));
  back.hidden = true;
}

document.getElementById("try").addEventListener("input", show);
document.querySelector("main").addEventListener("click", ({ target }) => {
  if (!target.matches(".example button")) return;
  input.value = target.value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  triedButton = target;
  back.hidden = false;
  verdictBox.focus();
});
back.addEventListener("click", () => triedButton.focus());
show();
