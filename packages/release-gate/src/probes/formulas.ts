import { compileFormula, FormulaError, type Variables } from "@dice/formula/runtime";

/** One line a formula: its value to the last digit, or its error. */
export function run({ formulas, variables }: { formulas: string[]; variables: Variables }): string[] {
  return formulas.map((formula) => {
    try {
      const value = compileFormula(formula).evaluate(variables);
      return Object.is(value, -0) ? "-0" : String(value);
    } catch (error) {
      if (error instanceof FormulaError) return JSON.stringify([error.code, error.message]);
      throw error;
    }
  });
}
