// `scripts/build-data.mjs` writes the module, from the files in `packs/`.

/** The text of each built-in pack's rule file, by the pack's name. */
export const PACKS: Readonly<Record<string, string>>;
