// The one place that knows where the build is.
export { check, compile, diff, interpret } from "../dist/src/index.js";

/** The library reads its schemas at run time, so a bundle of it needs them too. */
export const schemaUrl = (name) => new URL(`../schemas/${name}.schema.json`, import.meta.url);
