/* global document, location, window */
// Shows a long table one page at a time, of the rows that hold every word of its filter.
const count = (number) => number.toLocaleString("en");

/** Gives a function that turns to the page of a row, if it is one of this table's. */
function paginate(pager) {
  const size = Number(pager.dataset.size);
  const [filter, status, previous, next] = pager.children;
  const rows = [...pager.parentElement.querySelectorAll("tbody")];
  let [matching, shown, start] = [rows, rows.slice(0, size), 0];
  let texts;

  function turnTo(position) {
    start = position - (position % size);
    for (const row of shown) row.hidden = true;
    shown = matching.slice(start, start + size);
    for (const row of shown) row.hidden = false;
    const range = `${count(start + 1)} to ${count(start + shown.length)} of ${count(matching.length)}`;
    status.value = shown.length > 0 ? range : "No row";
    previous.disabled = start === 0;
    next.disabled = start + size >= matching.length;
  }

  filter.addEventListener("input", () => {
    const words = filter.value.toLowerCase().match(/\S+/g) ?? [];
    texts ??= rows.map(textOf);
    matching = rows.filter((_, at) => words.every((word) => texts[at].includes(word)));
    turnTo(0);
  });
  for (const button of [previous, next])
    button.addEventListener("click", () => turnTo(start + button.value * size));
  turnTo(0);

  return (row) => {
    if (!rows.includes(row)) return;
    if (!matching.includes(row)) [filter.value, matching] = ["", rows];
    turnTo(matching.indexOf(row));
    row.scrollIntoView({ block: "center" });
  };
}

function textOf(row) {
  const cells = Array.from(row.firstChild.childNodes, (cell) => cell.textContent);
  return cells.join(" ").toLowerCase();
}

const revealers = [...document.querySelectorAll(".pager")].map(paginate);

/** A link to a row must work though the row is on another page, or filtered away. */
function reveal(hash) {
  const row = document.getElementById(hash.slice(1));
  for (const revealIn of revealers) revealIn(row);
}

document.addEventListener("click", ({ target }) => reveal(target.closest("a")?.hash ?? ""));
window.addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
