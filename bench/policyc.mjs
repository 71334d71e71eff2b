// The one place that knows where the build is.
export { compile, interpret } from "../dist/src/index.js";
