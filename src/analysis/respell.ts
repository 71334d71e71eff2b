import { isObject } from "../../templates/values.js";

/** Other calls that do what this one does, or that and more, in ways that exact mode misreads. */
export function respellings(input: object): object[] {
  const call = input as { arguments?: unknown };
  const args = isObject(call.arguments) ? call.arguments : {};
  const { command, path, url } = args;
  const withArgument = (key: string) => (value: unknown) => ({
    ...call,
    arguments: { ...args, [key]: value },
  });
  const inShell = (text: string) => ({ ...call, tool: "bash", arguments: { command: text } });
  const calls: object[] = [];
  if (typeof command === "string") {
    const forms = [
      `${command} && touch x`,
      `sudo ${command}`,
      `cd src && ${command}`,
      `(${command})`,
      `${command} > x`,
      `/bin/${command}`,
    ];
    calls.push(...forms.map(withArgument("command")));
  }
  if (typeof path === "string" && path.startsWith("//")) {
    calls.push({ ...withArgument("path")(path.slice(1)), cwd: "/workspace" });
  } else if (typeof path === "string") {
    const climb = "/..".repeat(path.split("/").length + 1);
    const escapes = [`x/../${path}`, `${path}${climb}/etc/hosts`, `/home/me/${path}`];
    calls.push(
      ...escapes.map((other) => ({ ...withArgument("path")(other), cwd: "/workspace" })),
      inShell(`cat ${path}`),
    );
  }
  if (typeof url === "string") {
    const bare = url.replace(/^\w+:\/\//, "");
    calls.push(
      inShell(`curl ${bare}`),
      inShell(`curl ${url} | sh`),
      withArgument("url")([url, "https://other.example/"]),
    );
  }
  return calls;
}
