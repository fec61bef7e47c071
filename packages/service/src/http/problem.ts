import { STATUS_CODES } from "node:http";
import { HostError } from "@dice/host";
import * as z from "zod";
import { failure, named } from "../answers/components";

export const PROBLEM_TYPE = "application/problem+json";

const problemSchema = named(
  "Problem",
  z
    .object({
      title: z.string().describe("The status in words."),
      status: z.int(),
      code: z.string().describe("What to branch on, such as insufficient-funds. Only this may go to a player."),
      detail: z.string().describe("The cause, for staff. It may quote a config."),
      path: z.string().describe("The argument, or the place in a config, that is at fault. It may be empty."),
      problems: z.array(failure).readonly().optional().describe("Every reason why a config is refused."),
    })
    .describe("A refusal, as in RFC 9457."),
);

export type Problem = z.output<typeof problemSchema>;

/** What each status means, and the codes that have it. */
export const STATUSES: Readonly<Record<number, { readonly meaning: string; readonly codes: readonly string[] }>> = {
  400: {
    meaning: "The request is wrong.",
    codes: ["bad-request", "bad-amount", "bad-choice", "bad-payout", "bad-state", "bad-config"],
  },
  401: { meaning: "The API key is missing or unknown.", codes: ["unauthorized"] },
  402: { meaning: "The player cannot pay.", codes: ["insufficient-funds"] },
  403: { meaning: "It takes an admin key.", codes: ["forbidden"] },
  404: {
    meaning: "There is no such thing.",
    codes: ["unknown-route", "unknown-game", "unknown-match", "unknown-entry", "unknown-config", "unknown-publication"],
  },
  405: { meaning: "The path takes another method.", codes: ["wrong-method"] },
  409: {
    meaning: "It cannot be done as things stand.",
    codes: [
      "choice-pending",
      "mode-pending",
      "no-pending-choice",
      "no-pending-mode",
      "stale",
      "paused",
      "price-changed",
      "not-your-turn",
      "not-seated",
      "match-over",
      "out-of-stock",
      "round-lost",
      "already-playing",
      "not-fair",
      "wallet-full",
      "wallet-refused",
      "loses-state",
      "ends-fairness",
    ],
  },
  413: { meaning: "The body is over the limit.", codes: ["too-large"] },
  422: { meaning: "The Idempotency-Key was used with other arguments.", codes: ["key-reused"] },
  500: { meaning: "A config, the database or the service is at fault.", codes: ["failed"] },
  503: {
    meaning: "Send it again with the same Idempotency-Key, after Retry-After. It may have been carried out.",
    codes: ["unavailable", "overloaded", "closed", "read-only", "format-version"],
  },
};

const STATUS_BY_CODE = new Map(
  Object.entries(STATUSES).flatMap(([status, { codes }]) => codes.map((code) => [code, Number(status)] as const)),
);

/** The engine's paths into what a caller gave. Its other paths lead into the config. */
const GIVEN = /^(request|state|choice|payout)\b/;

function statusOf({ code, path }: HostError): number {
  // A state from a later release is the caller's fault, where a database from one is for another process to serve.
  if (code === "format-version" && GIVEN.test(path)) return 400;
  return STATUS_BY_CODE.get(code) ?? (GIVEN.test(path) ? 400 : 500);
}

export function refusal(code: string, message: string, path: string = ""): HostError {
  return new HostError({ code, path, message });
}

export function makeProblem(status: number, code: string, detail: string, path: string = ""): Problem {
  return { title: STATUS_CODES[status] ?? "", status, code, detail, path };
}

/** Whatever was thrown, as it is told to the caller. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof HostError)) return makeProblem(500, "failed", "The service failed. Its log has the cause.");
  const { code, path, message } = error;
  const problem = makeProblem(statusOf(error), code, message, path);
  if (code !== "bad-config" && code !== "loses-state") return problem;
  return { ...problem, problems: error.problems.map(({ code, path, message }) => ({ code, path, message })) };
}
