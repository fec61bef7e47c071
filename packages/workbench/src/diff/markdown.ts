import { describeConditions } from "../text/conditions";
import { markdownTable, markdownText } from "../text/markdown";
import type { GameDiff } from "./diff-games";
import { describeChange } from "./wording";

/** A diff as a comment for a pull request. */
export function makeDiffMarkdown(
  { conditions, changes, breaches }: GameDiff,
  title: string = "What changes for players",
): string {
  const failures = breaches.map(({ message }) => `- **Over the limit:** ${markdownText(message)}`);
  const blocks = [
    `### ${markdownText(title)}`,
    failures.join("\n"),
    changes.length > 0
      ? markdownTable(["Figure", "Before", "After", "Change"], changes.map(describeChange), 1)
      : "No odds or payouts changed.",
    `Per roll, for ${markdownText(describeConditions(conditions))}.`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
