/* global document, location, window */
// Keeps the rules that hold every word of the filter, and unfolds what hides them.
const filter = document.getElementById("filter");
const rows = [...document.querySelectorAll(".rule")];
const ruleCount = rows.filter(({ dataset }) => dataset.rule !== undefined).length;
const packs = [...document.querySelectorAll(".pack")];
const lists = [...document.querySelectorAll(".long")];
const texts = new Map([...rows, ...lists].map((node) => [node, searchedText(node)]));

/** An example is no part of a rule: its `bash` or `git` may be there by chance. */
function searchedText(node) {
  const copy = node.cloneNode(true);
  for (const example of copy.querySelectorAll(".example")) example.remove();
  return copy.textContent.toLowerCase();
}

function applyFilter() {
  const words = filter.value.toLowerCase().match(/\S+/g) ?? [];
  const isIn = (node) => (word) => texts.get(node).includes(word);
  for (const row of rows) row.hidden = !words.every(isIn(row));
  for (const list of lists) list.open = words.some(isIn(list));
  for (const pack of packs) {
    pack.hidden = !pack.querySelector(".rule:not([hidden])");
    pack.open = words.length > 0;
  }
  const shown = document.querySelectorAll("[data-rule]:not([hidden])").length;
  document.getElementById("shown").value = words.length > 0 ? `${shown} of ${ruleCount}` : "";
}

/** A link to a rule must work though the rule is folded or filtered away. */
function reveal(hash) {
  const row = document.getElementById(hash.slice(1));
  if (!rows.includes(row)) return;
  if (row.hidden) {
    filter.value = "";
    applyFilter();
  }
  const pack = row.closest(".pack");
  if (pack) pack.open = true;
  row.scrollIntoView();
}

filter.addEventListener("input", applyFilter);
document.addEventListener("click", ({ target }) => reveal(target.closest("a")?.hash ?? ""));
window.addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
