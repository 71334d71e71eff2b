/** A condition in the table of rules: the name of a test, then its texts and its inner tests. */
export type WrittenTest = readonly [name: string, ...operands: (string | WrittenTest)[]];

/**
 * A shape, and then its operands. Rules that differ only in their patterns share one shape, which
 * stays in the processor's cache, so that trying a rule reads little more than its patterns.
 */
export type Test = readonly [Shape, ...unknown[]];
type Shape = (subject: never, test: Test) => boolean;

/** A check, which is the same for every use of its name, and what it compares a subject with. */
export type LeafTest<Subject, Operand> = [(subject: Subject, operand: Operand) => boolean, Operand];
export type LeafBuilder = (texts: string[], inner: Test[]) => readonly [LeafCheck, unknown];
type LeafCheck = (subject: never, operand: never) => boolean;

/** Puts an inner shape to a fact of the subject. */
export interface FactBuilder {
  readonly around: (key: string, inner: Shape) => Shape;
}

export type TestMaker = (written: WrittenTest) => Test;

export function passes(subject: unknown, test: Test): boolean {
  return test[0](subject as never, test);
}

export function testMaker(
  builders: Readonly<Record<string, LeafBuilder | FactBuilder>>,
): TestMaker {
  const leaves = new Map<string, ReturnType<LeafBuilder>>();
  const shapes = new Map<string, Shape>();

  /** Adds the test's operands to a list, and returns the name of its shape in `shapes`. */
  function shapeOf(written: WrittenTest, operands: unknown[]): string {
    const [name, ...parts] = written;
    const texts = parts.filter((part) => typeof part === "string");
    const inner = parts.filter((part) => typeof part !== "string");
    const builder = builders[name];
    if (typeof builder === "function") {
      const [check, operand] = kept(leaves, JSON.stringify(written), () =>
        builder(texts, inner.map(make)),
      );
      const at = operands.push(operand);
      const identity = [name, at].join(" ");
      kept(shapes, identity, () => leafShape(check, at));
      return identity;
    }
    const names = inner.map((part) => shapeOf(part, operands));
    const identity = `${name} ${JSON.stringify(texts)} (${names.join()})`;
    kept(shapes, identity, () => {
      const within = names.map((each) => shapes.get(each) as Shape);
      return builder?.around(texts[0] ?? "", within[0] ?? Boolean) ?? joinedShape(name, within);
    });
    return identity;
  }

  function make(written: WrittenTest): Test {
    const operands: unknown[] = [];
    const shape: unknown = shapes.get(shapeOf(written, operands));
    return [shape].concat(operands) as unknown as Test;
  }
  return make;
}

function kept<T>(built: Map<string, T>, identity: string, build: () => T): T {
  if (!built.has(identity)) built.set(identity, build());
  return built.get(identity) as T;
}

function leafShape(check: LeafCheck, at: number): Shape {
  return (subject, test) => check(subject, test[at] as never);
}

/** `all` ends at the first shape that fails, and `any` at the first that passes. */
function joinedShape(name: string, shapes: Shape[]): Shape {
  const [first, second, third] = shapes;
  const ending = name === "any";
  if (first && name === "not") return (subject, test) => !first(subject, test);
  if (first && second && !third) {
    return (subject, test) => (first(subject, test) === ending ? ending : second(subject, test));
  }
  return (subject, test) => {
    for (const shape of shapes) if (shape(subject, test) === ending) return ending;
    return !ending;
  };
}

/** For a fact that has one value. */
export function valueTest(read: (subject: never, key: string) => unknown): FactBuilder {
  return { around: (key, inner) => (subject, test) => inner(read(subject, key) as never, test) };
}

/** For a fact that has a list of values, of which one must pass. */
export function listTest(read: (subject: never, key: string) => readonly unknown[]): FactBuilder {
  return {
    around: (key, inner) => (subject, test) => {
      for (const value of read(subject, key)) if (inner(value as never, test)) return true;
      return false;
    },
  };
}
