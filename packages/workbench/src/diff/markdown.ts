import { markdownTable, markdownText } from "../text/markdown";
import type { GameDiff } from "./game-diff";
import { describeChange, describeDiff } from "./wording";

/** A diff as a comment for a pull request. */
export function makeDiffMarkdown(diff: GameDiff, title: string = "What changes for players"): string {
  const { scope, summary, tables, lists } = describeDiff(diff);
  const blocks = [
    `### ${markdownText(title)}`,
    diff.breaches.map(({ message }) => `- **Over the limit:** ${markdownText(message)}`).join("\n"),
    markdownText(summary),
    ...tables.flatMap(({ heading, changes }) => [
      heading && `**For ${markdownText(heading)}:**`,
      markdownTable(["Figure", "Before", "After", "Change"], changes.map(describeChange), 1),
    ]),
    ...lists.flatMap(({ heading, items }) => [
      `**${heading}:**`,
      items.map((item) => `- ${markdownText(item)}`).join("\n"),
    ]),
    scope && `Figures are ${markdownText(scope)}.`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
