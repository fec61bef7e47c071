/**
 * All that a game may change about the platform's screens: variables, logical paths of assets, and slots.
 * Removing or renaming an entry breaks games. docs/skin-contract.md is generated from this list.
 */
export const SKIN_CONTRACT = [
  { kind: "color", name: "color.background", default: "#0e2f27", about: "Behind every screen" },
  { kind: "color", name: "color.panel", default: "#17463a", about: "Cards, rows and dialogs" },
  { kind: "color", name: "color.field", default: "#0a221c", about: "Text fields and toasts" },
  { kind: "color", name: "color.primary", default: "#f2c14e", about: "Main buttons and headings" },
  { kind: "color", name: "color.onPrimary", default: "#2a1f04", about: "Text on main buttons" },
  { kind: "color", name: "color.secondary", default: "#2b6b59", about: "Other buttons" },
  { kind: "color", name: "color.disabled", default: "#47605a", about: "Buttons that cannot be pressed" },
  { kind: "color", name: "color.text", default: "#f5f1e6", about: "Text" },
  { kind: "color", name: "color.hint", default: "#a9c4ba", about: "Lesser text" },
  { kind: "color", name: "color.error", default: "#ff9c8a", about: "Errors and a lost link" },
  { kind: "color", name: "color.shade", default: "#000000a8", about: "Behind a dialog" },

  { kind: "size", name: "size.text", default: 26, about: "Text" },
  { kind: "size", name: "size.hint", default: 20, about: "Lesser text" },
  { kind: "size", name: "size.heading", default: 44, about: "Headings" },
  { kind: "size", name: "size.corner", default: 14, about: "The radius of corners" },
  { kind: "size", name: "size.button", default: 60, about: "The height of buttons and fields" },
  { kind: "size", name: "size.seats", default: 260, about: "The width of the seats; the table has the rest" },

  { kind: "text", name: "font.family", default: "Arial" },
  { kind: "text", name: "text.title", default: "Welcome" },
  { kind: "text", name: "text.account", default: "Name" },
  { kind: "text", name: "text.password", default: "Password" },
  { kind: "text", name: "text.login", default: "Log in" },
  { kind: "text", name: "text.loginFailed", default: "Could not log in. Try again." },
  { kind: "text", name: "text.logout", default: "Log out" },
  { kind: "text", name: "text.connecting", default: "Connecting…" },
  { kind: "text", name: "text.reconnecting", default: "Reconnecting…" },
  { kind: "text", name: "text.create", default: "Open a room" },
  { kind: "text", name: "text.code", default: "Room code" },
  { kind: "text", name: "text.join", default: "Join" },
  { kind: "text", name: "text.noRooms", default: "No rooms yet." },
  { kind: "text", name: "text.room", default: "Room {code}" },
  { kind: "text", name: "text.ready", default: "Ready" },
  { kind: "text", name: "text.notReady", default: "Not ready" },
  { kind: "text", name: "text.playing", default: "Playing" },
  { kind: "text", name: "text.away", default: "Away" },
  { kind: "text", name: "text.leave", default: "Leave" },
  { kind: "text", name: "text.dissolve", default: "Dissolve" },
  { kind: "text", name: "text.askDissolve", default: "Dissolve the room?" },
  { kind: "text", name: "text.vote", default: "{name} asks to dissolve the room: {agreed} of {all} agree." },
  { kind: "text", name: "text.agree", default: "Agree" },
  { kind: "text", name: "text.refuse", default: "Refuse" },
  { kind: "text", name: "text.dissolved", default: "The room was dissolved." },
  { kind: "text", name: "text.confirm", default: "OK" },
  { kind: "text", name: "text.cancel", default: "Cancel" },

  { kind: "asset", name: "login/logo", about: "An image, shown at 140 × 140" },
  { kind: "asset", name: "common/background", about: "An image in place of color.background" },
  { kind: "asset", name: "common/panel", about: "A sliced image in place of color.panel" },
  { kind: "asset", name: "common/button-primary", about: "A sliced image in place of color.primary" },
  { kind: "asset", name: "common/button-secondary", about: "A sliced image in place of color.secondary" },
  { kind: "asset", name: "common/font", about: "A font in place of font.family" },

  { kind: "slot", name: "login.footer", about: "Under the login form, 1200 × 70" },
  { kind: "slot", name: "lobby.side", about: "Under the lobby's buttons, 380 × 330" },
  { kind: "slot", name: "room.toolbar", about: "In the room's top bar, 400 × 60" },
  { kind: "slot", name: "room.table", about: "The game's table, 940 × 590 by default" },
] as const;

type Entry = (typeof SKIN_CONTRACT)[number];
type NameOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>["name"];

export type ColorName = NameOf<"color">;
export type SizeName = NameOf<"size">;
export type TextName = NameOf<"text">;
export type AssetPath = NameOf<"asset">;
export type SlotName = NameOf<"slot">;

/** Every skin variable. A colour is `#rrggbb` or `#rrggbbaa`; a size is in points of a 1280 × 720 screen. */
export type SkinVariables = Readonly<
  Record<ColorName, `#${string}`> & Record<SizeName, number> & Record<TextName, string>
>;

/** What the contract says that a name is, if it has it. */
export function kindOf(name: string): Entry["kind"] | undefined {
  return SKIN_CONTRACT.find((entry) => entry.name === name)?.kind;
}
