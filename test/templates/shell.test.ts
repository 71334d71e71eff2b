import { createRequire } from "node:module";
import fc from "fast-check";
import { Language, Parser } from "web-tree-sitter";
import { expect, test } from "vitest";
import { splitCall } from "../../templates/hardened/split.js";
import { readList } from "../../templates/shell/grammar.js";
import { bash } from "../support/modules.js";
import { noise, script } from "../support/scripts.js";
import { seeded } from "../support/seeded.js";

function read(text) {
  const script = { commands: [], unknown: new Set(), isBroken: false };
  readList({ text, at: 0, depth: 0, subshell: {}, script, pending: [] }, "");
  return script;
}
const wordsIn = (text) => read(text).commands.flatMap(({ words }) => (words.length ? [words] : []));

test("finds the simple commands that tree-sitter-bash finds", async () => {
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve("tree-sitter-bash/tree-sitter-bash.wasm");
  const parser = new Parser().setLanguage(await Language.load(grammar));
  let compared = 0;
  fc.assert(
    fc.property(script, (text) => {
      const { commands, isBroken } = read(text);
      expect(isBroken).toBe(false);
      const { rootNode } = parser.parse(text);
      // It gives up on some scripts that bash accepts.
      fc.pre(!rootNode.hasError);
      const theirs = rootNode.descendantsOfType("command").map((node) => {
        return `${node.childForFieldName("name").text} ${node.childrenForFieldName("argument").length}`;
      });
      const ours = commands.flatMap(({ words }) =>
        words[0] ? `${words[0]} ${words.length - 1}` : [],
      );
      expect(ours.sort()).toEqual(theirs.sort());
      compared += ours.length;
    }),
    seeded(1000),
  );
  expect(compared).toBeGreaterThan(5000);
});

test("any text is split into at least one step", () => {
  const anyText = fc.oneof(noise, noise, fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(anyText, fc.constantFrom("bash", "pwsh"), (text, tool) => {
      expect(splitCall(bash(text, { tool }), false).steps.length).toBeGreaterThan(0);
    }),
    seeded(20_000),
  );
});

test.each([
  [
    String.raw`a 'b c' "d\"e\f" g\ h $'\x69\152\n' $"k" l$`,
    [["a", "b c", 'd"e\\f', "g h", "ij\n", "k", "l$"]],
  ],
  ["a\\\nb \\\n c#d # e", [["ab", "c#d"]]],
  ["a `b \\`c\\``", [["c"], ["b", "`c`"], ["a", "`b \\`c\\``"]]],
  [
    'a "${x:-$(b)}" $((1 + $(c))) $((d) | e)',
    [["b"], ["c"], ["d"], ["e"], ["a", "${x:-$(b)}", "$((1 + $(c)))", "$((d) | e)"]],
  ],
  ['a "$\\\n(b)"', [["b"], ["a", "$\\\n(b)"]]],
  ["x=(1 $(a)) y[1]=2 b z=3", [["a"], ["b", "z=3"]]],
  ["[[ $(a) < b && c =~ (d|e) ]] && (( i++ )); ! f", [["a"], ["f"]]],
  ["for ((i = 0; i < 2; i++)) { a; }; until b; do c; done", [["a"], ["b"], ["c"]]],
  ["case $(a) in (b) c ;& d) ;; esac; function f { e; }", [["a"], ["c"], ["e"]]],
  ["a <<-X <<'Y'; b\n\t$(c)\n\tX\n$(d)\nY\ne", [["a"], ["b"], ["c"], ["e"]]],
  ["a <<X\nX\\\n\nb", [["a"], ["b"]]],
  ["time { a; } |& 2>x b {fd}>y", [["a"], ["b"]]],
  ["a $(case b in c) d ;; esac)", [["d"], ["a", "$(case b in c) d ;; esac)"]]],
])("reads %j", (text, commands) => {
  expect([wordsIn(text), read(text).isBroken]).toEqual([commands, false]);
});

test.each([
  "a 'b",
  'a "b',
  "a $(b",
  "a `b",
  "a )",
  "a &&",
  "a |",
  "; a",
  "if a; then b",
  "fi",
  "then a",
  "(a) b",
  "a >",
  "a\0b",
  "${ a; }",
])("cannot read %j", (text) => {
  expect(read(text).isBroken).toBe(true);
});
