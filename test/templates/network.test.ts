import { expect, test } from "vitest";
import { targetsIn } from "../../src/interpreter/targets.js";
import { factsOf } from "../../templates/rules/facts.js";
import { targetsOf } from "../../templates/rules/targets.js";
import { bash } from "../support/modules.js";
import { expectMatches, under, withArguments } from "../support/tables.js";

const onNetwork = (rows) => under((network) => ({ network }), rows);
const onIps = (rows) => under((ips) => ({ network: { ips } }), rows);
const asUrl = (url) => withArguments({ url });
const asHost = (host) => ({ host });
const CONNECTIONS = { fn: "decideConnection" };

test.each([
  ["http://a.test", "a.test", 80, "http"],
  ["https://a-1.b.test/x?y", "a-1.b.test", 443, "https"],
  ["https://a.test:8/x", "a.test", 8, "https"],
  ["http://a.test:65535", "a.test", 65535, "http"],
  ["http://a.test:443", "a.test", 443, "http"],
  ["\tHTTPS://u:p@A.Test..:81#x\n", "a.test", 81, "https"],
  ["http://a.test@b.test/", "b.test", 80, "http"],
  ["http://a.test:1@b.test/", "b.test", 80, "http"],
  ["http://a.test9", "a.test9", 80, "http"],
  ["http://255.249.199.10:1/", "255.249.199.10", 1, "http", true],
  ["http://10.0.0.9", "10.0.0.9", 80, "http", true],
  ["http://010.0.0.1", "8.0.0.1", 80, "http", true],
  ["http://1.2.3", "1.2.0.3", 80, "http", true],
  ["http://1.2.3.4./", "1.2.3.4", 80, "http", true],
  ["http://[0:0::A]:5", "::a", 5, "http", true],
  ["https://fe80::1/a/b", "fe80::1", 443, "https", true],
  ["HTTP://FE80::1", "fe80::1", 80, "http", true],
  ["A_b-9.test.", "a_b-9.test"],
  ["a.test:65535", "a.test", 65535],
  ["[a]:0", "a", 0],
  ["a[b]", "a[b]"],
  ["[a]b", "[a]b"],
  ["999.020.3.400", "999.020.3.400", undefined, undefined, true],
  ["1.2.3.4.5", "1.2.3.4.5"],
  ["1.2.3.4444", "1.2.3.4444"],
  ["1111.2.3.4", "1111.2.3.4"],
])("the target of %j", (url, host, port, scheme, isAddress) => {
  const addresses = isAddress ? [host] : [];
  expect(targetsIn(url)).toEqual([{ host, port, scheme, addresses }]);
  expect(targetsOf(factsOf(asUrl(url)))).toEqual([
    { host, port: port ?? -1, scheme: scheme ?? "", addresses },
  ]);
});

test.each([
  ...["", ".", "[]", "a b", "a/b", "/a", "a:", "a:b", "a:1x", "a:65536", "é", "[::1]"],
  ...["ftp://a.test", "http://", "http://a.test/b c", "http://a.test:65536", "http://1.2.3.256"],
  ...["http://a.1", "xhttp://::1", "http://::1?a", "http://.", "http://1.2.3.4.5"],
])("%j is no target", (url) => {
  expect([targetsIn(url), targetsOf(factsOf(asUrl(url)))]).toEqual([[], []]);
});

test("a URL in a command ends at white space, a quote or a bracket", () =>
  expectMatches(
    onNetwork([
      [
        { domains: "a.test" },
        [
          ...[...` \n"'<>)]\\`].map((end) => `x=http://a.test${end}y`),
          "see https://b.test and https://a.test",
        ],
        ["curl a.test", "ftp://a.test", "Https://a.test", "http://a.test;y", "http:// a.test"],
      ],
    ]),
    (command) => bash(command),
  ));

const OTHERS = ["w.test", "x.test", "y.test", "z.test"];

test.each([[[]], [OTHERS]])("domains, beside %j", (others) =>
  expectMatches(
    under(
      (domain) => ({ network: { domains: [domain, ...others] } }),
      [
        [
          "A.test..",
          ["a.test", "A.TEST.", "b.a.test", "b_1.c-2.a.test"],
          [
            "ba.test",
            "a.tests",
            "test",
            ".a.test",
            "b..a.test",
            "$b.a.test",
            "b$.c.a.test",
            "b$.c.d.e.f.g.a.test",
            "",
          ],
        ],
        ["*.a.test", ["b.a.test", "$.c.a.test", ".a.test"], ["a.test", "ba.test", "\n.a.test"]],
        ["a*.test", ["a.test", "ab.c.test"], ["b.a.test"]],
        ["*a.test", ["ba.test"], ["b.test"]],
        ["*.a.*", ["b.a.c"], ["a.c", "b.a"]],
        ["?.test", ["a.test"], ["b.a.test"]],
        ["[ab].test", ["b.test"], ["c.test"]],
        ["\\a.test", ["a.test"], ["b.a.test"]],
        ["Ü.test", ["xn--tda.test", "a.xn--tda.test"], ["u.test"]],
        ["ü.test/x", [], ["xn--tda.test"]],
        ["0x7f.1", ["0x7f.1"], ["127.0.0.1"]],
        ["10.0.0.9", ["10.0.0.9"], ["110.0.0.9"]],
      ],
    ),
    asHost,
    CONNECTIONS,
  ),
);

test("addresses", () =>
  expectMatches(
    onIps([
      ["10.0.0.1", ["10.0.0.1", "::ffff:a00:1", "[::FFFF:10.0.0.1]"], ["10.0.0.10", "010.0.0.1"]],
      ["10.0.0.1", ["0:0:0:0:0:ffff:a00:1", "0:0:0:0:0:ffff:10.0.0.1"], ["1::ffff:a00:1"]],
      [
        "192.168.200.100",
        [
          "::ffff:c0a8:c864",
          "0:0:0:0:0:ffff:c0a8:c864",
          "::ffff:192.168.200.100",
          "0:0:0:0:0:ffff:192.168.200.100",
        ],
        ["::ffff:c0a8:c864:1"],
      ],
      ["0.1.0.2", ["::ffff:1:2"], ["::1:2", "1::ffff:0.1.0.2", "::ffff:0.1.0.2:1"]],
      ["::ffff:a00:1", ["10.0.0.1"], ["10.0.0.2"]],
      ["0:0:0:0:0:ffff:10.1.*", ["10.1.2.3"], ["10.2.1.3"]],
      ["*", ["1.2.3.4", "::1", "999.0.0.0"], ["a.test", "1.2.3", "a1.2.3.4", "1.2.3.4a"]],
      ["999.*", ["999.0.0.1", "::ffff:999.0.0.1", "::ffff:999.0.0.100"], ["99.0.0.1"]],
      ["FE80:*", ["fe80::1", "FE80::2"], ["fe81::1"]],
      ["10.9.9.9/30", ["10.9.9.8", "10.9.9.11", "010.9.9.9"], ["10.9.9.7", "10.9.9.12"]],
      ["255.255.255.255/32", ["255.255.255.255"], ["255.255.255.254"]],
      ["0.0.0.0/0", ["0.0.0.0", "255.255.255.255"], ["::", "::1", "256.0.0.0", "1.1.1.256", "a"]],
      ["::ffff:10.0.0.0/104", ["10.255.0.0"], ["11.0.0.0"]],
      ["::ffff:0:0/96", ["1.2.3.4"], ["::1"]],
      ["::ffff:10.0.0.0/8", ["10.255.0.0"], ["11.0.0.0"]],
      [
        "::1",
        ["::1", "0:0:0:0:0:0:0:1", "[::0001]"],
        ["::2", "1::", "0.0.0.1", "::1]/[", "]@[::1"],
      ],
      ["1:2:3:4:5:6:7:8", ["1:2:3:4:5:6:7:8"], ["1:2:3:4:5:6:7:9"]],
      ["fc00::1/7", ["fc00::", "fdff:ffff::1"], ["fe00::", "fbff::", "fc::", "fc00:::"]],
      ["1::ff00/120", ["1::ffff"], ["1::feff", "1::1:ff00"]],
      ["::/0", ["::", "ffff::"], ["0.0.0.0", ":"]],
      ["10.*/8", [], ["10.0.0.1"]],
      [
        ["1.0.0.0/8", "2.2.0.0/16", "3.0.0.0/8", "a::/16", "4.*"],
        ["2.2.1.1", "3.1.1.1", "a::1", "4.0.0.0"],
        ["2.1.1.1", "b::"],
      ],
    ]),
    asHost,
    CONNECTIONS,
  ));

test("a connection has the port, scheme and addresses that the proxy gives", () =>
  expectMatches(
    [
      ...onNetwork([
        [
          { ports: "*" },
          [{ port: 0 }, { port: 65535 }],
          [{}, { port: "80" }, { port: 1, host: "" }],
        ],
        [
          { ports: ["20-30", 25, "5-21"] },
          [{ port: 5 }, { port: 30 }],
          [{ port: 4 }, { port: 31 }],
        ],
        [
          { ports: [9, 1, "3-4", 7, "11-12"] },
          [1, 3, 4, 7, 9, 11, 12].map((port) => ({ port })),
          [0, 2, 5, 8, 10, 13].map((port) => ({ port })),
        ],
        [{ schemes: ["http", "https"] }, [{ scheme: "https" }], [{}, { scheme: "ws" }]],
        [{ ips: "10.0.0.0/8" }, [{ ips: ["::1", "[::FFFF:a00:1]"] }], [{ ips: "10.0.0.1" }]],
        [{ domains: "*" }, [{}], [{ host: 1 }, { host: "." }, { host: undefined }]],
      ]),
      ...under(
        (tools) => ({ tools, network: { domains: "a.test" } }),
        [
          ["pwsh", [{}], [{ host: "b.test" }]],
          [["read", "b?sh"], [{}], []],
          ["zsh", [], [{}]],
        ],
      ),
      [{ argv: { command: "a" }, absent: "host", network: { ports: 1 } }, [{ port: 1 }], [{}]],
    ],
    (connection) => ({ host: "a.test", ...connection }),
    CONNECTIONS,
  ));

test("a hardened module reads a connection's host as a URL would", () =>
  expectMatches(
    onNetwork([
      [{ ips: "127.0.0.1" }, ["0x7f.1", "2130706433"], ["0x7f.1/a", "a@0x7f.1", "0x7f.1:80"]],
      [{ ips: "::1" }, ["::1", "[0::1]"], ["::2"]],
      [
        { domains: "a.test" },
        ["a.test", "$.a.test", ".a.test", "%61.test"],
        ["ba.test", "a.test?"],
      ],
      [{ domains: ["a.test", ...OTHERS] }, ["a.test", "$.a.test"], ["ba.test"]],
    ]),
    asHost,
    { ...CONNECTIONS, hardened: true },
  ));
