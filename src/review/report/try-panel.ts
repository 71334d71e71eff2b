import { jsonText, printable } from "../../diagnostics/wording.js";
import { leavesIn } from "../../interpreter/rulebook.js";
import type { Policy } from "../../policy/policy.js";
import type { FieldType, Json, Leaf, Rulebook } from "../../policy/rulebook.js";
import { html, type Html } from "./html.js";

/** A browser that restored a field after Back would show it beside another input's answer. */
const AS_TYPED = html`autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"`;
const MOST_SUGGESTED = 50;

export function tryPanel(policy: Policy): Html {
  return html`<aside id="try" aria-labelledby="try-title" tabindex="-1">
${policy.kind === "rules" ? commandBox() : factsForm(policy.rulebook)}
<div id="verdict" role="status" tabindex="-1"></div>
<button id="back" type="button" hidden>Back to the example</button>
<div id="reasons"></div>
<details id="raw" hidden><summary>The input and the decision as JSON</summary><pre></pre></details>
<noscript>Trying an input needs JavaScript.</noscript>
</aside>`;
}

function commandBox(): Html {
  return html`<h2 id="try-title"><label for="input">Try a command or a call</label></h2>
<textarea id="input" rows="3" ${AS_TYPED} placeholder="git status &amp;&amp; npm test"></textarea>
<details id="shell"><summary>Where a command runs</summary><div class="fields">
<label><span>tool</span><select name="tool" autocomplete="off"><option>bash</option><option>pwsh</option></select></label>
<label><span>cwd</span><input name="cwd" value="/project" ${AS_TYPED} /></label>
<label><span>home</span><input name="home" value="/home/user" ${AS_TYPED} /></label>
</div></details>`;
}

function factsForm({ input_schema, rules }: Rulebook): Html {
  const required = input_schema?.required ?? [];
  const types = new Map(Object.entries(input_schema?.properties ?? {}));
  const leaves = rules.flatMap(({ condition }) => leavesIn(condition));
  const names = new Set([...required, ...types.keys(), ...leaves.map(({ field }) => field)]);
  const fields = [...names].map((name, at) => {
    const own = leaves.filter(({ field }) => field === name);
    const type = types.get(name)?.type ?? comparedType(own);
    const values = type === "boolean" ? [true, false] : own.flatMap(({ value }) => value ?? []);
    const shown = (value: Json) =>
      typeof value === "string" && type === "string" ? value : jsonText(value);
    const options = [...new Set(values.map(shown))].slice(0, MOST_SUGGESTED);
    const traits = [type ?? "text or JSON", ...(required.includes(name) ? ["required"] : [])];
    return html`<label><span>${printable(name)} <small>${traits.join(", ")}</small></span><input data-field="${name}" data-type="${type}" list="values-${at}" placeholder="missing" ${AS_TYPED} /></label>
<datalist id="values-${at}">${options.map((option) => html`<option value="${option}"></option>`)}</datalist>`;
  });
  return html`<h2 id="try-title">Try some inputs</h2>
<div id="form" class="fields">${fields}</div>
<details><summary>Edit as JSON</summary><textarea id="input" aria-label="The inputs as JSON" rows="5" ${AS_TYPED}>{}</textarea></details>`;
}

/** The one type that a field is compared with, if there is one. `contains` takes a text or a list. */
function comparedType(leaves: Leaf[]): FieldType | undefined {
  if (leaves.some(({ operator }) => operator.endsWith("contains"))) return undefined;
  const values = leaves.flatMap(({ value }) => (value === undefined ? [] : value));
  return (["string", "number", "boolean"] as const).find(
    (type) => values.length > 0 && values.every((value) => typeof value === type),
  );
}
