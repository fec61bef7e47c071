import type { Client } from "@dice/cocos-adapter";
import { byId } from "./dom";

const SEATED = "lucky-dice.seated";

/** Shows a message until the player dismisses it or moves on. An empty one clears it. */
export function tell(text: string): void {
  byId("notice-text").textContent = text;
  byId("notice").hidden = text === "";
}

/** Says why the player is not where they were. */
export function bindNotice(client: Client): void {
  byId("dismiss").onclick = () => tell("");
  // A page that was reloaded has no session to resume, so a restarted server cannot know that it had a table.
  let wasSeated = sessionStorage.getItem(SEATED) !== null;
  let dissolved = false;
  client.events.on("dissolve", () => {
    dissolved = true;
    tell("The room was dissolved. Your winnings are kept, and a round in progress goes on at your next table.");
  });
  client.events.on("dissolveVote", (vote) => tell(vote ? "" : "The vote is over, and the room stays open."));
  client.events.on("enterRoom", () => {
    dissolved = false;
    sessionStorage.setItem(SEATED, "yes");
    tell("");
  });
  client.events.on("exitRoom", () => {
    sessionStorage.removeItem(SEATED);
    if (!dissolved) tell("");
  });
  client.player.subscribe((player) => {
    if (!player) return tell("");
    if (wasSeated && !client.room.value) {
      sessionStorage.removeItem(SEATED);
      tell("Your table closed while you were away. Open another to play on.");
    }
    wasSeated = false;
  });
}
