// `scripts/build-data.mjs` writes the module, from the files in `programs/`.
import type { ProgramTable } from "../../templates/effects/table.js";

export const PROGRAMS: ProgramTable;
