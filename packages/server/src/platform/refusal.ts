import type { Refusal } from "@dice/protocol";

/** A well-formed request that the server turns down. It has moved no money. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function refuse(code: string, message: string): never {
  throw new Refused({ code, message });
}

/** What `attempt` gives, or why it refused. */
export async function orRefusal<T>(attempt: () => Promise<T>): Promise<T | { error: Refusal }> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof Refused) return { error: error.refusal };
    throw error;
  }
}
