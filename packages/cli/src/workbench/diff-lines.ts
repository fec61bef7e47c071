import { describeChange, describeDiff, type GameDiff } from "@dice/workbench";
import { paint, plain, table } from "../frame";

const STYLES = { changed: String, added: paint.cyan, removed: paint.yellow, died: paint.red, woke: paint.green };

export function diffLines(title: string, diff: GameDiff): string[] {
  const { scope, summary, tables, lists } = describeDiff(diff);
  const rowsOf = (changes: GameDiff["changes"]): string[][] =>
    changes.map((change) => {
      const [name, before, after, movement] = describeChange(change);
      return [plain(name), before, "→", after, STYLES[change.status](movement)];
    });
  const blocks = [
    [`${paint.bold(plain(title))}${scope && `: ${plain(scope)}`}`],
    summary ? [plain(summary)] : [],
    ...tables.map(({ heading, changes }) => [
      ...(heading ? [paint.bold(`For ${plain(heading)}:`)] : []),
      table(rowsOf(changes), { align: "lrlrl", indent: "  " }),
    ]),
    ...lists.map(({ heading, items }) => [paint.bold(`${heading}:`), ...items.map((item) => `  ${plain(item)}`)]),
    diff.breaches.map(({ message }) => `${paint.red("Over the limit:")} ${plain(message)}`),
  ];
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}
