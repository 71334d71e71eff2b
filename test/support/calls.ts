import fc from "fast-check";

const of = fc.constantFrom;
const listOf = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
const joined = (item, most, separator) => listOf(item, most, 1).map((l) => l.join(separator));
const mostly = (usual, rare) =>
  fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: rare, weight: 1 });

const oddText = joined(of(..."abAsk/.-*?[]\\!$^|\n\r \u2028ſKéÉİ😀", "\ud83d", "\ude00"), 5, "");
export const word = mostly(of("git", "push", "rm", "-rf", "-f", "sh", "a", "ab", "--x=1"), oddText);

export const path = fc
  .tuple(
    of("", "", "", "./", "/ws/", "/WS/", "/etc/", "../", "C:/ws/", "c:\\ws\\", "~/"),
    joined(mostly(of("src", "Src", ".env", "a.key", "..", "a"), oddText), 3, "/"),
  )
  .map((parts) => parts.join(""));

export const address = of(
  ...["10.0.0.1", "10.0.1.200", "10.255.0.1", "127.0.0.1", "0.0.0.0", "255.255.255.255"],
  ...["::1", "2001:db8::1", "2001:DB8:0:0:0:0:0:2", "::ffff:10.0.0.1", "::ffff:a00:1", "::"],
  ...["010.0.0.1", "10.0.0.300", "0:0:0:0:0:ffff:10.0.1.200", "a:b"],
);
export const host = fc.oneof(
  joined(
    mostly(of("a", "b", "api", "example"), of("A", "x_y", "bü", "", "a$", "1", "0x7f", "xn--")),
    3,
    ".",
  ),
  address,
);

export const url = fc
  .tuple(
    of("https://", "https://", "http://", "HTTP://", "ftp://", "", " https://", "https://u@"),
    mostly(
      host,
      address.map((text) => `[${text}]`),
    ),
    of("", "", ":80", ":443", ":8080", ":0", ":99999", ".", ":", ":080"),
    of("", "/", "/a?b", "?q", "#f", "/a b", "\\a", "/\u00a0"),
  )
  .map((parts) => parts.join(""));

const punctuation = of(..."|;&<>'\"\\\n\t", "&&", "||", "2>&1", "&>", ">>", "''", '"a\\"b"', "$(");
export const command = listOf(
  fc.tuple(fc.oneof(word, word, word, punctuation, url, path), of(" ", " ", " ", "")),
  7,
).map((parts) => parts.flat().join(""));

const nested = (value) =>
  fc.tuple(value, mostly(fc.nat(1), fc.nat(10)), fc.boolean()).map(([inner, depth, asList]) => {
    for (let level = 0; level < depth; level++) inner = asList ? [inner] : { inner };
    return inner;
  });
const oneOrList = (item) => mostly(item, listOf(item, 3));

export const argumentsOf = (commands) =>
  fc.record(
    {
      command: commands,
      file_path: oneOrList(path),
      url: oneOrList(url),
      mode: nested(fc.oneof(word, of(1, 1.5, true, null, [], {}))),
      options: nested(fc.record({ cmd: commands, dir: path, link: url }, { requiredKeys: [] })),
    },
    { requiredKeys: [] },
  );

export const TOOLS = ["bash", "bash", "pwsh", "read", "write", "mcp__db__get"];

const hostFacts = {
  agents: listOf(of("main", "subagent", "preset:a"), 2),
  env: fc.dictionary(of("CI", "constructor"), mostly(word, of(undefined, 1)), { maxKeys: 2 }),
  platform: of("linux", "win32"),
};

export const callWith = (commands) =>
  fc.record(
    {
      tool: mostly(of(...TOOLS), oddText),
      arguments: mostly(argumentsOf(commands), of(null, "a", [{ command: "a" }])),
      cwd: of("/ws", "/ws", "/ws/", "/", "C:\\ws", "/WS"),
      ...hostFacts,
    },
    { requiredKeys: ["tool", "arguments"] },
  );

export const call = callWith(oneOrList(command));

export const connection = fc.record(
  {
    host,
    port: of(0, 80, 443, 8080),
    scheme: of("http", "https"),
    ips: listOf(address, 2),
    ...hostFacts,
  },
  { requiredKeys: ["host"] },
);
