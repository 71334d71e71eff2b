import { plugin } from "./plugin.js";

export type { PluginOptions } from "./plugin.js";

const policyc: typeof plugin.webpack = plugin.webpack;
export default policyc;
