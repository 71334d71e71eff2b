// Time per decision as bars on a log scale, one panel for each policy.
import { duration } from "../lib/format.mjs";

const [WIDTH, LEFT, RIGHT, TOP, ROW] = [800, 200, 720, 44, 24];
const [INK, MUTED, GRID, OURS, PEER] = ["#1f2328", "#59636e", "#d8dee4", "#0969da", "#9aa5b1"];

const escape = (words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function text(x, y, words, { anchor = "start", bold = false, size = 13, fill = INK } = {}) {
  const style = `text-anchor="${anchor}" font-size="${size}" fill="${fill}"${bold ? ' font-weight="bold"' : ""}`;
  return `<text x="${x}" y="${y}" ${style}>${escape(words)}</text>`;
}

const rect = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

/** Whole powers of ten, shared by the panels so that they can be compared. */
function logScale(times) {
  const low = Math.floor(Math.log10(Math.min(...times) / 1.5));
  const high = Math.ceil(Math.log10(Math.max(...times)));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
    x: (time) => Math.round(LEFT + ((Math.log10(time) - low) / (high - low)) * (RIGHT - LEFT)),
  };
}

const panelHeight = ({ results }) => results.length * ROW + 64;

function panel({ title, results }, y, { ticks, x }) {
  const [top, height] = [y + 30, results.length * ROW];
  const grid = ticks.flatMap((tick) => [
    rect(x(tick), top, 1, height, GRID),
    text(x(tick), top + height + 16, duration(tick), { anchor: "middle", size: 12, fill: MUTED }),
  ]);
  const bars = results.flatMap(({ label, decisionNs, ours }, index) => {
    const [row, end, time] = [top + index * ROW, x(decisionNs), duration(decisionNs)];
    return [
      text(LEFT - 10, row + 17, label, { anchor: "end", bold: ours }),
      rect(LEFT, row + 4, end - LEFT, ROW - 8, ours ? OURS : PEER),
      // Keeps a grid line from running through the figure.
      rect(end, row + 4, time.length * 8 + 6, ROW - 8, "#fff"),
      text(end + 6, row + 17, time, { bold: ours }),
    ];
  });
  return [text(16, y + 18, title, { bold: true, size: 14 }), ...grid, ...bars];
}

export function chart(sections, caption) {
  const scale = logScale(
    sections.flatMap(({ results }) => results.map((result) => result.decisionNs)),
  );
  const title = "Time per decision (log scale, shorter is faster)";
  const panels = [];
  let y = TOP;
  for (const section of sections) {
    panels.push(...panel(section, y, scale));
    y += panelHeight(section);
  }
  const height = y + 20;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="Helvetica, Arial, sans-serif">`,
    `<title>${title}</title>`,
    rect(0, 0, WIDTH, height, "#fff"),
    text(16, 28, title, { bold: true, size: 17 }),
    ...panels,
    text(16, y + 6, caption, { size: 12, fill: MUTED }),
    "</svg>\n",
  ].join("\n");
}
