import type { Usage } from "../../model/usage";

/** Whether a player could work out what reads this: it draws nothing, and reads no private counter, stock or input. */
export function isPublic({ readings, variables }: Usage): boolean {
  const readsUnsaid = readings.has("random") || readings.has("state") || readings.has("request");
  return !readsUnsaid && !Array.from(variables.keys()).some(({ isSecret }) => isSecret);
}
