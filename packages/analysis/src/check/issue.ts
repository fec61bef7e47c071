import type { Problem } from "@dice/core/runtime";
import type { Example } from "../graph/example";

/** One finding. Only a proof, or a roll that fails, is an error. */
export interface Issue extends Pick<Problem, "code" | "path" | "message"> {
  readonly severity: "error" | "warning" | "info";
  readonly example?: Example;
}
