// One line of a published block or allow list, in any of the usual forms.
import { exactHostPattern } from "../policy/network.js";
import { domainOf, isAddress, isAddressBlock } from "./hosts.js";
import { Untranslatable } from "./imported.js";

export interface ListEntry {
  /** `plain` does not say whether its subdomains are meant. `exception` starts with `@@`. */
  form: "plain" | "wildcard" | "hosts" | "filter" | "exception" | "address";
  field: "domains" | "ips";
  pattern: string;
}

/** Where hosts files send the names that they block. */
const SINKHOLE = /^(?:0|0\.0\.0\.0|127\.0\.0\.1|::[01]?)$/;

/** What every hosts file has, whatever it blocks. */
const OWN_NAME =
  /^(?:localhost(?:[46]?(?:\.localdomain[46]?)?)|local|broadcasthost|ip6-[a-z]+|0\.0\.0\.0)$/i;

/** Not the `#` of `example.com##.banner`, nor a `;` that has another name or address right after it. */
const TRAILING_COMMENT = /(?:\s#|\s;|;(?![^\s;]*[.:]\S))[^]*/;

/** A line's entries, each still to be read. A line of a hosts file may have several. */
export function entriesOfLine(line: string): string[] {
  const text = line.trim();
  if (/^(?:[!;]|#(?!#[.#[a-z])|\/\/|\[Adblock[^\]]*\]$)/i.test(text) || text === "") return [];
  const entry = withoutCellMarks(text.replace(TRAILING_COMMENT, "").trimEnd());
  const [address = "", ...names] = entry.split(/\s+/);
  if (SINKHOLE.test(address) && names.length > 0) return names.map((name) => `${address} ${name}`);
  return [entry];
}

/** A spreadsheet saves a column in quotes, or with an empty one after it. */
function withoutCellMarks(text: string): string {
  const { quoted, bare } = /^(?:"(?<quoted>[^"]+)"|(?<bare>[^,]+)),*$/.exec(text)?.groups ?? {};
  return quoted ?? bare ?? text;
}

/** @throws Untranslatable */
export function readListEntry(text: string): ListEntry {
  if (/^(?:@@)?\|\|/.test(text)) return readFilter(text);
  if (isAddress(text) || isAddressBlock(text)) {
    return { form: "address", field: "ips", pattern: text };
  }
  const [first = "", second] = text.split(/\s+/);
  return second === undefined ? readDomain(text) : readHostsEntry(first, second);
}

function readFilter(text: string): ListEntry {
  const [, exception, host = "", options] = /^(@@)?\|\|([^^]+)\^\|?(?:\$(.*))?$/.exec(text) ?? [];
  if (options !== undefined && options !== "important" && options !== "all") {
    throw new Untranslatable("its options hold for some requests only");
  }
  const form = exception ? "exception" : "filter";
  if (isAddress(host)) return { form, field: "ips", pattern: host };
  const [, wildcard = "", rest = ""] = /^(\*\.)?(.*)$/.exec(host) ?? [];
  const name = domainOf(rest);
  if (name === undefined) throw new Untranslatable("it is not a whole domain, as in `||domain^`");
  return { form, field: "domains", pattern: wildcard + name };
}

function readHostsEntry(address: string, host: string): ListEntry {
  if (OWN_NAME.test(host)) throw new Untranslatable("it names the machine itself");
  if (!SINKHOLE.test(address)) {
    const isMapping = isAddress(address) && domainOf(host) !== undefined;
    throw new Untranslatable(
      isMapping ? "it sends a name to a real address" : "it has more than one word",
    );
  }
  const name = domainOf(host);
  if (name === undefined) throw new Untranslatable("it names no host");
  return { form: "hosts", field: "domains", pattern: name };
}

function readDomain(text: string): ListEntry {
  const [, start, rest = ""] = /^(\*?\.)?([^]*)$/.exec(text) ?? [];
  const name = domainOf(rest);
  if (name === undefined) throw new Untranslatable("it is no domain, address or CIDR block");
  if (start !== undefined) {
    return { form: "wildcard", field: "domains", pattern: start === "." ? name : `*.${name}` };
  }
  // More often a column's title than a host.
  if (!name.includes(".") && name !== "localhost") {
    throw new Untranslatable(`a name needs a dot; for all names under it, write \`.${name}\``);
  }
  return { form: "plain", field: "domains", pattern: name };
}

/** A name that does not say whether it means its subdomains does so only if they are wanted. */
export function patternOfEntry({ form, pattern }: ListEntry, withSubdomains: boolean): string {
  const isOpen = form === "plain" || form === "hosts";
  return isOpen && !withSubdomains ? exactHostPattern(pattern) : pattern;
}
