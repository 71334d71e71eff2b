import { plugin } from "./plugin.js";

export type { PluginOptions } from "./plugin.js";

const policyc: typeof plugin.esbuild = plugin.esbuild;
export default policyc;
