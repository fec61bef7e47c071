import type { RandomSource } from "@dice/random";
import type { Option } from "../model/explorer";
import { affordable, type Funds } from "../model/funds";
import type { Pick } from "../model/player";
import type { Branching } from "./step-table";

/** Who is asked about a position. */
export interface Decider {
  /** Undefined if no resource ever runs out. */
  funds(): Funds | undefined;
  pickAt(node: number, open: readonly Option[]): Pick;
}

/** The choice at one position. Its player is asked once for each set of options that they can pay for. */
export class Chooser implements Branching {
  /** Whether some option costs something. */
  readonly hasCost: boolean;
  private ofAll: Pick | undefined = undefined;
  private ofSome: Map<string, Pick> | undefined = undefined;

  constructor(
    private readonly decider: Decider,
    private readonly node: number,
    readonly options: readonly Option[],
  ) {
    this.hasCost = options.some(({ cost }) => cost > 0);
  }

  /** Gives an option's index, or −1 if none is open. */
  draw(random: RandomSource): number {
    const { decider, node, options } = this;
    const funds = this.hasCost ? decider.funds() : undefined;
    const limited = funds && affordable(options, funds);
    const open = limited?.open ?? options;
    if (open.length === 0) return -1;
    if (!limited || open.length === options.length) {
      this.ofAll ??= decider.pickAt(node, options);
      return this.ofAll(random).index;
    }
    this.ofSome ??= new Map();
    const pick = this.ofSome.get(limited.key) ?? decider.pickAt(node, open);
    this.ofSome.set(limited.key, pick);
    return pick(random).index;
  }
}
