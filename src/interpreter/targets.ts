export interface Target {
  host: string;
  port: number | undefined;
  scheme: string | undefined;
  addresses: string[];
}

export function urlsInCommand(command: string): string[] {
  return command.match(/https?:\/\/[^\s"'<>)\]\\]+/g) ?? [];
}

/** The target that a URL or a bare host names, as a list that is empty if it names none. */
export function targetsIn(candidate: string): Target[] {
  const text = candidate.trim();
  if (/\s/.test(text)) return [];
  const bracketed = text.replace(/^(https?:\/\/)([0-9a-f:.]+)(\/.*)?$/i, "$1[$2]$3");
  const url = urlOf(text) ?? urlOf(bracketed);
  if (url?.protocol === "http:") return targetsAt(url.hostname, Number(url.port || 80), "http");
  if (url?.protocol === "https:") return targetsAt(url.hostname, Number(url.port || 443), "https");

  const [, host, digits] = /^([A-Za-z0-9._[\]-]+)(?::([0-9]+))?$/.exec(text) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  return host === undefined || (port ?? 0) > 65535 ? [] : targetsAt(host, port, undefined);
}

export function targetsAt(
  written: string,
  port: number | undefined,
  scheme: string | undefined,
  resolved: string[] = [],
): Target[] {
  const host = normaliseHost(written);
  const addresses = [host, ...resolved.map(normaliseHost)].filter(
    (name) => /^\d{1,3}(\.\d{1,3}){3}$/.test(name) || name.includes(":"),
  );
  return host === "" ? [] : [{ host, port, scheme, addresses }];
}

function normaliseHost(host: string): string {
  return withoutTrailingDots(host.toLowerCase().replace(/^\[([^]*)\]$/, "$1"));
}

export function withoutTrailingDots(text: string): string {
  return text.replace(/(?<!\.)\.+$/, "");
}

/** Not `URL.canParse`, which on Node 20 misreads accented letters once it is optimised. */
export function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
