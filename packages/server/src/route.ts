// The game's route, as types alone, so that a client imports them and ships nothing of the server.
import type {
  Cost,
  CounterWords,
  OpenChoice,
  PayLine,
  PublicView,
  ResultWords,
  Rewards,
  StepWords,
  WaitingWords,
} from "@dice/core/runtime";
import type { GameRoute, Refusal } from "@dice/protocol";

type Counters = PublicView["counters"];

/** Words for players, by language: the one that the socket last asked for, or until it asks, all of the server's. */
export type Worded<Words> = Readonly<Record<string, Words>>;

/** One step of a round. */
export type Turn = PublicView["steps"][number] & {
  /** Whether it threw dice. If not, its `faces` were already showing. */
  readonly threw: boolean;
  /** The `spot` of the request that played it, if that had one. */
  readonly spot?: number;
  readonly words: Worded<StepWords>;
};

/** The public view of one roll or choice. Of a very long call, only the last steps are sent, and of very many picks none: `standing.choice` has them. */
export interface CallView extends PublicView {
  readonly steps: readonly Turn[];
  readonly words: Worded<Omit<ResultWords, "steps">>;
  /** In a match: the places of the dice that were selected. */
  readonly selected?: readonly number[] | undefined;
}

/** The player's last round, open or ended. */
export interface Round {
  readonly multiplier: number;
  /** Its last steps, oldest first. */
  readonly turns: readonly Turn[];
  readonly slots: PublicView["slots"];
  readonly slotWords: Worded<readonly string[]>;
  /** What was paid as each entry of a list was picked, by its counter: the points in a scorecard's boxes. */
  readonly filled: Readonly<Record<string, Rewards>>;
  /** The last mode that it started. */
  readonly modeKey: string | null;
  /** All that it has paid. */
  readonly won: Rewards;
}

/** A multiplier on offer. */
export interface Stake {
  readonly multiplier: number;
  /** Of the next roll. */
  readonly cost: Cost | null;
  /** The public counters that outlast a round, as they stand at this stake. */
  readonly counters: Counters;
  readonly words: Worded<readonly CounterWords[]>;
}

/** What a round waits for: only the options that the player can pay for. */
export interface Choice extends OpenChoice {
  /** Of a pick with very many values, `values` is empty. */
  readonly words: Worded<WaitingWords>;
}

/** All that a player is told of their own account. */
export interface Standing {
  readonly balances: Rewards;
  /** What a full balance had no room for, if anything. The server tries to pay it at the next login. */
  readonly owed?: Rewards;
  readonly level: number;
  readonly isTutorial: boolean;
  readonly stakes: readonly Stake[];
  readonly lastRequestId: number;
  /** The view of the last roll or choice. */
  readonly lastRoll: CallView | null;
  readonly round: Round | null;
  readonly choice: Choice | null;
  /** Whether the last roll's mode waits to be completed. */
  readonly inMode: boolean;
  /** What `refill` would give; null unless no stake can be paid for and the server gives play money. */
  readonly refill: Cost | null;
  /** Only in a game with seats. `lastRoll`, `round` and `choice` are then the match's, with this player's money alone. */
  readonly table?: Table;
}

/** A table at which matches are played. */
export interface Table {
  /** The one that is on, or else the last. */
  readonly match: Match | null;
  /** Null while a match is on. */
  readonly lineup: Lineup | null;
}

/** Someone in a match, or waiting for one. A bot has its number in place of a name. */
export interface Entrant {
  readonly name: string | number;
  readonly isMine: boolean;
}

/** Who will play the next match, and for what. It begins when there are enough of them, and all are ready. */
export interface Lineup {
  /** A player is ready for these terms alone. They change with the bots, the stake, the price and each match. */
  readonly terms: string;
  /** In playing order. Those who are offline are left out. */
  readonly entrants: readonly (Entrant & { readonly isReady: boolean })[];
  readonly min: number;
  readonly max: number;
  readonly multiplier: number;
  /** What the winners will share, if that is known. */
  readonly prize: Rewards | null;
  /** This player may `arrange` it. */
  readonly isOwner: boolean;
}

export interface MatchSeat extends Entrant {
  /** With `auto`, a bot is playing for them. */
  readonly presence: "here" | "offline" | "auto";
  /** All that the match has paid them, a refund included. */
  readonly paid: Rewards;
  /** What each entry of their lists scored as it was picked, by its counter. */
  readonly scored: Readonly<Record<string, number>>;
}

export interface Match {
  readonly matchId: string;
  /** The `after` of the next choice. */
  readonly turn: number;
  /** From seat 1 on. */
  readonly seats: readonly MatchSeat[];
  readonly status: "on" | "finished" | "cancelled";
  /** Of the player in turn; null for a bot. */
  readonly clock: { readonly leftMs: number; readonly turnMs: number } | null;
  /** Dissolving the room would cancel it. If not, bots would play it out. */
  readonly isCancellable: boolean;
}

/** What one and several of a resource are called. */
export interface ResourceNames {
  readonly resource: string;
  readonly one: string;
  readonly many: string;
}

/**
 * The config that a player plays under, as they may know it: that of their open round, or else the one in force. Its
 * words are in all of the server's languages.
 */
export interface Guide {
  readonly configHash: string;
  /** Its first dice have no number but 1 to 6, so those may be drawn as pips. */
  readonly hasPips: boolean;
  /** The player's level makes a difference to it. */
  readonly hasLevels: boolean;
  /** A round begins with a throw, and not with a choice. */
  readonly throwsFirst: boolean;
  readonly words: Worded<{
    readonly title: string | null;
    readonly payTable: readonly PayLine[];
    /** Of each resource that the standing names. */
    readonly resources: readonly ResourceNames[];
  }>;
}

/** What the others at a table see of a player. Whole views of a full table could outgrow a frame. */
export interface Glimpse {
  readonly faces: readonly string[];
  readonly words: Worded<{ readonly faces: readonly string[]; readonly doing: string; readonly won: string }>;
}

/** What the server answers at `/title.json`, for a page that nobody has logged in to yet. */
export type Titles = Worded<string | null>;

/** What every request has. */
interface Asked {
  readonly requestId: number;
  /** For the words of all that this socket is sent from now on. Left out, it stays as it was. */
  readonly language?: string | null;
}

/** What a player is sent after anything has happened to them. */
export interface Update {
  readonly standing: Standing;
  /** Only if it is not the one that this socket was last sent. */
  readonly guide?: Guide;
  /** To add to the last guide's `resources`, when the standing names one that it lacks. */
  readonly newResources?: Worded<readonly ResourceNames[]>;
}

/** An update for a client that starts afresh. */
export interface FullUpdate extends Update {
  readonly guide: Guide;
}

interface Answered extends Update {
  readonly requestId: number;
}

/** What the server says and hears on the game's route. A request's id is `lastRequestId` plus one. A retry repeats it. */
export interface LuckyDiceRoute extends GameRoute {
  readonly route: "lucky_dice";
  readonly requests: {
    /** `agreed` is the cost that the player saw. A roll that would cost more is refused. */
    roll: Asked & { multiplier: number; diceSetId?: string | null; agreed?: { cost?: Cost | null } | null };
    /** `spot` is where the player tapped, such as a door. It decides nothing, and comes back on the turns. */
    choose: Asked & {
      choiceId: string;
      dice?: readonly number[] | null;
      pick?: Readonly<Record<string, number>> | null;
      spot?: number | null;
      /** In a match: the turn that the player saw. It is the request's key there, and the id is only sent back. */
      turn?: { matchId: string; after: number } | null;
    };
    complete: Asked & { rollSessionId: string };
    /** Its id is only sent back, and is not used up. */
    refill: Asked;
    /** The owner's, before a match. */
    arrange: Asked & { bots: number; multiplier: number };
    /** For the lineup's `terms`; with none, no longer ready. */
    ready: Asked & { terms?: string | null };
    /** Takes a seat back from the bot that was playing for it. */
    back: Asked;
  };
  readonly messages: {
    rolled: Answered & { view: CallView };
    chosen: Answered & { view: CallView };
    completed: Answered & { rewards: Rewards };
    refilled: Answered;
    refused: Answered & { error: Refusal };
    /** Another config has come into force. */
    published: FullUpdate;
    /** In a game with seats, the only message. `view` is a call that has just been played, and `requestId` marks an answer. */
    table: Update & { view?: CallView; requestId?: number; error?: Refusal };
    /** Another player's roll or choice. */
    seat_rolled: { seat: number; view: CallView; glimpse: Glimpse };
    seat_completed: { seat: number; rewards: Rewards; glimpse: Glimpse };
  };
  readonly deskinfo: FullUpdate & {
    seats: readonly { seat: number; glimpse: Glimpse }[];
  };
}
