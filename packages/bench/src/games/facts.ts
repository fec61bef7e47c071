export const FACES = ["2", "3", "4", "5", "6", "clover"];

export type Fact = "two" | "three" | "four" | "five" | "six" | "clover" | "sum" | "kind" | "dry" | "level";

export type Facts = Record<Fact, number>;

/** The facts that the peers need, written by hand for these faces and no others. */
export function factsOf(faces: readonly string[], dry: number = 0, level: number = 0): Facts {
  let two = 0;
  let three = 0;
  let four = 0;
  let five = 0;
  let six = 0;
  let clover = 0;
  for (const face of faces) {
    if (face === "2") two++;
    else if (face === "3") three++;
    else if (face === "4") four++;
    else if (face === "5") five++;
    else if (face === "6") six++;
    else clover++;
  }
  const sum = 2 * two + 3 * three + 4 * four + 5 * five + 6 * six;
  return { two, three, four, five, six, clover, sum, kind: Math.max(two, three, four, five, six), dry, level };
}

/** The one fact that the specification's three rules need. */
export function cloversOf(faces: readonly string[]): Pick<Facts, "clover"> {
  let clover = 0;
  for (const face of faces) if (face === "clover") clover++;
  return { clover };
}
