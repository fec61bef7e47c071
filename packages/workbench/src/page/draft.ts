/** The designer's text beside the file's. All three have `\n` for line endings and no byte order mark. */
export interface Draft {
  readonly text: string;
  /** The version of the file that the edits started from, or that they were last kept over. */
  readonly base: string;
  readonly disk: string;
}

export type DraftEvent =
  { readonly type: "typed" | "disk"; readonly text: string } | { readonly type: "take-disk" | "keep-mine" };

function normalised(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

export function draftOf(fileText: string): Draft {
  const text = normalised(fileText);
  return { text, base: text, disk: text };
}

/** The editor follows the file only while it holds nothing of its own. */
export function nextDraft(draft: Draft, event: DraftEvent): Draft {
  switch (event.type) {
    case "typed":
      return event.text === draft.disk ? draftOf(draft.disk) : { ...draft, text: event.text };
    case "disk": {
      const fresh = draftOf(event.text);
      return draft.text === draft.disk || draft.text === fresh.disk ? fresh : { ...draft, disk: fresh.disk };
    }
    case "take-disk":
      return draftOf(draft.disk);
    case "keep-mine":
      return { ...draft, base: draft.disk };
  }
}

/** The draft with the line endings and the byte order mark that the file has. */
export function fileTextOf({ text }: Draft, fileText: string): string {
  return (
    (fileText.startsWith("\uFEFF") ? "\uFEFF" : "") + (fileText.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text)
  );
}
