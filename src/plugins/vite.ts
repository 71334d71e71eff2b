import { plugin } from "./plugin.js";

export type { PluginOptions } from "./plugin.js";

const policyc: typeof plugin.vite = plugin.vite;
export default policyc;
