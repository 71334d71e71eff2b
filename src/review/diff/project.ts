import { counted } from "../../diagnostics/wording.js";
import type { Loaded } from "../../load/load.js";
import { grouped } from "./groups.js";
import { impactOf, type Impact } from "./impact.js";
import type { Replay } from "./replay.js";
import {
  replayItems,
  SECTION_TITLES,
  summarise,
  unknownWords,
  type Item,
  type Summary,
} from "./summary.js";
import type { DiffResult, Side } from "./types.js";

/** What became of one policy of a config. */
export interface PolicyReport {
  files: string[];
  status: "added" | "removed" | "edited" | "unchanged";
  impact: Impact;
  diff?: DiffResult & { replay?: Replay };
  /** For an edited policy, the cases that the config lists. */
  cases?: CasesReplay;
  /** Why there is no `diff`, where one was due, or what has changed beside the rules. */
  problems?: string[];
}

export type CasesReplay = { path: string } & (Replay | { problem: string });

export interface PolicyReview {
  report: PolicyReport;
  summary?: Summary;
}

const IMPACTS: Record<Impact, string> = {
  invalid: "invalid",
  loosens: "loosening",
  unknown: "left unknown",
  different: "different without loosening",
  equivalent: "deciding as before",
};

const CASES_TITLE = "Cases";

/** The review of a policy whose two sides have been compared. A case that changes is a change like any other. */
export function reviewOf(
  report: Omit<PolicyReport, "impact"> & Required<Pick<PolicyReport, "diff">>,
  sides: Record<Side, Loaded>,
): PolicyReview {
  const { diff, cases } = report;
  const summary = summarise(diff, sides);
  const changes = [...diff.changes, ...(cases && "changes" in cases ? cases.changes : [])];
  if (cases) summary.sections.push({ title: CASES_TITLE, items: casesItems(cases, sides) });
  return { report: { ...report, impact: impactOf({ ...diff, changes }) }, summary };
}

function casesItems(cases: CasesReplay, sides: Record<Side, Loaded>): Item[] {
  if ("problem" in cases)
    return [{ title: `${cases.path} was not replayed`, details: [["why", cases.problem]] }];
  const [, ...changes] = replayItems(cases, sides);
  return [{ title: `${cases.path}: ${changedWords([cases])}`, details: [] }, ...changes];
}

function changedWords(replays: Replay[]): string {
  const sumOf = (key: "changed" | "total") => replays.reduce((sum, one) => sum + one[key], 0);
  return `${sumOf("changed").toLocaleString("en")} of ${counted(sumOf("total"), "case")} decided differently`;
}

/** One summary for all policies, in which the sections of one title are joined. */
export function summariseProject(reviews: PolicyReview[]): Summary {
  const nameOf = ({ files }: PolicyReport) => files.join(", ");
  const touched = Object.keys(IMPACTS).flatMap((impact) =>
    reviews.filter(
      ({ report }) =>
        report.impact === impact && (report.status !== "unchanged" || report.problems),
    ),
  );
  const overview = touched.map(({ report, summary }) => ({
    title: `${nameOf(report)} (${report.status})`,
    details: [...(summary ? [summary.headline] : []), ...(report.problems ?? [])].map(
      (text): [string, string] => [report.impact === "invalid" ? "error" : "result", text],
    ),
  }));
  const parts = touched.flatMap(({ report, summary }) =>
    (summary?.sections ?? []).map(({ title, items }) => ({
      title,
      items: items.map((item) =>
        touched.length > 1
          ? { ...item, details: [["policy", nameOf(report)] as [string, string], ...item.details] }
          : item,
      ),
    })),
  );
  const order = [...Object.values(SECTION_TITLES), CASES_TITLE];
  const sections = grouped(parts, ({ title }) => title)
    .map((group) => ({ title: group[0].title, items: group.flatMap(({ items }) => items) }))
    .sort((a, b) => order.indexOf(a.title) - order.indexOf(b.title));
  return {
    headline: headlineOf(reviews),
    sections: overview.length > 0 ? [{ title: "Policies", items: overview }, ...sections] : [],
  };
}

function headlineOf(reviews: PolicyReview[]): string {
  const counts = Object.entries(IMPACTS).flatMap(([impact, words]) => {
    const { length } = reviews.filter(({ report }) => report.impact === impact);
    return length > 0 ? `${length} ${words}` : [];
  });
  const unknown = reviews.flatMap(({ report: { diff } }) => [
    ...(diff?.unknown ?? []),
    ...(diff?.connections?.unknown ?? []),
  ]);
  const replays = reviews.flatMap(({ report: { cases } }) =>
    cases && "total" in cases ? cases : [],
  );
  return [
    `${reviews.length} ${reviews.length === 1 ? "policy" : "policies"}: ${counts.join(", ")}`,
    ...(replays.length > 0 ? [changedWords(replays)] : []),
    ...(unknown.length > 0 ? [unknownWords(unknown)] : []),
  ].join("; ");
}
