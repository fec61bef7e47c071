import type { Refusal } from "@dice/protocol";

/** A well-formed request that the server turns down. Thrown before anything has changed. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(code: string, message: string) {
    super(message);
    this.refusal = { code, message };
  }
}

export function refuse(code: string, message: string): never {
  throw new Refused(code, message);
}

/** What `attempt` gives, or why it refused. */
export function orRefusal<T>(attempt: () => T): T | { error: Refusal } {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refused) return { error: error.refusal };
    throw error;
  }
}
