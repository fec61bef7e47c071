/** A number in a column, and whether the sheet shows it as a percentage. */
export interface Shown {
  readonly row: number;
  readonly value: number;
  readonly isPercent: boolean;
}

/** Times 100, without the noise that multiplying leaves. */
const asPercent = (value: number): number => Number((value * 100).toPrecision(15));

/**
 * In a column with both, `5.1` is 510% to a spreadsheet and most likely 5.1% to its author. The fewer kind are at fault,
 * unless the column adds up to 100% as it stands.
 */
export function mixedPercentages(column: readonly Shown[]): { row: number; fault: string }[] {
  const kind = (wanted: boolean): Shown[] =>
    column.filter(({ value, isPercent }) => value !== 0 && isPercent === wanted);
  const [percents, plain] = [kind(true), kind(false)];
  const sum = column.reduce((total, { value }) => total + value, 0);
  if (percents.length === 0 || plain.length === 0 || Math.abs(sum - 1) < 1e-9) return [];
  const cure = "Write all of the column as percentages, or none of it.";
  return plain.length <= percents.length
    ? plain.map(({ row, value }) => ({
        row,
        fault: `Among percentages, ${value} could be ${value}% or ${asPercent(value)}%. ${cure}`,
      }))
    : percents.map(({ row, value }) => ({
        row,
        fault: `Among plain numbers, ${asPercent(value)}% could be ${asPercent(value)} or ${value}. ${cure}`,
      }));
}
