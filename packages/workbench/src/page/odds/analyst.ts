import type { Answer, Findings, Job } from "./job";

/** The part of a `Worker` that is used. */
export type Thread = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/** Keeps a worker on the newest job alone. What an older job finds is never passed on. */
export class Analyst {
  private thread: Thread | undefined;
  private spare: Thread | undefined;
  private newest = 0;
  private isBusy = false;

  constructor(private readonly startThread: () => Thread) {}

  ask(job: Omit<Job, "id">, onFindings: (findings: Findings) => void): void {
    const id = ++this.newest;
    // Exact odds cannot be interrupted, so a busy worker is ended, and one that was started earlier takes over.
    if (this.isBusy || !this.thread) {
      this.thread?.terminate();
      this.thread = this.spare ?? this.startThread();
      const spare = this.startThread();
      // One that fails to load says so once, and would then take a job in silence.
      spare.onerror = () => {
        if (this.spare === spare) this.spare = undefined;
      };
      this.spare = spare;
    }
    this.isBusy = true;
    this.thread.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (data.id !== this.newest) return;
      this.isBusy = data.issues === undefined;
      onFindings(data);
    };
    this.thread.onerror = ({ message }) => {
      if (id === this.newest)
        onFindings({ failure: `The worker stopped: ${message ?? "it could not be loaded"}.`, issues: [] });
    };
    this.thread.postMessage({ ...job, id } satisfies Job);
  }

  stop(): void {
    this.thread?.terminate();
    this.spare?.terminate();
  }
}
