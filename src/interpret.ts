import { interpretPolicy } from "./interpreter/interpreter.js";
import { loadPolicy } from "./load/load.js";
import type { PolicyModule } from "./policy/module.js";
import type { Options, Source } from "./policy/source.js";

/**
 * The functions that the compiled module would have, without compiling it.
 * @throws PolicyError with every error in the sources.
 */
export function interpret(sources: Source[], options: Options = {}): PolicyModule {
  return interpretPolicy(loadPolicy(sources, options).policy);
}
