import type { Lineup, Stake } from "@dice/server/route";
import { botsIn, type TableScene } from "./match-screen";
import type { Heist, SlapDown } from "./mini-games";
import type { Move, TableView } from "./module";
import { affords, type Control, hasValues, moveWith, type Offer } from "./offers";
import { type Scene, stakeOf } from "./presenter";
import type { Voice } from "./voice";

export interface Button extends Control {
  readonly primary: boolean;
  /** A second line: what it does to the dice, pays and costs, or why it cannot be pressed. It may be empty. */
  readonly note: string;
}

/** Why an offer cannot be played as it stands; undefined if it can. */
function obstacleTo(
  offer: Offer,
  { selected }: TableView,
  listLabel: (list: string | null) => string,
  { phrases }: Voice,
): string | undefined {
  const { words, pickers, pick, open } = offer;
  if (words.closed) return words.closed.reason || (words.closed.byDice ? phrases.notThese : phrases.notNow);
  if (open.length === 0) return phrases.cannotPay;
  const unpicked = pickers.find(({ value }) => value === undefined);
  if (unpicked || !pick) return phrases.pickFrom(listLabel(unpicked?.list ?? null) || (unpicked?.label ?? ""));
  if (!open.some((each) => hasValues(each.pick, pick))) return phrases.notThis;
  if (!words.moves || moveWith(offer, pick, selected)) return undefined;
  return selected.length === 0 && words.selecting ? phrases.tapTo[words.selecting] : phrases.notThese;
}

function choiceButton(offer: Offer, scene: Scene, view: TableView, voice: Voice): Button {
  const { words, pickers, pick, open } = offer;
  const { choiceId, selecting } = words;
  const { selected } = view;
  const { phrases } = voice;
  const listLabel = (name: string | null) =>
    voice.of(scene.counterWords)?.find(({ list }) => list?.name === name)?.list?.label ?? "";
  const obstacle = obstacleTo(offer, view, listLabel, voice);
  const listed = pick && moveWith(offer, pick, selected);
  const cost = pick && open.find((each) => hasValues(each.pick, pick))?.cost;
  const faces = selected.map((place) => voice.face(scene.choice?.faces[place] ?? "")).join(", ");
  const label = listed?.label ?? words.label;
  const notes = [
    ...(label === words.label
      ? pickers.map(({ value, values }) => values.find((each) => each.value === value)?.label ?? String(value))
      : []),
    selecting && (faces ? phrases.withDice[selecting](faces) : phrases.tapTo[selecting]),
    listed?.pays && voice.amounts(listed.pays, "+"),
    cost && cost.amount > 0 && phrases.costs(voice.cost(cost)),
  ];
  return {
    label,
    note: obstacle ?? notes.filter(Boolean).join(" · "),
    move: {
      kind: "choose",
      choiceId,
      dice: selecting ? selected : undefined,
      pick: pick && Object.keys(pick).length > 0 ? pick : undefined,
    },
    enabled: obstacle === undefined && view.action === "choose",
    primary: obstacle === undefined && (pickers.length > 0 || scene.choice?.options.length === 1),
  };
}

/** The owner's bots, and then saying that one is ready, and at what price. */
function lineupButtons(
  lineup: Lineup,
  { match, mySeat }: TableScene,
  scene: Scene,
  view: TableView,
  voice: Voice,
): Button[] {
  const { entrants, max, multiplier, terms, isOwner } = lineup;
  const phrases = voice.phrases.match;
  const button = (label: string, move: Move, allowed: boolean, primary = false, note = ""): Button => ({
    label,
    move,
    primary,
    note,
    enabled: allowed && view.action === "ready",
  });
  const bots = botsIn(lineup);
  const arrange = (count: number): Move => ({ kind: "arrange", bots: count, multiplier });
  // On a phone, a result leaves no room for the buttons that add and remove bots.
  const ownersButtons = match
    ? [button(phrases.change, { kind: "look", seat: 0 }, true)]
    : [
        button(phrases.removeBot, arrange(bots - 1), bots > 0),
        button(phrases.addBot, arrange(bots + 1), entrants.length < max),
      ];
  const stake = stakeOf(scene, multiplier);
  const price = stake?.cost?.amount ? voice.phrases.costs(voice.cost(stake.cost)) : "";
  const mine = entrants.find(({ isMine }) => isMine);
  const mayPlay = mine !== undefined && stake !== undefined && affords(scene, stake.cost);
  const own = mine?.isReady
    ? button(phrases.notYet, { kind: "ready" }, true)
    : button(mySeat > 0 ? phrases.again : phrases.ready, { kind: "ready", terms }, mayPlay, true, price);
  return isOwner ? ownersButtons.concat(own) : [own];
}

export function buttonsOf(
  scene: Scene,
  view: TableView,
  offers: readonly Offer[],
  stake: Stake | undefined,
  miniGame: SlapDown | Heist | null,
  table: TableScene | null,
  voice: Voice,
): Button[] {
  const { phrases } = voice;
  const only = (label: string, move: Move, allowed = true): Button[] => [
    { label, note: "", move, enabled: allowed && view.action === move.kind, primary: true },
  ];
  if (table?.match?.seats[table.mySeat - 1]?.presence === "auto" && table.match.status === "on")
    return only(phrases.match.back, { kind: "back" });
  if (table?.lineup && !scene.refill) return lineupButtons(table.lineup, table, scene, view, voice);
  if (table && !table.lineup && !scene.choice) return [];
  if (miniGame?.kind === "treasure_heist" && scene.choice) return [];
  if (scene.choice)
    return offers.map((offer) => {
      const button = choiceButton(offer, scene, view, voice);
      return miniGame && offer.words.choiceId === "slap" ? { ...button, primary: true } : button;
    });
  if (scene.mode) return only(phrases.finish, { kind: "complete" });
  if (scene.refill) return only(phrases.refill(voice.cost(scene.refill)), { kind: "refill" });
  const label = stake?.cost?.amount ? `${phrases.roll} · ${voice.cost(stake.cost)}` : phrases.roll;
  return only(label, { kind: "roll" }, stake !== undefined && affords(scene, stake.cost));
}
