import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf, showValue } from "@dice/formula/runtime";
import { type Database, queriesOn, type RunQuery } from "../database/database";
import { storedId } from "../database/stored-text";
import type { TurnRow } from "../database/tables";
import { entryIdOf, moveOf, type VersionedRow } from "../ledger/entry";
import {
  firstSeal,
  MatchReader,
  type MatchRecord,
  paymentFor,
  playTurnAgain,
  type TurnInputs,
  turnSeal,
} from "../ledger/match-record";
import { unpackViewText } from "../ledger/packed-answer";
import { PAGE } from "../ledger/reader";
import { isMatchPayment, type MatchPayment, type Playable } from "../model/moves";
import { newMatch, type PlayedTurn } from "../play/match";
import type { AuditProblem, Findings } from "./findings";
import { differenceIn, readable } from "./player-check";
import type { PublishedCheck } from "./published";
import type { TakingsBook } from "./takings";
import { inTimeSlices } from "./time-slices";

/** How many matches are read from one snapshot. */
const MATCHES_A_PAGE = 5;

/** A match with all that it names. */
interface WholeMatch extends MatchRecord {
  readonly turns: readonly TurnRow[];
  /** The stored move of each entry that a turn names, by its `entryId`. */
  readonly entries: ReadonlyMap<string, string | null>;
  readonly playable: Playable | undefined;
}

/** A turn that cannot be read names no entries. Playing it again will tell of it. */
function entriesNamedBy({ inputs }: TurnRow): readonly number[] {
  try {
    const { entries }: TurnInputs = JSON.parse(inputs);
    return entries.map((seq) => (Number.isSafeInteger(seq) ? seq : 0));
  } catch {
    return [];
  }
}

function paymentIn(row: VersionedRow): MatchPayment | undefined {
  try {
    const move = isMatchPayment(row) ? moveOf(row) : undefined;
    return move && isMatchPayment(move) && typeof move.matchId === "string" ? move : undefined;
  } catch {
    return undefined;
  }
}

/** Reports each of these entries that is of a match, and that no turn of the match gave its player. */
export async function checkPayments(reader: MatchReader, rows: readonly VersionedRow[], findings: Findings) {
  const payments = rows.flatMap((row) => {
    const payment = paymentIn(row);
    return payment ? { row, id: storedId(payment.matchId), turn: Number(payment.turn) || 0 } : [];
  });
  const records = await reader.matches(payments.map(({ id }) => id));
  for (const id of new Set(payments.map((payment) => payment.id))) {
    const own = payments.filter((payment) => payment.id === id);
    const numbers = own.map(({ turn }) => turn);
    const turns = await reader.turns(id, Math.min(...numbers), Math.max(...numbers));
    const named = new Map(turns.map((row) => [row.turn, entriesNamedBy(row)]));
    for (const { row, turn } of own) {
      const playerId = readable(row.player_id);
      if (named.get(turn)?.[records.get(id)?.playerIds.indexOf(playerId) ?? -1] === row.seq) continue;
      const message = `It is of turn ${turn} of the match ${showValue(readable(id))}, which has no record of it.`;
      findings.add("match", message, playerId, entryIdOf(playerId, row.seq));
    }
  }
}

async function entriesOf({ builder }: Database, read: RunQuery, { playerIds }: MatchRecord, turns: readonly TurnRow[]) {
  const entries = new Map<string, string | null>();
  const named = turns.map(entriesNamedBy);
  for (const [place, playerId] of playerIds.entries()) {
    if (playerId === null) continue;
    const own = builder.selectFrom("dice_ledger").select(["seq", "move"]).where("player_id", "=", storedId(playerId));
    const seqs = named.flatMap((bySeat) => bySeat[place] || []);
    for (let first = 0; first < seqs.length; first += PAGE)
      for (const { seq, move } of await read(own.where("seq", "in", seqs.slice(first, first + PAGE))))
        entries.set(entryIdOf(playerId, seq), move);
  }
  return entries;
}

type Report = (code: AuditProblem["code"], message: string, playerId?: string, entryId?: string) => void;

/** Whether the turns are all there, and as they were written. */
function isWhole({ row, turns }: WholeMatch, report: Report): boolean {
  let last = { turn: 0, seal: firstSeal(row) };
  for (const turn of turns) {
    if (turn.turn !== last.turn + 1) break;
    if (turnSeal(turn, last.seal) !== turn.seal) {
      report("altered", `turn ${turn.turn} is not as it was written.`);
      return false;
    }
    last = turn;
  }
  const isNamed = last.turn === row.turn && last.seal === row.seal && turns.length === row.turn;
  if (last.turn < row.turn) report("missing", `turn ${last.turn + 1} is missing.`);
  else if (!isNamed) report("altered", "the last turn is not the one that the match's row names.");
  return isNamed;
}

function compareEntries({ row, playerIds, entries }: WholeMatch, turn: TurnRow, { dues }: PlayedTurn, report: Report) {
  const seqs = entriesNamedBy(turn);
  for (const [place, playerId] of playerIds.entries()) {
    if (playerId === null) continue;
    const due = dues.find(({ seat }) => seat === place + 1);
    const payment = due ? paymentFor(due, readable(row.match_id), turn.turn) : null;
    const entryId = seqs[place] ? entryIdOf(playerId, seqs[place]) : undefined;
    const difference = differenceIn(entries.get(entryId ?? ""), payment, "entry");
    if (difference) report("match", `by turn ${turn.turn}, seat ${place + 1}'s ${difference}.`, playerId, entryId);
  }
}

/** Plays a match again, and compares each turn with what was shown and with the players' entries. */
async function checkMatch(match: WholeMatch, findings: Findings, takings: TakingsBook): Promise<void> {
  const { row, turns, playable } = match;
  const report: Report = (code, message, playerId, entryId) =>
    findings.add(code, `In the match ${showValue(readable(row.match_id))}, ${message}`, playerId, entryId);
  if (!isWhole(match, report) || !playable) return;
  let progress = newMatch(row.seats);
  for await (const turn of inTimeSlices(turns)) {
    try {
      const played = playTurnAgain(turn, { game: playable.game, progress });
      const { view, result, failure } = played;
      const difference = differenceIn(JSON.stringify(unpackViewText(turn.view)), view, "view");
      if (difference) throw new Error(`its ${difference}.`);
      compareEntries(match, turn, played, report);
      if (failure) {
        const { code, path, message } = failure;
        report("failed-call", `turn ${turn.turn} failed after a draw, with ${code} at ${path}: ${message}`);
      } else if (result) takings.addResult(playable.game, result, turn.turn === 1);
      progress = played.progress;
    } catch (error) {
      report("replay", `turn ${turn.turn} does not play again as it did: ${messageOf(error)}`);
      return;
    }
  }
  if (differenceIn(row.progress, progress, "progress"))
    report("state", "the state is not the one that the turns leave.");
}

/** Checks every match, a page at a time, and gives their number. */
export async function checkMatches(
  database: Database,
  published: PublishedCheck,
  findings: Findings,
  takings: TakingsBook,
) {
  const ids = database.builder.selectFrom("dice_matches").select("match_id").orderBy("match_id").limit(MATCHES_A_PAGE);
  let count = 0;
  for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
    const query = ids.where("match_id", ">", after);
    const page: WholeMatch[] = await database.read(async (connection) => {
      await published.catchUp(connection);
      const read = queriesOn(connection);
      const reader = new MatchReader(database, read);
      const whole: WholeMatch[] = [];
      for (const { match_id } of await read(query)) {
        const record = await reader.match(match_id);
        const turns = await reader.turns(match_id, 0, Number.MAX_SAFE_INTEGER);
        const entries = await entriesOf(database, read, record, turns);
        whole.push({
          ...record,
          turns,
          entries,
          playable: await published.playable(connection, record.row.publication_id),
        });
      }
      return whole;
    });
    for (const match of page) await checkMatch(match, findings, takings);
    count += page.length;
    after = page[MATCHES_A_PAGE - 1]?.row.match_id;
  }
  return count;
}
