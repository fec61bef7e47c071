import type { CompiledResource } from "../compile/plan";
import type { ResourceState } from "./evaluation";
import type { Run } from "./run";

/** How far from a bound or a multiple a value may lie, in quanta. */
export const TOLERANCE = 1e-8;

/** A number for JSON, which has no NaN and no −0. */
export function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value + 0;
}

/** Formulas count on finite variables, so a balance that has overflowed falls back to its baseline. */
export function settle(run: Run, { id, slot, baseSlot, place }: CompiledResource): void {
  if (Number.isFinite(run.get(slot))) return;
  run.error(place, "not-finite", `The value of ${id} is too large to be a number.`, [slot]);
  run.set(slot, run.get(baseSlot));
}

/** A resource's `min` and `max`; NaN where one fails, and both if they cross. */
export function boundsOf(run: Run, resource: CompiledResource): { min: number; max: number } {
  const min = run.number(resource.min);
  const max = run.number(resource.max);
  if (!(min > max)) return { min, max };
  const message = `The min of ${resource.id} (${min}) is above its max (${max}).`;
  run.error(resource.min.place, "bad-bounds", message, resource.min.place.reads.concat(resource.max.place.reads));
  return { min: Number.NaN, max: Number.NaN };
}

function checkQuantum(run: Run, { binding: { quantum }, place }: CompiledResource, slot: number): void {
  const left = run.get(slot);
  const nearest = Math.round(left / quantum);
  if (Math.abs(left / quantum - nearest) <= TOLERANCE) return;
  const expression = `${run.plan.names[slot]} is a multiple of ${quantum}`;
  const message = `${run.plan.names[slot]} is ${left}, and must be a multiple of ${quantum}.`;
  const right = Number.isFinite(nearest) ? nearest * quantum + 0 : 0;
  run.fail(place, "resource-quantum", message, [{ expression, left, operator: "==", right, holds: false }], [slot]);
}

export function checkResource(run: Run, resource: CompiledResource): ResourceState {
  const { id, slot, baseSlot, binding } = resource;
  const value = run.get(slot);
  const baseline = run.get(baseSlot);
  const { min, max } = boundsOf(run, resource);
  const slack = binding.quantum * TOLERANCE;
  if (value < min - slack) run.failLimit("resource-bounds", slot, ">=", min, resource.min.place);
  if (value > max + slack) run.failLimit("resource-bounds", slot, "<=", max, resource.max.place);
  checkQuantum(run, resource, baseSlot);
  if (value !== baseline) checkQuantum(run, resource, slot);
  return { id, baseline, value, min: orNull(min), max: orNull(max), display: binding.display };
}
