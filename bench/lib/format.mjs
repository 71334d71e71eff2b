import { arch, cpus, platform } from "node:os";

export const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

export function duration(nanoseconds) {
  const rounded = Number(nanoseconds.toPrecision(3));
  const units = [
    [1e9, "s"],
    [1e6, "ms"],
    [1e3, "µs"],
  ];
  const [size, unit] = units.find(([size]) => rounded >= size) ?? [1, "ns"];
  return `${figure(rounded / size)} ${unit}`;
}

export function bytes(count) {
  const [size, unit] = count >= 2 ** 20 ? [2 ** 20, "MB"] : count >= 1024 ? [1024, "KB"] : [1, "B"];
  return `${figure(count / size)} ${unit}`;
}

/** A Markdown table, padded so that it also reads well in a terminal. */
export function table(header, rows) {
  const widths = header.map((_, at) =>
    Math.max(3, ...[header, ...rows].map((row) => row[at].length)),
  );
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

export const machine = () =>
  `Node ${process.versions.node}, ${platform()} ${arch()}, ${cpus().length} × ${cpus()[0]?.model}`;
