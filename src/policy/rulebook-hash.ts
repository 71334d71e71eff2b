import { createHash } from "node:crypto";
import { canonicalJson } from "../../templates/rulebook/hash.js";
import { once } from "./once.js";
import type { Rulebook } from "./rulebook.js";

/** A record's `policy_hash`. */
export const hashOfRulebook = once((rulebook: Rulebook): string =>
  createHash("sha256")
    .update(canonicalJson(rulebook.extension?.hashed ?? rulebook))
    .digest("hex"),
);
