import { pathText, type Problem, type ValuePath } from "../diagnostics/problem.js";

export interface Answer {
  status: number;
  body: object;
}

export function refused(
  status: number,
  error: string,
  problems: Pick<Problem, "at" | "message">[],
  base: ValuePath = [],
): Answer {
  const errors = problems.map(({ at, message }) => ({
    field: pathText([...base, ...at]),
    message,
  }));
  return { status, body: { error, errors } };
}
