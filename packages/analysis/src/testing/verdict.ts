/** A field that is not what a test expects. */
export interface Mismatch {
  readonly field: string;
  readonly expected: unknown;
  readonly actual: unknown;
}

/** How one test went. */
export interface Verdict {
  readonly name: string;
  readonly passed: boolean;
  readonly mismatches: readonly Mismatch[];
  /** Sentences that explain a failure, such as why the expected rule lost. */
  readonly reasons: readonly string[];
  /** The rules that its round matched, and the choices that it made. */
  readonly ruleIds: readonly string[];
  readonly choiceIds: readonly string[];
}

/** A failure as lines of text. */
export function explainVerdict({ mismatches, reasons }: Verdict): string[] {
  const show = (value: unknown): string => (value === false || value === undefined ? "none" : JSON.stringify(value));
  return [
    ...mismatches.map(({ field, expected, actual }) => `${field}: expected ${show(expected)}, got ${show(actual)}`),
    ...reasons,
  ];
}
