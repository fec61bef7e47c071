import { describeChange, describeConditions, type GameDiff } from "@dice/workbench";
import { paint, plain, table } from "../frame";

const STYLES = { changed: String, added: paint.cyan, removed: paint.yellow, died: paint.red, woke: paint.green };

export function diffLines(title: string, { conditions, changes, breaches }: GameDiff): string[] {
  const rows = changes.map((change) => {
    const [name, before, after, movement] = describeChange(change);
    return [plain(name), before, "→", after, STYLES[change.status](movement)];
  });
  return [
    `${paint.bold(plain(title))}: per roll, for ${plain(describeConditions(conditions))}`,
    "",
    rows.length > 0 ? table(rows, { align: "lrlrl", indent: "  " }) : "No odds or payouts changed.",
    ...(breaches.length > 0 ? [""] : []),
    ...breaches.map(({ message }) => `${paint.red("Over the limit:")} ${plain(message)}`),
  ];
}
