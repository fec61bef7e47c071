import { defaultProfile, type WireProfile } from "@dice/protocol";

type SeatFormula = Pick<WireProfile, "seatToView">;

function checkSeat(seat: number, seatCount: number): void {
  if (!Number.isInteger(seat) || seat < 0 || seat >= seatCount) {
    throw new RangeError(`There is no seat ${seat} at a table of ${seatCount}.`);
  }
}

/** Where the player at `mySeat` sees `seat`. Throws if the table has no such seat. */
export function seatToView(
  mySeat: number,
  seat: number,
  seatCount: number,
  profile: SeatFormula = defaultProfile,
): number {
  checkSeat(mySeat, seatCount);
  checkSeat(seat, seatCount);
  return profile.seatToView(mySeat, seat, seatCount);
}

/** The seat that the player at `mySeat` sees at `view`. Throws if none is drawn there. */
export function viewToSeat(
  mySeat: number,
  view: number,
  seatCount: number,
  profile: SeatFormula = defaultProfile,
): number {
  for (let seat = 0; seat < seatCount; seat++) {
    if (seatToView(mySeat, seat, seatCount, profile) === view) return seat;
  }
  throw new RangeError(`There is no view ${view} at a table of ${seatCount}.`);
}
