import { stringOr, stringsIn } from "../values.js";
import { factsOf, type Facts } from "./facts.js";
import { addressesAsWritten } from "./ipv6.js";
import { normalHost } from "./targets.js";

/** A connection's facts: those of a call with one target, whose addresses the proxy may add to. */
export function connectionFactsOf(connection: unknown): Facts {
  const facts = factsOf(connection);
  const { port, scheme, ips } = facts.call;
  const host = normalHost(stringOr(facts.call["host"], ""));
  const target = {
    host,
    port: typeof port === "number" ? port : -1,
    scheme: stringOr(scheme, ""),
    addresses: [host, ...stringsIn(ips).map(normalHost)].flatMap(addressesAsWritten),
  };
  facts.targets = host ? [target] : [];
  return facts;
}
