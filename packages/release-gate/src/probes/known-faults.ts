/** Code that is right in Node and in Creator's preview, and wrong in a release build or a mini-game. */
const FAULTS = {
  "spreading a Set": () => [...new Set([1, 2])].length,
  "spreading a string": () => [..."ab"].length,
  "destructuring a Set": () => {
    const [first] = new Set([7]);
    return first;
  },
  "spreading JSON that holds __proto__": () => Object.keys({ ...JSON.parse('{"__proto__":{}}') }).length,
  "making code from text": () => new Function("return 1")(),
  BigInt: () => BigInt(1),
  URL: () => new URL("ws://localhost").host,
  TextEncoder: () => new TextEncoder().encode("a").length,
  crypto: () => crypto.getRandomValues(new Uint8Array(1)).length,
};

export const faultNames = Object.keys(FAULTS);

export function run({ name }: { name: keyof typeof FAULTS }): string[] {
  try {
    return [String(FAULTS[name]())];
  } catch (error) {
    return [String(error)];
  }
}
