import fc from "fast-check";

const of = fc.constantFrom;
const text = (strings, ...parts) =>
  fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));
const spaced = (item, minLength, maxLength) =>
  fc.array(item, { minLength, maxLength }).map((items) => items.join(" "));

const name = of("git", "rm", "ls", "cat", "echo", "curl", "cd", "/bin/rm", "Git", "sh");
const plain = of(
  "push",
  "-rf",
  "-r",
  "-f",
  "/",
  "a",
  "src/a.key",
  "../.env",
  "https://a.example/b",
  "x=1",
  "if",
  "done",
);
const quoted = of(
  "'a; b'",
  '"c | d"',
  "'$(e)'",
  "f\\;g",
  '"h \\"i\\""',
  "$'j\\n'",
  "$v",
  '"${v:-k}"',
  "$((1 + 2))",
);

/** Scripts from a grammar of bash. */
export const { script } = fc.letrec((tie) => {
  const inner = tie("script");
  const operand = fc.oneof(
    { maxDepth: 2, depthIdentifier: "script" },
    { arbitrary: plain, weight: 6 },
    { arbitrary: quoted, weight: 3 },
    {
      arbitrary: fc.oneof(text`$( ${inner} )`, text`"a $( ${inner} ) b"`, text`<( ${inner} )`),
      weight: 2,
    },
    { arbitrary: text`"\`${name} ${plain}\`"`, weight: 1 },
  );
  const simple = text`${of("", "", "", "CI=1 ", "X=1 ", "sudo ", "timeout 5 ")}${name} ${spaced(operand, 0, 3)}${of("", "", "", " > out/a", " 2>&1", " < .env")}`;
  const command = fc.oneof(
    { maxDepth: 2, depthIdentifier: "script" },
    { arbitrary: simple, weight: 10 },
    ...[
      text`( ${inner} )`,
      text`{ ${inner}; }`,
      text`if ${inner}; then ${inner}; else ${inner}; fi`,
      text`for v in ${spaced(operand, 1, 2)}; do ${inner}; done`,
      text`while ${inner}\ndo ${inner}\ndone`,
      text`case $v in a|b) ${inner} ;; *) ${inner} ;; esac`,
      text`fn() { ${inner}; }`,
      text`{ cat <<'END'\n$(rm a); b\nEND\n}`,
      text`{ cat <<END\nsay $(${name} ${plain}) it's\nEND\n}`,
      text`{ # no; way\n${simple}; }`,
    ].map((arbitrary) => ({ arbitrary, weight: 1 })),
  );
  const separator = of("; ", " && ", " || ", " | ", "\n", " & ", " &&\n");
  return {
    script: fc
      .tuple(command, fc.array(fc.tuple(separator, command), { maxLength: 2 }))
      .map((parts) => parts.flat(2).join("")),
  };
});

const SYNTAX = [
  ..."\n\t ;&|<>(){}[]'\"`$\\#=!*-a1",
  ..."$( (( )) ${ $' << <<- <<< if then fi for in do done case esac ;; [[ ]] function eval bash -c sudo @' '@ @\" <# #>".split(
    " ",
  ),
];

/** Shell punctuation in no order. */
export const noise = fc
  .array(of(...SYNTAX), { maxLength: 25, size: "max" })
  .map((parts) => parts.join(""));
