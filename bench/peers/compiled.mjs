import { compile } from "../policyc.mjs";

export const name = "policyc, compiled";
export const hasAllDuties = true;

export async function build({ sources }) {
  const { code } = await compile(sources, { target: "js" });
  return { entry: code };
}
