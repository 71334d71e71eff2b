/* global decide, document */
// Runs after the compiled module, in the same script. The block keeps these names apart from its own.
{
  const input = document.getElementById("input");
  const answer = document.getElementById("answer");
  const element = (tag, textContent, className = "") =>
    Object.assign(document.createElement(tag), { textContent, className });

  const show = () => {
    document.querySelector(".winner")?.classList.remove("winner");
    let decision;
    try {
      decision = decide(JSON.parse(input.value));
    } catch (error) {
      answer.replaceChildren(element("p", `Not valid JSON: ${error.message}`));
      return;
    }
    const key = decision.matched_rule_id ?? decision.ruleIndex;
    const row = [...document.querySelectorAll("tr")].find(
      ({ dataset }) => dataset.rule === String(key),
    );
    const winner = key === null || key === undefined ? undefined : row;
    winner?.classList.add("winner");
    const verdict = decision.decision ?? decision.action;
    const rule = element("a", winner?.querySelector("strong").textContent ?? "no rule");
    if (winner) rule.href = `#${winner.id}`;
    answer.replaceChildren(
      element("span", verdict, `badge ${verdict}`),
      " ",
      rule,
      element("pre", JSON.stringify(decision, null, 2)),
    );
  };

  input.addEventListener("input", show);
  for (const button of document.querySelectorAll("[data-example]")) {
    button.addEventListener("click", () => {
      input.value = button.dataset.example;
      show();
    });
  }
  show();
}
