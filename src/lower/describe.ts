const MOST_LISTED = 12;
const LINE_WIDTH = 90;

/** A text as YAML's flow style would show it: quoted unless it is a plain word. */
export function flowText(text: string): string {
  return /^\w[\w./-]*$/.test(text) ? text : JSON.stringify(text);
}

/** A long list is cut short, with no count, so that its comment stays the same as it grows. */
export function flowList<T>(items: T[], show: (item: T) => string): string {
  const shown = items.slice(0, items.length > MOST_LISTED ? 3 : MOST_LISTED).map(show);
  return `[${[...shown, ...(shown.length < items.length ? ["..."] : [])].join(", ")}]`;
}

/** Breaks a text at spaces outside short quotes, and indents the lines after the first. */
export function wrapped(text: string): string[] {
  const lines: string[] = [];
  for (const [word] of text.matchAll(/(?:"(?:[^"\\\n]|\\.){0,60}"|[^ \n])+/g)) {
    const line = lines.pop();
    if (line === undefined) lines.push(word);
    else if (line.length + word.length < LINE_WIDTH) lines.push(`${line} ${word}`);
    else lines.push(line, `  ${word}`);
  }
  return lines;
}
