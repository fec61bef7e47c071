import { MAX_NESTING } from "../../basics/limits";
import { unknownName } from "../../problems/nearest-name";
import { joinPath } from "../../problems/path";
import { compareIds, fileOf, fullId, ID, type Kind, namespaceOf } from "../format/ids";
import { PackError, type PackProblem } from "../format/pack-error";
import { badId } from "../format/schema";
import type { Definitions } from "./read-files";

/** The most groups and options that a pack's tags, groups and plans may list in all, once tags are expanded. */
export const MAX_LISTED = 200_000;

const MAX_SUGGESTIONS = 200;

/** A reference list with its tags expanded. */
export interface Listing {
  /** Each ID, in order, with the path of the entry that brought it in. */
  readonly members: Map<string, string>;
  /** False if an entry led nowhere, so that the author meant more than `members`. */
  whole: boolean;
}

/** Follows the IDs and tags of one pack, and reports those that lead nowhere. */
export class References {
  private readonly tags = new Map<string, Listing>();
  /** The tags that are being expanded, outermost first. */
  private readonly open: string[] = [];
  private listed = 0;
  private suggestions = 0;

  constructor(
    readonly read: Definitions,
    private readonly report: (problem: PackProblem) => void,
  ) {}

  error(code: string, file: string, path: string, message: string): void {
    this.report({ severity: "error", code, file, path, message });
  }

  /** Counts members against the limit. Throws a `PackError` past it. */
  spend(members: number, file: string): void {
    this.listed += members;
    if (this.listed <= MAX_LISTED) return;
    const message = `The pack's tags, groups and plans list more than the limit of ${MAX_LISTED} entries in all.`;
    throw new PackError([{ severity: "error", code: "limit", file, path: "", message }]);
  }

  /** The full ID of a definition that exists. */
  find(kind: Kind, written: string, file: string, path: string): string | undefined {
    const id = fullId(written);
    if (this.read[kind].has(id)) return id;
    if (!ID.test(written)) this.error("bad-value", file, path, badId(written));
    else this.report({ severity: "error", file, ...this.missing(kind, written, path) });
    return undefined;
  }

  /** Like `find`, for what only the game follows. Another pack or mod may define it, if it is in a namespace of theirs. */
  findAnywhere(kind: "ability" | "plan", written: string, file: string, path: string): void {
    const namespace = namespaceOf(written);
    if (!ID.test(written) || namespace === "minecraft" || this.read.namespaces.has(namespace)) {
      this.find(kind, written, file, path);
    } else {
      const message = `The ${kind} ${written} is not in this pack. The mod loads it only beside a pack or mod that defines it.`;
      this.report({ severity: "warning", code: "other-pack", file, path, message });
    }
  }

  /** IDs keep their order, a tag expands in place, sorted, and repeats drop out. */
  expand(kind: "group" | "option", references: readonly string[], file: string, field: string): Listing {
    const listing: Listing = { members: new Map(), whole: true };
    for (const [index, reference] of references.entries())
      this.add(listing, kind, reference, file, joinPath(field, index));
    return listing;
  }

  /** The members of a tag that exists. Each tag is expanded once, so its faults are reported once. */
  tag(kind: "group" | "option", id: string): Listing {
    const entry = this.read[`${kind} tag`].get(id);
    const done = entry && this.tags.get(entry.file);
    if (done || !entry) return done ?? { members: new Map(), whole: false };
    const { file, definition, lost } = entry;
    const listing: Listing = { members: new Map(), whole: lost.length === 0 };
    this.open.push(`#${id}`);
    for (const [index, value] of definition.values.entries()) {
      const { id: reference, required } = typeof value === "string" ? { id: value, required: true } : value;
      const known = this.read[reference.startsWith("#") ? (`${kind} tag` as const) : kind];
      if (required || known.has(fullId(reference.replace("#", ""))))
        this.add(listing, kind, reference, file, joinPath("values", index));
    }
    const removed = this.expand(kind, definition.remove, file, "remove").members;
    this.open.pop();
    const kept = Array.from(listing.members).filter(([member]) => !removed.has(member));
    const sorted = { members: new Map(kept.sort(([a], [b]) => compareIds(a, b))), whole: listing.whole };
    this.tags.set(file, sorted);
    return sorted;
  }

  private add(listing: Listing, kind: "group" | "option", reference: string, file: string, path: string): void {
    const isTag = reference.startsWith("#");
    const id = this.find(isTag ? `${kind} tag` : kind, reference.replace("#", ""), file, path);
    if (id === undefined || (isTag && !this.canEnter(`#${id}`, file, path))) {
      listing.whole = false;
      return;
    }
    const tag = isTag ? this.tag(kind, id) : undefined;
    this.spend(tag?.members.size ?? 1, file);
    if (tag) listing.whole &&= tag.whole;
    for (const member of tag?.members.keys() ?? [id])
      if (!listing.members.has(member)) listing.members.set(member, path);
  }

  private canEnter(tag: string, file: string, path: string): boolean {
    const start = this.open.indexOf(tag);
    if (start >= 0) {
      this.error(
        "tag-cycle",
        file,
        path,
        `The tag ${tag} includes itself: ${[...this.open.slice(start), tag].join(" → ")}.`,
      );
    } else if (this.open.length >= MAX_NESTING) {
      this.error("limit", file, path, `Tags are nested deeper than the limit of ${MAX_NESTING}.`);
    } else return true;
    return false;
  }

  private missing(kind: Kind, written: string, path: string): Omit<PackProblem, "severity" | "file"> {
    const id = fullId(written);
    const file = fileOf(kind, id);
    const misplaced = this.read.misplaced.get(file);
    const known = misplaced || ++this.suggestions > MAX_SUGGESTIONS ? [] : Array.from(this.read[kind].keys());
    const problem = unknownName(kind, id, known, path);
    const twin = id === written ? undefined : known.find((other) => other.endsWith(`:${written}`));
    let hint = `The pack has no ${file}.`;
    if (misplaced) hint = `${misplaced} is in the wrong folder or wrongly named: it must be ${file}.`;
    else if (twin) hint = `An ID with no namespace is in "minecraft": write "${twin}".`;
    return { ...problem, message: `${problem.message} ${hint}` };
  }
}
