// Turns programs/ and packs/ into modules of plain data, so that the library reads no file at run
// time. It needs the validators, which scripts/build-validators.mjs writes.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { program as validate } from "../dist/validators.js";

/** A name may stand once in each of these, and once among all the other styles. */
const SEPARATE_STYLES = ["powershell", "windows"];

function readPrograms(file) {
  let data;
  try {
    data = parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 });
  } catch (cause) {
    throw new Error(`${file}: ${cause.message}`, { cause });
  }
  if (validate(data)) return data.programs;
  const faults = validate.errors
    .filter(({ keyword }) => keyword !== "if")
    .map((error) => `${file}: ${error.instancePath} ${error.message}: ${shown(error)}`);
  throw new Error(faults.join("\n"));
}

function shown({ params, data }) {
  return JSON.stringify(params.additionalProperty ?? data).slice(0, 80);
}

/** The names that an entry takes for itself, each with its family of styles. */
function claims(names, { style }) {
  if (!SEPARATE_STYLES.includes(style)) return names.split(" ");
  return names.split(" ").map((name) => `${name.toLowerCase()} (${style})`);
}

function mergePrograms(files) {
  const table = {};
  const owners = new Map();
  for (const file of files) {
    for (const [names, usage] of Object.entries(readPrograms(file))) {
      for (const claim of claims(names, usage)) {
        if (owners.has(claim)) throw new Error(`${file}: ${claim} is also in ${owners.get(claim)}`);
        owners.set(claim, file);
      }
      if (Object.hasOwn(table, names)) {
        throw new Error(`${file}: another style has the key "${names}"; give one another name too`);
      }
      table[names] = usage;
    }
  }
  return table;
}

const files = readdirSync("programs")
  .filter((name) => name.endsWith(".yaml"))
  .sort()
  .map((name) => `programs/${name}`);
const table = JSON.stringify(mergePrograms(files));
writeFileSync("dist/programs.js", `export const PROGRAMS = ${table};\n`);

const packs = readdirSync("packs")
  .filter((name) => name.endsWith(".rules.yaml"))
  .sort()
  .map((name) => [name.replace(".rules.yaml", ""), readFileSync(`packs/${name}`, "utf8")]);
const texts = JSON.stringify(Object.fromEntries(packs));
writeFileSync("dist/packs.js", `export const PACKS = ${texts};\n`);
