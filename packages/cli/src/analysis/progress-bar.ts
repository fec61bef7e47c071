import type { Progress } from "@dice/analysis";
import { type Context, grouped } from "../frame";

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** A line on standard error that follows a long job. It shows only on a terminal. */
export function progressBar({ io: { stderr, now = Date.now } }: Context): {
  show(progress: Progress): void;
  clear(): void;
} {
  const start = now();
  let drawn = start;
  return {
    show({ done, total, unit = "rounds" }) {
      if (!stderr.isTTY || now() - drawn < REDRAW_MS || done === 0) return;
      drawn = now();
      const bar = "█".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "░");
      const seconds = Math.ceil(((drawn - start) * (total - done)) / done / 1000);
      const lines: Partial<Record<string, string>> = {
        positions: `Exploring: ${grouped(done)} of the ${grouped(total)} positions found so far`,
        solved: `Solving best play: ${grouped(done)} positions so far`,
        improvements: `Solving best play: improvement ${grouped(done)}`,
      };
      const line =
        lines[unit] ??
        `${bar} ${Math.floor((100 * done) / total)}%  ${grouped(done)} ${unit}, ${grouped(seconds)} s to go`;
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns ?? 80) - 1));
    },
    clear() {
      if (drawn > start) stderr.write(CLEAR_LINE);
    },
  };
}

/** Runs a job that does not let go of the thread, with a progress line. Ctrl-C ends the process as usual. */
export function withProgress<Value>(context: Context, job: (onProgress: (progress: Progress) => void) => Value): Value {
  const bar = progressBar(context);
  try {
    return job(bar.show);
  } finally {
    bar.clear();
  }
}
