/** Where each kind of definition lives, under `data/<namespace>/`. */
const FOLDERS = {
  resource: "saturn/resource",
  ability: "saturn/ability",
  plan: "spb/plan",
  group: "spb/group",
  option: "spb/option",
  "group tag": "tags/spb/group",
  "option tag": "tags/spb/option",
} as const;

export type Kind = keyof typeof FOLDERS;

export const KINDS: readonly Kind[] = ["resource", "ability", "plan", "group", "option", "group tag", "option tag"];

/** An ID as a pack may write it. */
export const ID = /^(?:[a-z0-9_.-]+:)?[a-z0-9_./-]+$/;

/** As in Minecraft, an ID that names no namespace is in `minecraft`. */
export function fullId(id: string): string {
  return id.includes(":") ? id : `minecraft:${id}`;
}

export function namespaceOf(id: string): string {
  return fullId(id).replace(/:.*/s, "");
}

/** The file that defines an ID: option `example:archery` is `data/example/spb/option/archery.json`. */
export function fileOf(kind: Kind, id: string): string {
  return `data/${id.replace(":", `/${FOLDERS[kind]}/`)}.json`;
}

/** What the file at this path in a pack defines, if anything. */
export function definitionAt(file: string): { kind: Kind; id: string } | undefined {
  const [, namespace, rest = ""] = /^data\/([a-z0-9_.-]+)\/([a-z0-9_./-]+)\.json$/.exec(file) ?? [];
  const kind = KINDS.find((known) => rest.startsWith(`${FOLDERS[known]}/`));
  const path = kind && rest.slice(FOLDERS[kind].length + 1);
  return kind && path ? { kind, id: `${namespace}:${path}` } : undefined;
}

/** Minecraft's order of IDs: by path, then by namespace. */
export function compareIds(a: string, b: string): number {
  const [pathA, pathB] = [a.slice(a.indexOf(":")), b.slice(b.indexOf(":"))];
  if (pathA !== pathB) return pathA < pathB ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Presets are known by position, from `preset_1`. */
export function presetKey(index: number): string {
  return `preset_${index + 1}`;
}
