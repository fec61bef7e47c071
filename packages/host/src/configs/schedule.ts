import { showValue } from "@dice/formula/runtime";
import { refuse } from "../model/host-error";
import type { Publication } from "./publication";

export type PublicationStatus = "in-force" | "to-come" | "replaced" | "over";

/** One game's publications, newest first. */
export class GameSchedule {
  readonly all: Publication[] = [];
  private readonly events: Publication[] = [];
  private base: Publication | undefined;

  addOlder(publication: Publication): void {
    this.all.push(publication);
    if (publication.isEvent) this.events.push(publication);
    else this.base ??= publication;
  }

  inForce(at: number, asked: string | null = null): Publication | undefined {
    const event = this.events.find(
      ({ from, until, segment }) =>
        (until === null || at < until) && (from === null || at >= from) && (segment === null || segment === asked),
    );
    return event ?? this.base;
  }

  /** Whether any player meets each publication now, or will. */
  statuses(at: number): Map<Publication, PublicationStatus> {
    const running = this.events.filter(({ until }) => until === null || at < until);
    const turns = new Set(running.flatMap(({ from, until }) => [from ?? at, until ?? at]).filter((time) => time > at));
    const segments = [...new Set([null, ...running.map(({ segment }) => segment)])];
    const metAt = (time: number): (Publication | undefined)[] => segments.map((segment) => this.inForce(time, segment));
    const now = new Set(metAt(at));
    const later = new Set([...turns].flatMap(metAt));
    const statusOf = (each: Publication): PublicationStatus => {
      if (now.has(each)) return "in-force";
      return later.has(each) ? "to-come" : each.until !== null && at >= each.until ? "over" : "replaced";
    };
    return new Map(this.all.map((each) => [each, statusOf(each)]));
  }
}

/** Every publication, as of one moment. */
export class Schedule {
  readonly games = new Map<string, GameSchedule>();
  private readonly byId = new Map<number, Publication>();

  /** `publications` are oldest first. */
  constructor(readonly publications: readonly Publication[]) {
    for (const publication of publications.toReversed()) {
      const game = this.games.get(publication.gameId) ?? new GameSchedule();
      game.addOlder(publication);
      this.games.set(publication.gameId, game);
      this.byId.set(publication.publicationId, publication);
    }
  }

  of(gameId: string): GameSchedule {
    return (
      this.games.get(gameId) ?? refuse("unknown-game", "gameId", `No game ${showValue(gameId)} has been published.`)
    );
  }

  find(id: number | null): Publication | undefined {
    return this.byId.get(id ?? 0);
  }

  get(id: number | null): Publication {
    return (
      this.find(id) ?? refuse("bad-database", "database", `The database is damaged: publication ${id} is missing.`)
    );
  }
}

export function noneInForce(gameId: string): never {
  refuse("unknown-game", "gameId", `No config of ${showValue(gameId)} is in force at this time for this segment.`);
}
