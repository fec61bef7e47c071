import { callSchemas } from "@dice/host";
import * as z from "zod";
import * as answers from "../answers/ledger";
import { credited, delivered, keyedAnswer } from "../answers/play";
import { type Route, route } from "./route";

/** Wallets, and what the ledger has kept. */
export const ledgerRoutes: readonly Route[] = [
  route({
    name: "credit",
    method: "POST",
    path: "/v1/players/{playerId}/credits",
    role: "play",
    summary: "Add to a player's balances, or take from them",
    call: callSchemas.credit,
    answer: credited,
    run: ({ host }, call) => host.credit(call),
  }),
  route({
    name: "deliver",
    method: "POST",
    path: "/v1/players/{playerId}/deliveries",
    role: "play",
    summary: "Try again to pay what is owed",
    call: callSchemas.deliver,
    answer: delivered,
    run: ({ host }, call) => host.deliver(call),
  }),
  route({
    name: "history",
    method: "GET",
    path: "/v1/players/{playerId}/entries",
    role: "play",
    summary: "List a player's entries, newest first",
    call: callSchemas.history,
    answer: z.array(answers.entry),
    run: ({ host }, call) => host.history(call),
  }),
  route({
    name: "answerOf",
    method: "GET",
    path: "/v1/players/{playerId}/answers/{key}",
    role: "play",
    summary: "Tell what a key was answered, or null if it is unused",
    call: callSchemas.answerOf,
    answer: keyedAnswer.nullable(),
    run: ({ host }, call) => host.answerOf(call),
  }),
  route({
    name: "erase",
    method: "DELETE",
    path: "/v1/players/{playerId}",
    role: "admin",
    summary: "Remove a player for good",
    call: callSchemas.erase,
    answer: answers.erased,
    run: ({ host }, call) => host.erase(call),
  }),
  route({
    name: "feed",
    method: "GET",
    path: "/v1/entries",
    role: "admin",
    summary: "List all players' entries, each once",
    call: callSchemas.feed,
    answer: answers.feed,
    run: ({ host }, call) => host.feed(call),
  }),
  route({
    name: "replay",
    method: "GET",
    path: "/v1/entries/{entryId}",
    role: "admin",
    summary: "Play an entry again",
    call: callSchemas.replay,
    answer: answers.replayed,
    run: async ({ host }, { entryId }) => {
      const { game, result, ...replayed } = await host.replay(entryId);
      return replayed;
    },
  }),
  route({
    name: "explain",
    method: "GET",
    path: "/v1/entries/{entryId}/trace",
    role: "admin",
    summary: "Give an entry's trace, or null if it played nothing",
    call: callSchemas.explain,
    answer: answers.trace.nullable(),
    run: ({ host }, { entryId, round }) => host.explain(entryId, round),
  }),
  route({
    name: "audit",
    method: "GET",
    path: "/v1/audit",
    role: "admin",
    summary: "Play the whole ledger again, in the time that calls leave free",
    call: z.strictObject({}),
    answer: answers.audit,
    run: ({ host }) => host.audit(),
  }),
];
