import type { NetworkTest } from "../ir/condition.js";
import type { PortRange } from "../policy/network.js";
import { joined, js, type Code } from "./code.js";
import type { Tables } from "./tables.js";

/** Up to this many domains or port ranges read better in place, and cost no more than a table. */
const MOST_IN_PLACE = 3;

export function emitNetworkTest(test: NetworkTest, subject: Code, tables: Tables): Code {
  const oneOf = (tests: Code[]) => js`(${joined(tests, " || ")})`;
  switch (test.kind) {
    case "domains": {
      const { domains } = test;
      if (domains.length <= MOST_IN_PLACE) {
        return oneOf(domains.map((domain) => js`inDomain(${subject}, ${domain})`));
      }
      const trie = js`/* @__PURE__ */ domainSet(${tables.list(domains)})`;
      return js`inDomains(${subject}, ${tables.add("domains", domains[0] ?? "", trie)})`;
    }
    case "blocks": {
      const table = js`/* @__PURE__ */ blockTable(${tables.list(test.blocks)})`;
      return js`inBlocks(${subject}, ${tables.add("blocks", test.blocks[0] ?? "", table)})`;
    }
    case "ports": {
      const { ranges } = test;
      if (ranges.length <= MOST_IN_PLACE) return oneOf(ranges.map((r) => inRange(subject, r)));
      const table = tables.add("ports", String(ranges[0]?.[0]), js`${ranges}`, js`PortRanges`);
      return js`inPorts(${subject}, ${table})`;
    }
  }
}

function inRange(port: Code, [first, last]: PortRange): Code {
  return first === last
    ? js`${port} === ${first}`
    : js`(${port} >= ${first} && ${port} <= ${last})`;
}
