import { seededRandom } from "@dice/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOMES } from "../model/events";
import { NOTHING } from "../model/labels";
import { Batch } from "./batch";
import { Endings } from "./endings";
import { Rounds } from "./rounds";
import { Streaks } from "./streaks";
import { ENDS_ROUND, stepEntry, Tape } from "./tape";
import { emptyTotals } from "./totals";

const EVENTS = 45;

test("streaks that are read by the tape are those counted roll by roll", () => {
  const kinds = fc.array(fc.uniqueArray(fc.integer({ min: 4, max: EVENTS - 1 }), { maxLength: 25 }), {
    minLength: 1,
    maxLength: 8,
  });
  const lengths = fc.array(fc.constantFrom(1, 17, 60, 900), { minLength: 1, maxLength: 5 });
  const property = fc.property(kinds, lengths, fc.nat(), (eventsOf, tapes, seed) => {
    const [random, streaks] = [seededRandom(seed), new Streaks(EVENTS)];
    const endings = new Endings(new Rounds(), streaks);
    const batch = new Batch(emptyTotals(), { costResource: null, worth: null });
    const tape = new Tape(eventsOf.map((events) => ({ ...NOTHING, events })));
    const played = [];
    for (const length of tapes) {
      tape.length = 0;
      for (let round = 0; round < length; round++) {
        // Each kind of round is a third as common as the one before.
        const kind = eventsOf.findIndex((_, index) => index === eventsOf.length - 1 || random.int(3) > 0);
        tape.push(stepEntry(kind, ENDS_ROUND));
        played.push([OUTCOMES.indexOf("none"), ...eventsOf[kind]]);
      }
      endings.read(tape, played.length - length, batch);
    }
    const totals = emptyTotals();
    streaks.endPlayer(played.length);
    streaks.endChunk(totals);
    const longestDry = (_, event) => {
      const hits = played.map((events) => (events.includes(event) ? " " : "x")).join("");
      return Math.max(...hits.split(" ").map((run) => run.length));
    };
    expect(totals.longestDry).toEqual(Array.from({ length: EVENTS }, longestDry));
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
