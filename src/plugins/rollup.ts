import { plugin } from "./plugin.js";

export type { PluginOptions } from "./plugin.js";

const policyc: typeof plugin.rollup = plugin.rollup;
export default policyc;
