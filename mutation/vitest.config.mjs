import { PART } from "./parts.mjs";

export default { test: { root: process.cwd(), include: PART.tests } };
