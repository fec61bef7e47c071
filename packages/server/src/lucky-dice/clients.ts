import type { Game } from "@dice/core/runtime";
import type { Account, Peer } from "../platform/accounts";
import type { CallView, FullUpdate, Standing, Update, Worded } from "../route";
import { guideMaker, namesOf, resourcesIn } from "./guide";
import { worded } from "./worded";

/** A player's standing, with the config that they play under. */
export interface PlayerStatus {
  readonly game: Game;
  readonly standing: Standing;
}

/** What one socket has asked for and been sent. */
interface Client {
  /** Until it asks for one, it is sent them all. */
  language?: string;
  /** The config of its last guide, and the resources that it has been told the names of. */
  guide?: { readonly configHash: string; readonly resources: Set<string> };
}

function inLanguage<Words>(all: Worded<Words>, language: string): Worded<Words> {
  const words = all[language];
  return words === undefined ? all : { [language]: words };
}

function withWordsIn<Part extends { readonly words: Worded<unknown> }>(part: Part, language: string): Part {
  return { ...part, words: inLanguage(part.words, language) };
}

function viewIn(view: CallView, language: string): CallView {
  return { ...withWordsIn(view, language), steps: view.steps.map((step) => withWordsIn(step, language)) };
}

function standingIn(standing: Standing, language: string): Standing {
  const { stakes, lastRoll, round, choice } = standing;
  return {
    ...standing,
    stakes: stakes.map((stake) => withWordsIn(stake, language)),
    lastRoll: lastRoll && viewIn(lastRoll, language),
    round: round && {
      ...round,
      turns: round.turns.map((turn) => withWordsIn(turn, language)),
      slotWords: inLanguage(round.slotWords, language),
    },
    choice: choice && withWordsIn(choice, language),
  };
}

/** Cuts what is sent down to what each socket needs: words in its own language, and a guide only when that changes. */
export class Clients {
  private readonly bySocket = new WeakMap<Peer, Client>();
  private readonly guideTo: ReturnType<typeof guideMaker>;

  constructor(private readonly languages: readonly string[]) {
    this.guideTo = guideMaker(languages);
  }

  /** Notes the language that a request asks for, if any. For one that the server lacks, its first is used. */
  setLanguage(account: Account, asked: string | null | undefined): void {
    if (asked) this.of(account).language = this.languages.find((language) => language === asked) ?? this.languages[0];
  }

  languagesOf(account: Account): readonly string[] {
    const { language } = this.of(account);
    return language === undefined ? this.languages : [language];
  }

  view(account: Account, view: CallView): CallView {
    const { language } = this.of(account);
    return language === undefined ? view : viewIn(view, language);
  }

  /** The caller must send it, since the socket is then taken to have its guide. */
  update(account: Account, status: PlayerStatus): Update {
    const { guide } = this.of(account);
    if (guide?.configHash !== status.game.configHash) return this.fullUpdate(account, status);
    const standing = this.standing(account, status);
    const unnamed = resourcesIn(status.standing).filter((resource) => !guide.resources.has(resource));
    if (unnamed.length === 0) return { standing };
    for (const resource of unnamed) guide.resources.add(resource);
    const newResources = worded(status.game, this.languages, (words) => unnamed.map((each) => namesOf(words, each)));
    return { standing, newResources };
  }

  /** The same with the guide in any case, for a client that starts afresh. */
  fullUpdate(account: Account, status: PlayerStatus): FullUpdate {
    const { game, standing } = status;
    const resources = resourcesIn(standing);
    this.of(account).guide = { configHash: game.configHash, resources: new Set(resources) };
    return { standing: this.standing(account, status), guide: this.guideTo(game, resources) };
  }

  private standing(account: Account, { standing }: PlayerStatus): Standing {
    const { language } = this.of(account);
    return language === undefined ? standing : standingIn(standing, language);
  }

  private of({ peer }: Account): Client {
    const client = (peer && this.bySocket.get(peer)) ?? {};
    if (peer) this.bySocket.set(peer, client);
    return client;
  }
}
