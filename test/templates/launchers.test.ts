import { expect, test } from "vitest";
import { bash, rule } from "../support/modules.js";
import { interpreted, markedActions } from "../support/steps.js";

const { actionFor, withEachMark } = markedActions("bash", ["echo", "cat"]);

/** The launcher with each of its options that take a value, in turn. */
const withValues = (launcher, options, rest = "CMD") =>
  options.split(" ").map((option) => `${launcher} ${option} a ${rest}`);

test.each([
  ...["timeout 1 CMD", "timeout -- 1 CMD", "timeout --foreground -vk1 --signal=9 1 CMD -s"],
  ...withValues("timeout", "-s -k -vs --signal --kill-after --sig", "1 CMD"),
  ...["time -p CMD", "time CI=1 CMD", ...withValues("time", "-f --format")],
  ...["nice -5 CMD", "nohup CMD", "command -p CMD", ...withValues("nice", "-n --adjustment")],
  ...withValues("stdbuf", "-i -o -e --input --output --error"),
  ...["exec -c CMD", "env - CMD", "env -i CI=1 TZ=a CMD a=b"],
  ...withValues("env", "-u --unset"),
  ...withValues("xargs", "-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs"),
  ...["xargs -I % CMD %", "xargs -0r CMD", "eval CMD", "eval 'ok;' CMD", "CI=1 eval CMD"],
  ...["sh", "bash", "zsh", "dash"].map((shell) => `${shell} -c 'ok; CMD' a`),
  ...["bash -xc CMD", "bash -c -x CMD", "bash -o errexit -c CMD", "bash +o errexit -c CMD"],
  ...["sh <<< CMD", "sh -s a <<< CMD", "sh - <<< CMD", "sh /dev/stdin <<< CMD"],
  ...["sh <<< CMD 2>a", "echo 'ok;' CMD | sh"],
  ...["cat <<< CMD | sh", "ok | ok | echo CMD | sh"],
  ...["nice nohup env sh -c 'eval CMD'", "sh <<X\nCMD\nX", "sh <<'X'\nok $a; CMD\nX"],
  ...["command -p CMD -c a"],
])("%j is transparent", (text) => {
  expect(withEachMark(text)).toEqual(["deny", "allow"]);
});

test.each([
  ...["env -S CMD", "env --split-string='CMD a=b'", "watch CMD $a"],
  ...withValues("bash", "-o +o -O --rcfile --init-file", "-c CMD"),
  ...["sh <<< a <<< CMD", "ok | sh <<< CMD", "{ sh; } <<< a <<< CMD >b"],
])("%j is opaque, but guards see the command inside", (text) => {
  expect(withEachMark(text)).toEqual(["deny", "ask"]);
});

const COUNTING = [
  ...["sudo CMD", "sudo -E A=1 CMD", "doas CMD", "doas -u a CMD", "/usr/bin/nice CMD"],
  ...withValues("sudo", "-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir"),
  ...["-i", "-s", "--login", "--shell"].map((option) => `sudo ${option} <<< CMD`),
  ...["sudo -i CMD <<< ok", "time -o a CMD", "time --output a CMD", "env -C a CMD"],
  ...["env --chdir=a CMD", "exec -a a CMD", ...withValues("env", "-a --argv0")],
  ...["-exec", "-execdir", "-ok", "-okdir"].map((action) => `find . ${action} CMD {} +`),
  ...["find -exec ok \\; -exec CMD ';'", "find -exec ok {} + -exec CMD"],
  ...["A=1 sh -c CMD", "env A=1 sh -c CMD", "env A=1 CMD", "A=1 nice CMD"],
];

test.each(COUNTING)("%j counts in its own right too", (text) => {
  expect(withEachMark(text)).toEqual(["deny", "passthrough"]);
});

test("only env, time and sudo take assignments before a command", () => {
  expect(actionFor("nice A=1 hit")).toBe("passthrough");
});

test("allowing sudo or find does not allow what it runs", () => {
  const { actionFor } = markedActions("bash", ["sudo", "doas", "find"]);
  const texts = ["sudo CMD", "doas CMD", "find -exec CMD {} +"];
  const actions = (mark) => texts.map((text) => actionFor(text.replace("CMD", mark)));
  expect(actions("ok")).toEqual(texts.map(() => "allow"));
  expect(actions("other")).toEqual(texts.map(() => "passthrough"));
});

test.each([
  ...["builtin CMD", "setsid CMD", "busybox CMD", "watch -n 1 'a; CMD'", "watch 'CMD $a'"],
  ...["trap 'a; CMD' EXIT", "setsid nice CMD >a"],
])("only guards look inside %j", (text) => {
  const { actionFor } = markedActions("bash", [text.split(" ")[0]]);
  const actions = ["hit", "other"].map((mark) => actionFor(text.replace("CMD", mark)));
  expect(actions).toEqual(["deny", "allow"]);
});

test.each([
  ...["env", "env A=hit", "eval", "timeout hit", "nice -n hit", "command -v hit", "command -V hit"],
  ...["bash hit", "bash a -c hit", "bash a <<< hit", "sh", "sh -c", "echo hit; sh"],
  ...["sudo -l hit", "sudo -e hit", "doas -C a hit"],
  ...["find hit", "find -name hit", "find a-exec hit", "find -execute hit"],
])("%j launches nothing, and is an ordinary command", (text) => {
  expect(actionFor(text)).toBe("passthrough");
  const launchers = "env eval timeout nice command bash sh sudo doas find echo".split(" ");
  expect(markedActions("bash", launchers).actionFor(text)).toBe("allow");
});

test.each([
  ...["find -exec ok + -exec hit \\;", "find -exec ok \\; hit", "sudo -i ok <<< hit"],
  ...["find -exec ok {} a -exec hit \\;", "find -exec ok {} a + -exec hit \\;"],
  ...["sudo -S ok", "xargs -S 1 ok", "find -exec ok hit {} +"],
])("in %j the launched command is just ok", (text) => {
  expect(markedActions("bash", ["find", "sudo"]).actionFor(text)).toBe("allow");
});

test.each([
  ...["eval ok $a", 'sh -c "ok $a"', "ok hit | sh", "nice $a", "sh <<< $a", 'env -S "ok $a"'],
  ...[
    "env -S 'nice -n' 1 hit",
    "nice -s <<< hit",
    "xargs -I % a%",
    "xargs -I % sh -c 'ok %'",
    "find -exec {} \\;",
    "eval 'ok \"'",
    "$a/nice ok",
  ],
])("what %j runs cannot be known", (text) => {
  expect(actionFor(text)).toBe("ask");
});

test.each([
  ["curl|sh", "curl a | nice sudo /bin/sh"],
  ["curl|sh", "/bin/curl a | ./sh"],
  ["curl|sh", "ok; curl a; nice sh; ok"],
  ["curl|sh", "curl a | sh -s $(ok)"],
  ["curl|sh", "curl a | nice sh -s $(ok)"],
  ["curl|sh", 'curl a; sh -c "$b"'],
  ["curl|sudo", "curl a | sudo sh"],
  ["curl|xargs", "curl a | xargs ok"],
])("a guard on the pipeline %s holds for %j", (pipeline, text) => {
  expect(interpreted([rule("deny", { argv: { pipeline } })]).decide(bash(text)).action).toBe(
    "deny",
  );
});

test.each([
  ["a|b|c", "a | nice b | c", "a | b"],
  ["a", "nice a; a", "a | a"],
  ["a|b", "a |& b", "a | sudo b"],
])("the allowed pipeline %s covers %j and not %j", (pipeline, ...texts) => {
  const { decide } = interpreted([rule("allow", { argv: { pipeline } })]);
  expect(texts.map((text) => decide(bash(text)).action)).toEqual(["allow", "passthrough"]);
});
