/** Every node of a syntax tree that has the given kind, outermost first. */
export function nodesOfKind(tree, kind) {
  if (typeof tree !== "object") return [];
  const children = Object.entries(tree).filter(([key]) => key !== "elements");
  const inner = children.flatMap(([, child]) => nodesOfKind(child, kind));
  return tree.kind === kind ? [tree, ...inner] : inner;
}

export const isReadable = (tree) => nodesOfKind(tree, "unreadable").length === 0;

export const commandsOf = (tree) =>
  nodesOfKind(tree, "simple").map(({ words }) => words.map((word) => word.text));
