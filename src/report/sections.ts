import type { Coverage } from "../cases/coverage.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { placeText } from "../diagnostics/format.js";
import { counted, jsonText, printable } from "../diagnostics/wording.js";
import type { Summary } from "../diff/summary.js";
import { rulePlace, ruleTitle } from "../explain/rule-labels.js";
import type { Loaded } from "../load/load.js";
import { describeRule } from "../lower/describe-rule.js";
import { describeRulebookRule } from "../lower/describe-rulebook-rule.js";
import { html, type Html } from "./html.js";

export function rulesSection(
  loaded: Loaded,
  examples: Map<number, object>,
  coverage: Coverage | undefined,
): Html {
  const { policy } = loaded;
  const rules =
    policy.kind === "rules"
      ? policy.rules.map((rule) => ({
          key: undefined,
          answer: rule.enabled ? rule.action : "disabled",
          lines: describeRule(rule).slice(1),
        }))
      : policy.rulebook.rules.map((rule) => ({
          key: rule.rule_id,
          answer: rule.outcome.decision,
          lines: describeRulebookRule(rule),
        }));
  const rows = rules.map(({ key, answer, lines }, index) => {
    const [example, hits] = [examples.get(index), coverage?.hits.get(index)];
    return html`<tr id="rule-${index}" data-rule="${key ?? index}">
      <td><span class="badge ${answer}">${answer}</span></td>
      <td><strong>${printable(ruleTitle(loaded, index))}</strong> <small>${rulePlace(loaded, index)}</small><pre>${lines.map((line) => printable(line.replace(/^ {2}/, ""))).join("\n")}</pre></td>
      <td class="${hits === 0 && "missed"}">${hits !== undefined && counted(hits, "case")}</td>
      <td>${example && html`<button data-example="${jsonText(example)}">Try</button>`}</td>
    </tr>`;
  });
  const reached =
    coverage &&
    `, ${coverage.hits.size - coverage.missed.length} of ${coverage.hits.size} reached by a case`;
  return html`<section id="rules"><h2>${counted(rules.length, "rule")}${reached}</h2><table>${rows}</table></section>`;
}

export function findingsSection(findings: Diagnostic[]): Html {
  const items = findings.map(
    ({ severity, code, message, hint, example, ruleIndex, ...place }) => html`<li>
      <span class="badge ${severity}">${code}</span>
      <a href="#rule-${ruleIndex ?? 0}">${placeText(place)}</a> ${message}${hint && html`<br /><small>${hint}</small>`}
      ${example !== undefined && html`<pre>${printable(jsonText(example))}</pre>`}
    </li>`,
  );
  return html`<section id="findings"><h2>${counted(findings.length, "finding")}</h2><ul>${items}</ul></section>`;
}

export function diffSection({ headline, sections }: Summary): Html {
  const parts = sections.map(({ title, items }) => {
    const list = items.map(
      ({ title, details }) =>
        html`<li><strong>${printable(title)}</strong><pre>${details.map(([label, text]) => printable(`${label}: ${text}`)).join("\n")}</pre></li>`,
    );
    return html`<h3>${title}</h3><ul>${list}</ul>`;
  });
  return html`<section id="diff"><h2>${headline}</h2>${parts}</section>`;
}
