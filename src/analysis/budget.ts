/** Work is counted, not timed, so that a policy gets the same answers on every machine. */
const BUDGET = { question: 200_000, run: 4_000_000 } as const;

export class OutOfBudget extends Error {}

/** A unit is about one state of an automaton, one branch of a search, or one rule interpreted. */
export class Budget {
  #forQuestion = 0;

  constructor(private left: number = BUDGET.run) {}

  get isSpent(): boolean {
    return this.left <= 0;
  }

  startQuestion(): void {
    this.#forQuestion = BUDGET.question;
  }

  /** @throws OutOfBudget */
  spend(units = 1): void {
    this.left -= units;
    this.#forQuestion -= units;
    if (this.left < 0 || this.#forQuestion < 0) throw new OutOfBudget();
  }

  /** For work that is finished in any case. */
  note(units: number): void {
    this.left -= units;
  }
}
