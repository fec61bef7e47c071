import { tooLarge } from "../../basics/analysis-error";
import { toNumber } from "../../math/fraction";
import { Interner } from "../../math/interner";
import { ExhaustiveEnumerator } from "../../model/enumerator";
import { eachPick, effortOf } from "../../model/explore";
import { type Option, VOID } from "../../model/explorer";
import { affordable, costIndexOf } from "../../model/funds";
import { amountOf, NOTHING, spentOf, type TransitionLabel } from "../../model/labels";
import type { PlayedSession } from "./terms";

/** A position, with what has changed on the way to it: the balance of each resource that has one, and then each total that the goal reads. */
export interface Arrival {
  readonly node: number;
  readonly changes: readonly number[];
  chance: number;
}

/** What the player's pick at one position, among the options that they can pay for, comes to. */
interface StepEnds {
  readonly arrivals: readonly Arrival[];
  /** By label: its chance. */
  readonly labels: ReadonlyMap<number, number>;
}

export interface RoundEnds {
  readonly ends: readonly Arrival[];
  /** By resource: with a balance of this much or more, no choice of the round is closed for the lack of it. */
  readonly needs: readonly number[];
  /** The mean number of times that the round plays each step. */
  readonly visits: ReadonlyMap<StepEnds, number>;
  /** The mean number of such rounds in the session so far. Whoever sends players through it adds to this. */
  played: number;
}

export type Endings = Pick<RoundEndings, "from" | "labelCounts">;

/** Steps played or followed, over the whole session. */
const MAX_WORK = 1_500_000;

/** Players who are still in a loop are dropped when there are fewer than this. */
const NEGLIGIBLE = 1e-17;

function refuse(): never {
  tooLarge("the session's rounds go in too many ways", MAX_WORK);
}

/** Adds up arrivals that are the same but for their chances. */
class Arrivals {
  readonly list: Arrival[] = [];
  private readonly keys = new Interner();

  add(node: number, changes: readonly number[], chance: number): void {
    this.keys.add(node);
    for (const change of changes) this.keys.add(change);
    const same = this.list[this.keys.intern()];
    if (same) same.chance += chance;
    else this.list.push({ node, changes, chance });
  }
}

/** The ways in which a round can end, from each opening that a session comes to. */
export class RoundEndings {
  private readonly enumerator: ExhaustiveEnumerator;
  private readonly known = new Map<string, RoundEnds>();
  /** By position: its options, and by which of them can be paid for, what its step comes to. */
  private readonly options: (readonly Option[])[] = [];
  private readonly steps: Record<string, StepEnds>[] = [];
  private work = 0;

  constructor(private readonly session: PlayedSession) {
    this.enumerator = new ExhaustiveEnumerator(session.explorer.game, session.explorer.machine);
  }

  /** For a player with these balances, of which any may be infinite. */
  from(opening: number, balances: readonly number[]): RoundEnds {
    const key = `${opening} ${balances}`;
    const ends = this.known.get(key) ?? this.follow(opening, balances);
    this.known.set(key, ends);
    return ends;
  }

  /** Each kind of step, with the mean number of times that the rounds which were `played` have it. */
  labelCounts(): [TransitionLabel, number][] {
    const { list } = this.session.explorer.machine.labels;
    const counts = new Float64Array(list.length);
    for (const { visits, played } of this.known.values())
      for (const [{ labels }, times] of played > 0 ? visits : [])
        for (const [label, chance] of labels) counts[label] = (counts[label] ?? 0) + played * times * chance;
    return list.map((step, label) => [step, counts[label] ?? 0]);
  }

  private follow(opening: number, balances: readonly number[]): RoundEnds {
    const {
      explorer,
      goal,
      funds: { resources },
    } = this.session;
    const ends = new Arrivals();
    const needs = resources.map(() => 0);
    const visits = new Map<StepEnds, number>();
    let wave: readonly Arrival[] = [
      { node: opening, changes: [...resources, ...(goal?.resources ?? [])].map(() => 0), chance: 1 },
    ];
    while (wave.reduce((sum, { chance }) => sum + chance, 0) > NEGLIGIBLE) {
      const next = new Arrivals();
      for (const { node, changes, chance } of wave) {
        const options = this.optionsAt(node);
        for (const option of options) {
          const index = costIndexOf(option, resources);
          if (index >= 0) needs[index] = Math.max(needs[index] ?? 0, option.cost - (changes[index] ?? 0));
        }
        const step = this.stepAt(
          node,
          options,
          balances.map((held, index) => held + (changes[index] ?? 0)),
        );
        visits.set(step, (visits.get(step) ?? 0) + chance);
        for (const arrival of step.arrivals) {
          const sums = changes.map((change, index) => change + (arrival.changes[index] ?? 0));
          (explorer.isOpening(arrival.node) ? ends : next).add(arrival.node, sums, chance * arrival.chance);
        }
        this.work += 1 + step.arrivals.length / 4;
        if (this.work > MAX_WORK * this.session.effort) refuse();
      }
      wave = next.list;
    }
    return { ends: ends.list, needs, visits, played: 0 };
  }

  private optionsAt(node: number): readonly Option[] {
    const { explorer } = this.session;
    const known = this.options[node];
    if (known) return known;
    explorer.enter(node);
    this.options[node] = explorer.optionsHere();
    this.work += 20;
    // A failure voids the steps before it, which only a simulation follows.
    return explorer.machine.failure ? refuse() : this.options[node];
  }

  private stepAt(node: number, options: readonly Option[], amounts: readonly number[]): StepEnds {
    const { open, key } = affordable(options, { resources: this.session.funds.resources, amounts });
    const known = this.steps[node] ?? {};
    this.steps[node] = known;
    known[key] ??= this.play(node, open);
    return known[key];
  }

  private play(node: number, open: readonly Option[]): StepEnds {
    const { enumerator } = this;
    const { explorer, player, funds, goal } = this.session;
    const { machine } = explorer;
    const [arrivals, labels] = [new Arrivals(), new Map<number, number>()];
    const [only] = open;
    if (!only) return { arrivals: [{ node: explorer.abort(node), changes: [], chance: 1 }], labels };
    explorer.enter(node);
    const picks = only.choice
      ? eachPick(player, explorer, open).map(([option, chance]) => ({ option, share: toNumber(chance) }))
      : [{ option: only, share: 1 }];
    for (const { option, share } of picks) {
      explorer.eachTransition(node, option, enumerator, (to) => {
        this.work += effortOf(explorer, explorer.outcomeClass);
        if (to === VOID || this.work > MAX_WORK * this.session.effort) refuse();
        const label = machine.labelId();
        const step = machine.labels.list[label] ?? NOTHING;
        const chance = share * (explorer.outcomeClass?.probability ?? 1) * enumerator.probability();
        const nets = funds.resources.map((resource) => amountOf(step, resource) - spentOf(step, resource));
        arrivals.add(to, nets.concat(goal?.resources.map((resource) => amountOf(step, resource)) ?? []), chance);
        labels.set(label, (labels.get(label) ?? 0) + chance);
        return false;
      });
    }
    return { arrivals: arrivals.list, labels };
  }
}
