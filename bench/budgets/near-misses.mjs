// Policies, and long calls that keep almost matching them: the worst case for a matcher that backtracks.
import { repeat } from "../workloads/random.mjs";

/** Six rules. `tag` makes further sets differ from the first, while staying as near to the calls. */
const matches = (tag) => [
  { tools: "bash", params: { command: `*git push*--force${tag}*` } },
  { tools: "bash", argv: { command: "git", args: ["push", `--delete${tag}`] } },
  { tools: "bash", argv: { pipeline: `*git|*git|*sh${tag}`, anyArg: "--*=*" } },
  { paths: `**/src/**/test/**/*.*.snap${tag}` },
  { network: { domains: [`blocked${tag}.example`, `*.cdn.*.edge${tag}.*.example`] } },
  { params: { options: `*unsafe${tag}*` } },
];

export function policy(sets) {
  const rules = repeat(sets, (index) => matches(index === 0 ? "" : String(index)))
    .flat()
    .map((match, index) => ({ match, action: "deny", reason: `Rule ${index}` }));
  return {
    count: rules.length,
    source: { path: "scaling.rules.json", text: JSON.stringify({ rules }) },
  };
}

const fill = (piece, size) => piece.repeat(Math.round(size / piece.length));
const bash = (command) => ({ tool: "bash", arguments: { command } });
const fetchCall = (url) => ({ tool: "web_fetch", arguments: { url } });

// Several hold all of a pattern's words in the wrong order, so that a search for one cannot settle it.
export const NEAR_MISSES = {
  "command under a glob": (size) => bash(`echo --force ${fill("git push --forc ", size)}`),
  "command under argv rules": (size) =>
    bash(`sh --deleted | ${fill("git push '--delet' --a=b | ", size)}git`),
  "path under a many-star glob": (size) => ({
    tool: "read",
    arguments: { path: `${fill("src/test/a.b.snap/", size)}a.snap` },
  }),
  "URL with a long host": (size) =>
    fetchCall(`https://a.edge.${fill("cdn.edg.", size)}unblocked.example/`),
  "URL with one long label": (size) => fetchCall(`https://${fill("a", size)}!`),
  "URL with a long path": (size) =>
    fetchCall(`https://unblocked.example/${fill("blocked.example/", size)}`),
  "wide arguments object": (size) => ({
    tool: "bash",
    // Each entry is about 32 bytes of JSON.
    arguments: Object.fromEntries(
      repeat(size / 32, (index) => [`key${String(index).padStart(6, "0")}`, { path: "src/a.sna" }]),
    ),
  }),
};
