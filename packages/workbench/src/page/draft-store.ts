import { type Draft, draftOf, nextDraft } from "./draft";

/**
 * Keeps one game's edits in the browser. A tab has its own copy, so that two tabs never trade edits on a reload, and
 * the newest of all outlives its tab.
 */
export class DraftStore {
  private readonly key: string;
  private kept: string | null = null;

  constructor(gameId: string) {
    this.key = `draft:${gameId}`;
  }

  /** The kept edits beside the file as it is now, or just the file. */
  open(fileText: string): Draft {
    try {
      this.kept = sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
      const { text, base } = JSON.parse(this.kept ?? "{}");
      if (typeof text !== "string" || typeof base !== "string") return draftOf(fileText);
      const { disk } = draftOf(fileText);
      return nextDraft({ text, base, disk }, { type: "typed", text });
    } catch {
      return draftOf(fileText);
    }
  }

  /** False if there are edits and the browser would not keep them. */
  save({ text, base, disk }: Draft): boolean {
    const entry = text === disk ? null : JSON.stringify({ text, base });
    try {
      for (const storage of [sessionStorage, localStorage]) {
        if (entry !== null) storage.setItem(this.key, entry);
        else if (storage.getItem(this.key) === this.kept) storage.removeItem(this.key);
      }
      this.kept = entry;
      return true;
    } catch {
      return entry === null;
    }
  }
}
