import { messageOf } from "@dice/formula/runtime";
import type { ServerLog } from "./log";

const POLL_MS = 1000;

/** Runs `task` every second, to learn what other processes have done. Gives the function that stops that. */
export function poll(subject: string, task: () => Promise<void>, log: ServerLog): () => void {
  let isStopped = false;
  const timer = setTimeout(async () => {
    try {
      await task();
    } catch (error) {
      if (!isStopped) log({ code: "handler_failed", message: `${subject} could not be read: ${messageOf(error)}` });
    }
    if (!isStopped) timer.refresh();
  }, POLL_MS);
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
