import fc from "fast-check";

/** Seeded and quick. `FUZZ_RUNS=100000 npx vitest run fuzz` runs at length. */
export const FUZZ = { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

/** For `it`: a long run takes as long as it takes. */
export const FUZZ_TIMEOUT = 60_000 + 20 * FUZZ.numRuns;

const AWKWARD = [null, undefined, true, 0, -1, 0.5, 2, 1e308, 2 ** 53, Number.NaN, "", "0", "1/0", "x", [], {}, [[]]];

/** Values that a field may wrongly hold. */
export const anyJunk = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...AWKWARD, "constructor", "__proto__", "toString") },
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return Object.keys(node).flatMap((key) => [{ node, key }, ...placesIn(node[key])]);
}

function put(node, key, value) {
  Object.defineProperty(node, key, { value, enumerable: true, writable: true, configurable: true });
}

const EDITS = {
  replace: ({ node, key }, junk) => put(node, key, structuredClone(junk)),
  transplant: ({ node, key }, _, other) => put(node, key, structuredClone(other.node[other.key])),
  remove: ({ node, key }) => (Array.isArray(node) ? node.splice(Number(key), 1) : delete node[key]),
  repeat: ({ node, key }) =>
    Array.isArray(node) ? node.push(structuredClone(node[key])) : put(node, key.toUpperCase(), node[key]),
  rename({ node, key }, junk) {
    if (Array.isArray(node)) return;
    const value = node[key];
    delete node[key];
    put(node, typeof junk === "string" ? junk : key.slice(1), value);
  },
};

/** Functions that give a copy of a JSON value with a few things in it spoilt. */
export const anyDamage = fc
  .array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.noBias(fc.nat()), fc.noBias(fc.nat()), anyJunk), {
    minLength: 1,
    maxLength: 3,
  })
  .map((edits) => {
    const damage = (value) => {
      const copy = JSON.parse(JSON.stringify(value));
      for (const [edit, at, other, junk] of edits) {
        const places = placesIn(copy);
        if (places.length > 0) EDITS[edit](places[at % places.length], junk, places[other % places.length]);
      }
      return copy;
    };
    return Object.assign(damage, { [fc.toStringMethod]: () => fc.stringify(edits) });
  });
