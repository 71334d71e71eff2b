import { describe } from "vitest";
import { rule } from "../support/modules.js";
import { decides } from "./policies.js";

describe("PowerShell", () => {
  const rules = [
    rule("deny", { argv: { command: "Remove-Item", args: "-Recurse" } }),
    rule("deny", { argv: { command: ["rm", "git"], args: "-rf" } }),
    rule("deny", { paths: "vault/**" }),
    rule("allow", { params: { command: ["Get-*", "Where-Object *", "git status*", "rm *"] } }),
  ];
  decides(
    rules,
    {
      deny: [
        "REMOVE-ITEM a -RECURSE",
        "Remove`-Item -Recurse a",
        'Get-Item "a $(Remove-Item -Recurse b)"',
        "if (Get-Item a) { Remove-Item -Recurse a } else { Get-Item b }",
        "$a = Remove-Item -Recurse b",
        "& 'Remove-Item' -Recurse a",
        "iex 'Remove-Item -Recurse a'",
        "rm -r -f a",
        "Get-Content Vault\\key",
        "Get-Content a,vault/b",
        "Get-Content -Path:vault/b",
        "Push-Location a; Get-Content ..\\vault\\b",
        "[string]$script:a = Remove-Item -Recurse b",
        "$a.b, $c += Remove-Item -Recurse d",
        "$a[(1)] = Remove-Item -Recurse b",
        "Get-Item ‘a’; RM -RF b",
      ],
      ask: ["& $tool a", "[IO.File]::Delete('a')", "(Get-Item a).Delete()", "Get-Item 'a"],
      allow: [
        "Get-Item C:\\; git status 2>$null # ; New-Item",
        "Get-Item 'a''; New-Item b'",
        "Get-Item | Where-Object { $_.Length -gt 5 }",
        "foreach ($f in Get-ChildItem) { Get-Item $f }",
        "Get-Item `\n a",
        "get-item a",
        "Get-Item a; git status -r -f",
        "$s = 'a.b(c)'; Get-Item $s",
        '"$($f.Name):$($f.Line)"; git status',
        "$env:CI = '1'; git status",
      ],
      passthrough: [
        "$env:Path = 'a'; git status",
        "git status; .venv\\Scripts\\python.exe a",
        "Get-Item a > b",
        "Get-Item (New-Item a)",
      ],
    },
    "pwsh",
  );
});

describe.each([{ tools: "pwsh" }, {}])("a guard with %j also matches as written", (tools) => {
  const cases = { deny: ["a B", "a 1"], passthrough: ["a b"] };
  const guard = (pattern) => [rule("deny", { ...tools, argv: { args: pattern } })];
  decides(guard("[!a-z]"), cases, "pwsh");
  decides(guard("^[^a-z]$"), cases, "pwsh", { patternMode: "regex" });
});
