import type { NetworkTest } from "../ir/condition.js";
import type { PortRange } from "../policy/network.js";
import { joined, js, type Code } from "./code.js";
import type { Constants } from "./constants.js";

/** Up to this many domains or port ranges read better in place, and cost no more than a table. */
const MOST_IN_PLACE = 3;
const MOST_BLOCKS_IN_PLACE = 6;

export function emitNetworkTest(test: NetworkTest, subject: Code, constants: Constants): Code {
  const oneOf = (tests: Code[]) => js`(${joined(tests, " || ")})`;
  switch (test.kind) {
    case "domains": {
      const { domains } = test;
      if (domains.length <= MOST_IN_PLACE) {
        return oneOf(domains.map((domain) => inDomain(subject, domain)));
      }
      const set = js`/* @__PURE__ */ domainSet(${constants.list("Domains", domains)})`;
      return js`inDomains(${subject}, ${constants.add("Domains", set)})`;
    }
    case "blocks": {
      const { blocks } = test;
      if (blocks.length <= MOST_BLOCKS_IN_PLACE && !blocks.some((block) => block.includes(":"))) {
        return oneOf(blocks.map((block) => inBlock(subject, block)));
      }
      const set = js`/* @__PURE__ */ blockSet(${constants.list("Ips", blocks)})`;
      return js`inBlocks(${subject}, ${constants.add("Ips", set)})`;
    }
    case "ports": {
      const { ranges } = test;
      if (ranges.length <= MOST_IN_PLACE) return oneOf(ranges.map((r) => inRange(subject, r)));
      const table = constants.add("Ports", js`${ranges}`, js`PortRanges`);
      return js`inPorts(${subject}, ${table})`;
    }
  }
}

/** `coversHost` makes the same choice at run time, for a trie. */
function inDomain(host: Code, entry: string): Code {
  if (entry.startsWith("**.")) return js`endsInDomain(${host}, ${entry.slice(3)})`;
  if (entry.startsWith("*.")) return js`hasDomainSuffix(${host}, ${entry.slice(1)})`;
  return js`inDomain(${host}, ${entry})`;
}

function inBlock(address: Code, block: string): Code {
  const [first = "", prefix] = block.split("/");
  return js`inBlock(${address}, ${first}, ${Number(prefix)})`;
}

function inRange(port: Code, [first, last]: PortRange): Code {
  return first === last
    ? js`${port} === ${first}`
    : js`(${port} >= ${first} && ${port} <= ${last})`;
}
