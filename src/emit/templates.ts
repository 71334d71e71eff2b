import { Node, Project, SyntaxKind, type Identifier, type SourceFile } from "ts-morph";
import { packagePath } from "../package-path.js";

/** One top-level declaration of `templates/`. Names are unique across the folder. */
export interface Helper {
  name: string;
  kind: "type" | "constant" | "function";
  comment: string;
  /** Without `export`. */
  text: string;
  /** The helpers that it refers to. */
  needs: string[];
}

export type Helpers = ReadonlyMap<string, Helper>;

let helpers: Helpers | undefined;

/** The templates are part of the package, so one reading serves every compile. */
export function readTemplates(): Helpers {
  if (helpers) return helpers;
  const project = new Project({ skipLoadingLibFiles: true });
  const folder = project.addDirectoryAtPath(packagePath("templates"), { recursive: true });
  const files = [folder, ...folder.getDescendantDirectories()]
    .flatMap((directory) => project.getFileSystem().readDirSync(directory.getPath()))
    .filter((entry) => entry.isFile && entry.name.endsWith(".ts"))
    .map((entry) => entry.name)
    .sort()
    .map((path) => project.addSourceFileAtPath(path));
  const found = files.flatMap(helpersIn);
  helpers = new Map(found.map((helper) => [helper.name, helper]));
  const twice = found.find((helper) => helpers?.get(helper.name) !== helper);
  if (twice) throw new Error(`Two templates declare ${twice.name}`);
  return helpers;
}

function helpersIn(file: SourceFile): Helper[] {
  const statements = file.getChildSyntaxListOrThrow().getChildren();
  const declarations = statements.filter(
    (node) => !node.isKind(SyntaxKind.ImportDeclaration) && !Node.isCommentNode(node),
  );
  const imports = file.getImportDeclarations().flatMap((node) => node.getNamedImports());
  const visible = new Set([...declarations.map(nameOf), ...imports.map((node) => node.getName())]);
  return declarations.map((node) => {
    const used = node.getDescendantsOfKind(SyntaxKind.Identifier).filter(isReference);
    const docs = Node.isJSDocable(node) ? node.getJsDocs() : [];
    return {
      name: nameOf(node),
      kind: kindOf(node),
      comment: docs.map((doc) => `${doc.getText()}\n`).join(""),
      text: node.getText().replace(/^export /, ""),
      needs: [...new Set(used.map((name) => name.getText()))].filter((name) => visible.has(name)),
    };
  });
}

function nameOf(node: Node): string {
  const named = Node.isVariableStatement(node) ? node.getDeclarations()[0] : node;
  if (named && Node.hasName(named)) return named.getName();
  throw new Error(`A template declares something without a name: ${node.getText()}`);
}

function kindOf(node: Node): Helper["kind"] {
  if (Node.isFunctionDeclaration(node)) return "function";
  return Node.isVariableStatement(node) || Node.isClassDeclaration(node) ? "constant" : "type";
}

/** Not the `name` of `object.name`, `{ name: value }` or a declaration. */
function isReference(identifier: Identifier): boolean {
  const parent = identifier.getParent();
  const isName = Node.hasName(parent) && parent.getNameNode() === identifier;
  return !isName || Node.isShorthandPropertyAssignment(parent);
}

/** The helpers that `words` name and all that those need, in the order of the templates. */
export function link(all: Helpers, words: Iterable<string>): Helper[] {
  const wanted = reachedFrom(all, words);
  const ordered = new Set<Helper>();
  const add = (helper: Helper) => {
    // A constant cannot be used before its line, as a function can.
    const earlier = helper.kind === "constant" ? reachedFrom(all, helper.needs) : [];
    for (const other of earlier) if (other.kind === "constant" && other !== helper) add(other);
    ordered.add(helper);
  };
  for (const helper of all.values()) if (wanted.has(helper)) add(helper);
  return [...ordered];
}

function reachedFrom(all: Helpers, words: Iterable<string>): Set<Helper> {
  const names = new Set(words);
  for (const name of names) for (const need of all.get(name)?.needs ?? []) names.add(need);
  return new Set([...names].flatMap((name) => all.get(name) ?? []));
}
