import { compile } from "../policyc.mjs";

export const name = "policyc, compiled";
export const hasAllDuties = true;

export async function build({ source }) {
  const { code } = await compile([source], { target: "js" });
  return { entry: code };
}
