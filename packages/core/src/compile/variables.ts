import { aliasOf, joinPath } from "@dice/formula/host";
import { DICE_FUNCTIONS } from "../facts/dice-functions";
import { DICE_VARIABLES, RANKED_NAMES, rankedFold } from "../facts/dice-variables";
import { countOf } from "../facts/folds";
import type { GameConfig } from "../format/schema";
import type { FaceSet } from "../model/dice";
import type { Fold } from "../model/facts";
import type { GameFunction } from "../model/functions";
import type { Variable } from "../model/usage";
import type { DeclaredSeats } from "../state/seats";
import type { Claim } from "./checks";
import { listFunction, listsOf } from "./lists";
import { SEAT, SEAT_COUNT, seatFunction, variableAhead } from "./seat-variables";
import { columnFunction, columnsOf } from "./tables";

type Meaning = Omit<Variable, "name" | "slot">;

export const NEW_COUNT = "new_count";

/** The names that a game's formulas may use. A variable gets its slot when something first reads it. */
export class Variables {
  readonly byName = new Map<string, Variable>();
  readonly functions = new Map<string, GameFunction>(DICE_FUNCTIONS);
  /** The functions that are a table's columns. */
  readonly columns = new Set<string>();
  /** Each pick that has been declared, with where it was written. */
  readonly picks: { readonly name: string; readonly path: string }[] = [];
  slotCount = 0;

  constructor(
    config: GameConfig,
    sets: readonly FaceSet[],
    seats: DeclaredSeats | undefined,
    private readonly claim: Claim = (_, isTaken) => !isTaken,
  ) {
    // These come first, in the slots that requests are read into.
    for (const name of ["player_level", "request_multiplier"]) this.use(this.add(name, { source: "request" }).name);
    if (seats) {
      this.use(this.add(SEAT_COUNT, { source: "request" }).name);
      this.add(SEAT, { source: "state", span: [seats.slot, seats.slot + 1] });
    }
    for (const [name, fold] of DICE_VARIABLES) this.add(name, { source: "dice", fold });
    for (const name of RANKED_NAMES) this.add(name, { source: "dice", fold: rankedFold(name) });
    this.add(NEW_COUNT, { source: "state" });
    for (const set of sets) this.declareFaces(set);
    for (const name of Object.keys(config.inputs))
      this.declare("input_", name, joinPath("inputs", name), { source: "request", isSecret: true, input: name });
    config.counters.forEach(({ name, public: isPublic }, index) => {
      this.declare("counter_", name, `counters[${index}].name`, {
        source: "state",
        isSecret: !isPublic,
        counter: index,
      });
    });
    for (const list of listsOf(config.counters)) {
      const name = `counter_${aliasOf(list.name)}`;
      if (claim(name, this.byName.has(name), `${list.name}(i)`, `counters[${list.place}].name`))
        this.functions.set(name, listFunction(list, config.counters[list.place]?.perSeat ? seats?.max : undefined));
    }
    config.tables.forEach((table, index) => {
      for (const column of columnsOf(table)) {
        const { name, tableId } = column;
        if (!claim(name, this.has(name), `${tableId}/${column.column}`, `tables[${index}]`)) continue;
        this.functions.set(name, columnFunction(column));
        this.columns.add(name);
      }
    });
    if (seats) this.declareOtherSeats(config, seats);
  }

  has(name: string): boolean {
    return this.byName.has(name) || rankedFold(name) !== undefined;
  }

  /**
   * A variable for one pick of one choice, with a slot of its own. Only a place that has it among its `picks` reads it.
   * Loading refuses, at `path`, a name that would hide a variable, a function or a defined name.
   */
  declarePick(name: string, path: string): Variable {
    this.picks.push({ name, path });
    return { name, slot: this.slotCount++, source: "pick" };
  }

  /** The variable of this name, with a slot; a matcher's own fact is declared by giving its `fold`. */
  use(name: string, fold: Fold | undefined = rankedFold(name)): Variable | undefined {
    const variable = this.byName.get(name) ?? (fold && this.add(name, { source: "dice", fold }));
    if (variable?.slot === -1) variable.slot = this.slotCount++;
    return variable;
  }

  private add(name: string, meaning: Meaning): Variable {
    const variable = { name, slot: -1, ...meaning };
    this.byName.set(name, variable);
    return variable;
  }

  private declare(prefix: string, id: string, path: string, meaning: Meaning): void {
    const name = prefix + aliasOf(id);
    if (this.claim(name, this.byName.has(name), id, path)) this.add(name, meaning);
  }

  private declareOtherSeats({ counters }: GameConfig, { othersAt, max }: DeclaredSeats): void {
    for (const { name, list, public: isPublic } of counters) {
      const first = othersAt.get(name);
      if (first === undefined) continue;
      const variable = `counter_${aliasOf(name)}`;
      if (list === undefined) this.functions.set(variable, seatFunction(variable, max));
      for (let ahead = 1; ahead < max; ahead++)
        this.add(variableAhead(variable, ahead), {
          source: "state",
          isSecret: !isPublic,
          span: [first + ahead - 1, first + ahead],
        });
    }
  }

  private declareFaces({ diceSetId, path, faces, stockAt, albumAt }: FaceSet): void {
    for (const { key } of faces) this.declare("count_", key, path, { source: "dice", fold: countOf(key) });
    for (const [prefix, at] of [["left_", stockAt] as const, ["owned_", albumAt] as const]) {
      if (at < 0) continue;
      const isSecret = at === stockAt;
      const fullSum = at === stockAt ? faces.reduce((sum, { stock }) => sum + stock, 0) : 0;
      this.declare(prefix, diceSetId, path, { source: "state", isSecret, span: [at, at + faces.length], fullSum });
      for (const { key, rank } of faces)
        this.declare(prefix, `${diceSetId}/${key}`, path, {
          source: "state",
          isSecret,
          span: [at + rank, at + rank + 1],
        });
    }
  }
}
