import { isDeepStrictEqual } from "node:util";

/** A time means nothing unless the answers are right. */
export async function assertAgreement(name, decide, inputs, expected) {
  for (const [index, input] of inputs.entries()) {
    const answer = await decide(input);
    if (!isDeepStrictEqual(answer, expected[index])) {
      const [on, got, wanted] = [input, answer, expected[index]].map((value) =>
        JSON.stringify(value),
      );
      throw new Error(`${name} answers ${got} to ${on}, but the interpreter answers ${wanted}`);
    }
  }
}
