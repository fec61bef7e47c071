import { interned } from "../basics/interned";
import type { Env } from "../language/term";
import { FormulaError } from "../problems/formula-error";
import { unknownName } from "../problems/nearest-name";
import { showValue } from "../problems/problem";

/** Variables by name. */
export type Variables = Readonly<Record<string, number>>;

interface Wanted {
  readonly name: string;
  readonly slot: number;
  readonly position: number;
  optional: boolean;
}

/** The variables of a formula that stands alone: any name gets a slot, and the values come in an object. */
export class OpenVariables {
  size = 0;
  private readonly wanted: Wanted[] = [];
  private readonly byName = new Map<string, Wanted>();

  newSlot(): number {
    return this.size++;
  }

  variable(name: string, position: number, optional: boolean = false): number {
    let found = this.byName.get(name);
    if (!found) {
      found = { name: interned(name), slot: this.newSlot(), position, optional };
      this.byName.set(name, found);
      this.wanted.push(found);
    }
    found.optional &&= optional;
    return found.slot;
  }

  names(): string[] {
    return this.wanted.map(({ name }) => name);
  }

  /** Copies the values into their slots. An optional variable that is absent is NaN. */
  fill(env: Env, variables: Variables): void {
    for (const wanted of this.wanted) {
      const value = variables[wanted.name];
      env.values[wanted.slot] = value !== undefined && Number.isFinite(value) ? value : absent(wanted, variables);
    }
  }
}

function absent({ name, position, optional }: Wanted, variables: Variables): number {
  const given = Object.keys(variables).filter((key) => variables[key] !== undefined);
  if (given.includes(name)) {
    const message = `The variable ${name} is ${showValue(variables[name])}, which is not a finite number.`;
    throw new FormulaError("not-finite", message, position);
  }
  if (optional) return Number.NaN;
  throw new FormulaError("unknown-variable", unknownName("variable", name, given, "").message, position);
}
