import type { Problem } from "@dice/core/runtime";
import type { Example } from "../graph/example";

/** One finding. Only a proof, or a roll that fails, is an error. */
export interface Issue extends Pick<Problem, "code" | "path" | "message"> {
  readonly severity: "error" | "warning" | "info";
  readonly example?: Example;
}

/** Names in a sentence: at most three, and a count of the rest. */
export function listOf(names: readonly string[]): string {
  const shown = names.slice(0, 3).map((name) => JSON.stringify(name));
  return names.length > 3 ? `${shown.join(", ")} and ${names.length - 3} more` : shown.join(", ");
}
