// The fields of a rulebook's inputs, for whoever must make values of texts.
import { leavesIn, type FieldType, type Leaf, type Rulebook } from "./rulebook.js";
import { pathsIn, typeAt, typeOfConstant, unionOf, type ValueType } from "./value-type.js";

const TEXT: ValueType = { kind: "string" };

/** By dotted path. One with no declared type has those that the rules compare it with, or else is a text. */
export function inputFieldsOf({
  extension,
  input_schema,
  rules,
}: Rulebook): Map<string, ValueType> {
  if (extension) {
    const { inputs } = extension;
    return new Map(pathsIn(inputs).map((path) => [path, typeAt(inputs, path) ?? TEXT]));
  }
  const declared = new Map(Object.entries(input_schema?.properties ?? {}));
  const leaves = rules.flatMap(({ condition }) => leavesIn(condition));
  const names = [
    ...(input_schema?.required ?? []),
    ...declared.keys(),
    ...leaves.map(({ field }) => field),
  ];
  return new Map(
    names.map((name) => {
      const type = declared.get(name)?.type;
      return [
        name,
        type ? typeNamed(type) : comparedType(leaves.filter(({ field }) => field === name)),
      ];
    }),
  );
}

function typeNamed(type: FieldType): ValueType {
  if (type === "array") return typeOfConstant([]);
  return type === "object" ? typeOfConstant({}) : { kind: type };
}

/** A test for `null` alone says nothing of the other values. */
function comparedType(leaves: Leaf[]): ValueType {
  const types = leaves.flatMap(({ operator, value }) => {
    if (value === undefined || operator.endsWith("exists")) return [];
    if (!operator.endsWith("contains")) return [value].flat().map(typeOfConstant);
    return [typeNamed("array"), ...(typeof value === "string" ? [TEXT] : [])];
  });
  return unionOf(types.every(({ kind }) => kind === "null") ? [...types, TEXT] : types);
}
