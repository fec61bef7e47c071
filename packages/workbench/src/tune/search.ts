/** A value that was tried, and the figure that it gave. */
export interface Point {
  readonly value: number;
  readonly achieved: number;
}

export interface Problem {
  /** The figure at a value, or undefined if the game does not work there. */
  readonly figureAt: (value: number) => number | undefined;
  /** A quicker figure that is surely on the same side of the target, or else `figureAt`'s own. */
  readonly roughlyAt: (value: number) => number | undefined;
  /** How much work the odds took at a value that was tried, compared with the start. At `"too-much"` the scan goes no further. */
  readonly workAt: (value: number) => "alike" | "more" | "too-much";
  /** How far the figure at a value that was tried may be off, if it is an estimate. */
  readonly noiseAt: (value: number) => number;
  readonly target: number;
  /** The search ends at a step across the target that has a side this near to it. */
  readonly stepTolerance: number;
  readonly start: Point;
  readonly min: number;
  readonly max: number;
  /** Values have at most this many decimals. */
  readonly decimals: number;
}

/** Two figures this close, as a share of the target, are the same. */
const PRECISION = 1e-7;

/** Two estimates count as the same figure if they differ by at most this many times their noise. */
const NOISE_MARGIN = 3;

/** Whole values this close to the start are all tried, since a threshold's effect may have any shape. */
const NEAR = 12;
const NEAR_IF_WAVY = 128;

/**
 * The scan doubles its step each time. Once the step is `FAR` times the first, and the figure has moved only one way, it
 * multiplies it by `STRIDE` instead.
 */
const FAR = 8;
const STRIDE = 16;

/** An answer is made plainer only if it can do without at least this many of its decimals. */
const FEW_DIGITS = 3;

/** Rounds of halving the gaps beside the best value, where a peak may hide. */
const ZOOMS = 24;

/**
 * The value at which the curve (ax + b) / (cx + d) through three points gives a figure. A return follows such a curve
 * exactly as a prize, a cost or a weight changes, unless that changes best play. Not finite if two figures are the same.
 */
function valueOnCurve([p, q, r]: readonly Point[], figure: number): number {
  if (!p || !q || !r) return Number.NaN;
  const slopeTo = ({ value, achieved }: Point): number => (achieved - p.achieved) / (value - p.value);
  // On that curve, the slope of a chord from one point is linear in the figure at its other end.
  const slope = slopeTo(q) + ((slopeTo(r) - slopeTo(q)) * (figure - q.achieved)) / (r.achieved - q.achieved);
  return p.value + (figure - p.achieved) / slope;
}

/**
 * Looks for a value whose figure is the target, assuming neither that the figure is continuous nor that it is monotonic.
 * It scans outwards from the start in growing steps, and narrows down every crossing of the target that it meets.
 * Each figure may take seconds, so after the first steps it also tries where their curve meets the target.
 */
export class Search {
  private readonly tried = new Map<number, number | undefined>();
  readonly precision: number;

  constructor(private readonly problem: Problem) {
    const { start, target, min, max } = problem;
    if (start.value >= min && start.value <= max && this.snap(start.value) === start.value) {
      this.tried.set(start.value, start.achieved);
    }
    this.precision = PRECISION * Math.abs(target);
  }

  /** The values at which the game works, smallest first. */
  get points(): Point[] {
    return Array.from(this.tried)
      .flatMap(([value, achieved]) => (achieved === undefined ? [] : [{ value, achieved }]))
      .sort((a, b) => a.value - b.value);
  }

  /** The point nearest to the target and, of equals, to the start. */
  get best(): Point | undefined {
    const distance = ({ value }: Point): number => Math.abs(value - this.problem.start.value);
    const least = Math.min(...this.points.map((point) => this.miss(point)));
    const equals = this.points.filter((point) => this.miss(point) <= least * (1 + 1e-9));
    return equals.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Pairs of neighbouring points with the target between their figures. */
  get crossings(): [Point, Point][] {
    const { target } = this.problem;
    return this.points.flatMap((point, index, points): [Point, Point][] => {
      const next = points[index + 1];
      return next && point.achieved < target !== next.achieved < target ? [[point, next]] : [];
    });
  }

  /** Whether the figures so far only rise, or only fall. */
  get isMonotonic(): boolean {
    const moves = this.points.map(({ value, achieved }, index, points) => {
      const before = points[index - 1] ?? { value, achieved };
      const move = achieved - before.achieved;
      const noise = Math.max(this.problem.noiseAt(value), this.problem.noiseAt(before.value));
      return Math.abs(move) <= Math.max(this.precision, NOISE_MARGIN * noise) ? 0 : move;
    });
    return moves.every((move) => move >= 0) || moves.every((move) => move <= 0);
  }

  /** Whether the figures are monotonic and not all the same: one that has not moved yet may still do anything. */
  private get hasTrend(): boolean {
    return this.isMonotonic && this.spread > this.precision;
  }

  /** Whether four points or more all lie on one curve of `valueOnCurve`, which gives no figure twice. */
  private get isOneCurve(): boolean {
    const { points } = this;
    const isOnIt = ({ value, achieved }: Point): boolean =>
      Math.abs(valueOnCurve(points, achieved) - value) <= PRECISION * Math.abs(value);
    return points.length > 3 && points.slice(3).every(isOnIt);
  }

  private get spread(): number {
    const figures = this.points.map(({ achieved }) => achieved);
    return Math.max(...figures) - Math.min(...figures);
  }

  get hasHit(): boolean {
    return this.points.some((point) => this.hits(point));
  }

  private hits(point: Point): boolean {
    return this.miss(point) <= Math.max(this.precision, this.problem.noiseAt(point.value));
  }

  /** How far a point's figure is from the target. */
  miss({ achieved }: Point): number {
    return Math.abs(achieved - this.problem.target);
  }

  run(): void {
    for (const _ of this.scan()) {
      do for (const [low, high] of this.crossings) this.narrow(low, high);
      while (!this.hasHit && this.refine(this.crossings.flat()));
      const isNearEnough = this.crossings.flat().some((point) => this.miss(point) <= this.problem.stepTolerance);
      if (this.hasHit || isNearEnough || (this.crossings.length > 0 && this.isOneCurve)) return;
    }
    for (let { best } = this; best && this.refine([best]); ) best = this.best;
  }

  /** Replaces rough figures with full ones at points that may be reported. Gives whether that changed any. */
  private refine(points: readonly Point[]): boolean {
    for (const { value } of points) this.tried.set(value, this.problem.figureAt(value));
    return points.some(({ value, achieved }) => this.tried.get(value) !== achieved);
  }

  /** The value with the fewest digits that gives what this point gives: 71 and not 71.4, if amounts round down. */
  plainest(point: Point): Point {
    if (point.value === this.problem.start.value) return point;
    const isHit = this.hits(point);
    const roundedTo = (decimals: number): Point | undefined => {
      const scale = 10 ** decimals;
      for (const round of [Math.round, Math.floor, Math.ceil]) {
        const other = this.at(round(point.value * scale) / scale);
        if (other && (isHit ? this.hits(other) : Math.abs(other.achieved - point.achieved) <= this.precision))
          return other;
      }
      return undefined;
    };
    // If dropping a few digits already changes the figure, dropping more will too.
    const most = this.problem.decimals - FEW_DIGITS;
    if (most < 0 || !roundedTo(most)) return point;
    let plain: Point | undefined;
    for (let decimals = 0; !plain; decimals++) plain = roundedTo(decimals);
    return plain;
  }

  /** The value at which the three points that are nearest to the target lead one to expect it. */
  private guess(): number {
    const nearest = this.points.sort((a, b) => this.miss(a) - this.miss(b));
    return valueOnCurve(nearest, this.problem.target);
  }

  private snap(value: number): number {
    return Number(value.toFixed(this.problem.decimals)) + 0;
  }

  private at(wanted: number): Point | undefined {
    const { min, max, roughlyAt } = this.problem;
    const value = this.snap(wanted);
    if (value < min || value > max) return undefined;
    if (!this.tried.has(value)) this.tried.set(value, roughlyAt(value));
    const achieved = this.tried.get(value);
    return achieved === undefined ? undefined : { value, achieved };
  }

  /** Tries more values, and yields whenever it may have found a new crossing. */
  private *scan(): Generator<void> {
    const { start, min, max, decimals } = this.problem;
    const centre = this.snap(Math.min(Math.max(start.value, min), max));
    this.at(centre);
    yield;
    const sides = new Set([this.outwards(centre, min), this.outwards(centre, max)]);
    while (sides.size > 0) {
      for (const side of sides) if (side.next().done) sides.delete(side);
      yield;
      if (this.leap()) yield;
    }
    // If a monotonic figure misses the target by more than it has moved in all, the values between will miss it too.
    if (this.hasTrend && this.points.every((point) => this.miss(point) > this.spread)) return;
    for (let step = 1; decimals === 0 && step <= (this.isMonotonic ? NEAR : NEAR_IF_WAVY); step++) {
      const { points } = this;
      const [low, high] = [points[0]?.value ?? min, points.at(-1)?.value ?? max];
      for (const value of [centre - step, centre + step]) if (value > low && value < high) this.at(value);
      yield;
    }
    for (let round = 0; round < ZOOMS && !this.isMonotonic; round++) {
      const { points, best } = this;
      const place = points.findIndex(({ value }) => value === best?.value);
      for (const beside of [points[place - 1], points[place + 1]])
        if (best && beside) this.at((best.value + beside.value) / 2);
      yield;
    }
  }

  /** Tries the value that a trend points to, unless values change the size of the game. Gives whether it did. */
  private leap(): boolean {
    const { workAt } = this.problem;
    const isSafe = this.hasTrend && this.points.every(({ value }) => workAt(value) === "alike");
    const value = this.guess();
    return isSafe && this.crossings.length === 0 && Number.isFinite(value) && this.at(value) !== undefined;
  }

  /** Lengthens its step up to the bound or, if the game stops working first, closes in on where it does. */
  private *outwards(centre: number, bound: number): Generator<void> {
    const { decimals, min, max, workAt } = this.problem;
    const first = Math.max(Math.min(Math.abs(centre) / 8 || 1 / 8, (max - min) / 32), 10 ** -decimals);
    let good = centre;
    for (let step = first; good !== bound; ) {
      let value = this.snap(bound > centre ? Math.min(centre + step, bound) : Math.max(centre - step, bound));
      const point = this.at(value);
      if (workAt(value) === "too-much") return;
      if (point || this.points.length === 0) {
        good = value;
        step *= point && step >= FAR * first && workAt(value) === "alike" && this.hasTrend ? STRIDE : 2;
        yield;
        continue;
      }
      for (
        let middle = this.snap((good + value) / 2);
        middle !== good && middle !== value;
        middle = this.snap((good + value) / 2)
      ) {
        if (this.at(middle)) good = middle;
        else value = middle;
        yield;
      }
      return;
    }
  }

  /** Closes in on a crossing: by interpolation while that halves the error, and otherwise by bisection. */
  private narrow(from: Point, to: Point): void {
    const { target } = this.problem;
    let [low, high] = [from, to];
    let [older, last] = this.miss(from) > this.miss(to) ? [from, to] : [to, from];
    for (let isGaining = true; !this.hasHit; ) {
      const slope = (last.achieved - older.achieved) / (last.value - older.value);
      const guesses: number[] = [
        ...(isGaining ? [this.guess(), last.value + (target - last.achieved) / slope] : []),
        (low.value + high.value) / 2,
      ];
      const value = guesses.map((guess) => this.snap(guess)).find((guess) => guess > low.value && guess < high.value);
      const point: Point | undefined = value === undefined ? undefined : this.at(value);
      if (!point) return;
      isGaining = this.miss(point) < this.miss(last) / 2;
      [older, last] = [last, point];
      if (point.achieved < target === low.achieved < target) low = point;
      else high = point;
    }
  }
}
