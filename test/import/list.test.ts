import { expect, test } from "vitest";
import { importList } from "../../src/import/list.js";
import { ruleFileText } from "../../src/import/rule-file-text.js";
import { interpret } from "../../src/index.js";

const HOSTS = ["a.test", "www.a.test", "b.test", "xn--bcher-kva.test", "192.0.2.9", "2001:db8::9"];

function imported(text, options) {
  const result = importList({ path: "list.txt", text }, options);
  const rules = { path: "rules.yaml", text: ruleFileText(result, "list.txt") };
  const { decideConnection } = interpret([rules], { hardened: true });
  const matched = HOSTS.filter((host) => decideConnection({ host }).action === options.action);
  return { matched: matched.join(" "), leftOut: result.remarks.map(({ line }) => line) };
}

test.each([
  ["A.test.", "a.test www.a.test", "a.test"],
  ["*.a.test", "www.a.test", "www.a.test"],
  [".a.test", "a.test www.a.test", "a.test www.a.test"],
  ["bücher.test # books", "xn--bcher-kva.test", "xn--bcher-kva.test"],
  ["# Title\n\n0.0.0.0 a.test\tb.test # two", "a.test b.test", "a.test b.test"],
  ["[Adblock Plus 2.0]\n! Title\n||a.test^", "a.test www.a.test", "a.test www.a.test"],
  ["||192.0.2.9^$important", "192.0.2.9", "192.0.2.9"],
  ["; Title\n192.0.2.0/24 ; R1\n2001:db8::/32", "192.0.2.9 2001:db8::9", "192.0.2.9 2001:db8::9"],
  ["\uFEFFb.test\r\n192.0.2.9\r\n", "b.test 192.0.2.9", "b.test 192.0.2.9"],
  [
    '"b.test",\n192.0.2.9,,\n"2001:db8::9";R1',
    "b.test 192.0.2.9 2001:db8::9",
    "b.test 192.0.2.9 2001:db8::9",
  ],
  ["# Nothing yet", "", ""],
])("%j denies %j and allows %j", (text, denied, allowed) => {
  expect(imported(text, { action: "deny" })).toEqual({ matched: denied, leftOut: [] });
  expect(imported(text, { action: "allow" })).toEqual({ matched: allowed, leftOut: [] });
});

test("subdomains can be asked for and refused, where the line does not say", () => {
  const matched = (text, action, subdomains) => imported(text, { action, subdomains }).matched;
  expect(matched("0.0.0.0 a.test", "deny", true)).toBe("a.test www.a.test");
  expect(matched("a.test", "allow", true)).toBe("a.test www.a.test");
  expect(matched("a.test", "deny", false)).toBe("a.test");
  expect(matched("||a.test^", "deny", false)).toBe("a.test www.a.test");
});

test.each([
  "||a.test^$third-party",
  "||a.test/ads",
  "||a.test",
  "||a.*^",
  "a.test##.banner",
  "##.banner",
  "https://a.test/page",
  "a.test:8080",
  "a.test b.test",
  "a.test,b.test",
  "a.test;b.test",
  "test",
  "*",
  "127.0.0.1 localhost",
  "192.0.2.9 a.test",
  "192.0.2.0/33",
  "192.0.2.09",
  "192.0.2.1-192.0.2.20",
])("%s is listed, and matches nothing", (line) => {
  for (const action of ["allow", "deny"]) {
    expect(imported(`# Title\n${line}`, { action })).toEqual({ matched: "", leftOut: [2] });
  }
});

test("an exception allows only in a list of exceptions", () => {
  const mixed = "||a.test^\n@@||www.a.test^";
  expect(imported(mixed, { action: "deny" })).toEqual({
    matched: "a.test www.a.test",
    leftOut: [2],
  });
  expect(imported("@@||b.test^", { action: "allow" }).matched).toBe("b.test");
  expect(() => imported(mixed, { action: "allow" })).toThrow(/^list.txt:2:1: .* both blocks and/);
});
