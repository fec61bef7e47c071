import { formatNumber, type PlayOptions } from "@dice/analysis";

/** Who the figures are for, in words: `level 3, multiplier 1, outside the tutorial`. */
export function describeConditions({ request = {}, secondsPerRoll }: PlayOptions): string {
  const { diceSetId, playerLevel, multiplier, isTutorial, triggerSource, inputs, runtimeTags } = request;
  return [
    diceSetId && `dice set ${diceSetId}`,
    typeof playerLevel === "number" && `level ${playerLevel}`,
    `multiplier ${multiplier ?? 1}`,
    triggerSource && `source ${triggerSource}`,
    ...Object.entries(inputs ?? {}).map(([name, value]) => `${name} = ${value}`),
    runtimeTags && `tags ${JSON.stringify(runtimeTags)}`,
    secondsPerRoll && `a roll every ${formatNumber(secondsPerRoll)} s`,
    isTutorial ? "in the tutorial" : "outside the tutorial",
  ]
    .filter(Boolean)
    .join(", ");
}
