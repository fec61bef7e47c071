import { HostError } from "@dice/host";
import type { Refusal } from "@dice/protocol";

// The host's refusals in a player's words. Its own may give the config away.

export const CANNOT_PAY: Refusal = { code: "insufficient_funds", message: "You cannot pay for that." };
export const NO_CHOICE: Refusal = { code: "bad_choice", message: "There is nothing to choose." };

const BY_CODE = new Map<string, Refusal>([
  ["paused", { code: "paused", message: "The game is paused. Try again later." }],
  ["price-changed", { code: "price_changed", message: "The price has changed, so nothing was charged." }],
  ["insufficient-funds", CANNOT_PAY],
  ["mode-pending", { code: "mode_pending", message: "Finish the mode first." }],
  ["choice-pending", { code: "choice_pending", message: "Finish the round first." }],
  ["no-pending-choice", NO_CHOICE],
  ["bad-choice", { code: "bad_choice", message: "That choice is not open with those dice." }],
  ["not-seated", { code: "not_seated", message: "You are watching this match." }],
  ["not-your-turn", { code: "not_your_turn", message: "It is not your turn." }],
]);

/** Whether the host has said no. With no database, nobody knows what became of the call, and it must be made again. */
export function isRefusal(error: unknown): error is HostError {
  return error instanceof HostError && error.code !== "unavailable" && error.code !== "closed";
}

/** Whether play has moved on without this server, which must then read it again. */
export function isOutOfDate({ code }: HostError): boolean {
  return code === "stale" || code === "key-reused" || code === "match-over";
}

/** Undefined for a refusal that players do not meet unless something is wrong. */
export function inPlayersWords({ code }: HostError): Refusal | undefined {
  return BY_CODE.get(code);
}
