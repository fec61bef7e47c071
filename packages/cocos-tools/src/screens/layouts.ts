import type { Box, Piece } from "../creator/prefab";
import type { Kit } from "./kit";

// How each screen's prefab starts out. The adapter's views find these nodes by name.

/** Covers the margins too, on a display of any shape. */
const EVERYTHING: Box = [0, 0, 8000, 8000];
const HEADING = { size: "size.heading" } as const;
const HINT = { size: "size.hint", color: "color.hint" } as const;
const WARNING = { size: "size.hint", color: "color.error" } as const;

const times = (count: number, make: (index: number) => Piece) => Array.from({ length: count }, (_, at) => make(at));
const hidden = (piece: Piece): Piece => ({ ...piece, hidden: true });

const login = ({ panel, logo, label, group, field, button, slot }: Kit) => [
  panel(
    "card",
    [0, 30, 500, 570],
    [
      logo([0, 195, 140, 140]),
      label("title", [0, 85, 440, 60], { ...HEADING, text: "text.title", color: "color.primary" }),
      group(
        "form",
        [0, -30, 420, 140],
        [field("account", [0, 40, 420], "text.account"), field("password", [0, -40, 420], "text.password", true)],
      ),
      label("error", [0, -140, 440, 56], { ...WARNING, sample: "Why the login failed" }),
      button("enter", [0, -215, 420], { text: "text.login" }, true),
      hidden(button("cancel", [0, -215, 420], { text: "text.cancel" })),
    ],
  ),
  slot("login.footer", 0, -305),
];

function lobby({ panel, label, group, field, button, slot }: Kit): Piece[] {
  const room = (index: number) =>
    panel(
      "room",
      [0, 205 - 98 * index, 830, 86],
      [
        label("owner", [-215, 0, 350, 70], { sample: "Owner", left: true }),
        label("detail", [110, 0, 280, 70], { ...HINT, sample: "Room 123456 · 1/4" }),
        button("enter", [335, 0, 130], { text: "text.join" }),
      ],
    );
  const pages = [button("previous", [-60, 0, 100], { sample: "‹" }), button("next", [60, 0, 100], { sample: "›" })];
  return [
    label("nickname", [-220, 310, 800, 60], { ...HEADING, sample: "Nickname", left: true }),
    button("logout", [530, 310, 180], { text: "text.logout" }),
    button("create", [430, 205, 380], { text: "text.create" }, true),
    field("code", [360, 110, 240], "text.code"),
    button("join", [555, 110, 130], { text: "text.join" }),
    slot("lobby.side", 430, -115),
    group("rooms", [-205, 0, 830, 500], times(5, room)),
    hidden(label("noRooms", [-205, 205, 800, 60], { text: "text.noRooms", color: "color.hint" })),
    group("pages", [-205, -290, 220, 60], pages),
  ];
}

function room({ panel, shape, label, group, button, slot, blocking }: Kit): Piece[] {
  // The first card is the player's own.
  const card = (index: number) =>
    panel(
      "seat",
      [0, 253 - 92 * index, 260, 84],
      [
        label("nickname", [0, 16, 234, 40], { sample: "Nickname", color: index ? "color.text" : "color.primary" }),
        label("status", [0, -20, 234, 30], { ...HINT, sample: "Ready" }),
      ],
    );
  const vote = shape("vote", [150, 210, 940, 90], { color: "color.field" }, [
    label("tally", [-150, 0, 600, 80], { size: "size.hint", sample: "Who asks, and how many agree", left: true }),
    button("agree", [245, 0, 130], { text: "text.agree" }, true),
    button("refuse", [385, 0, 130], { text: "text.refuse" }),
  ]);
  return [
    label("title", [-430, 310, 380, 60], { ...HEADING, sample: "Room 123456", left: true }),
    slot("room.toolbar", 30, 310),
    button("dissolve", [335, 310, 180], { text: "text.dissolve" }),
    button("leave", [530, 310, 180], { text: "text.leave" }),
    slot("room.table", 150, -40),
    button("ready", [150, -270, 300], { text: "text.ready" }, true),
    group(
      "seats",
      [-490, -40, 260, 590],
      [group("cards", [0, 0, 260, 590], times(6, card)), label("others", [0, -275, 260, 40], { sample: "+2" })],
    ),
    blocking(vote),
  ];
}

function popups({ panel, shape, label, group, button, row, blocking }: Kit): Piece[] {
  const answers = [
    button("cancel", [-140, 0, 250], { text: "text.cancel" }),
    button("confirm", [140, 0, 250], { text: "text.confirm" }, true),
  ];
  const card = panel(
    "card",
    [0, 0, 620, 360],
    [
      label("title", [0, 130, 560, 60], { ...HEADING, sample: "Title", color: "color.primary" }),
      label("text", [0, 20, 560, 160], { sample: "The question" }),
      row("answers", [0, -120, 530, 60], 30, answers),
    ],
  );
  const toast = (index: number) =>
    shape("toast", [0, -64 * index, 720, 56], { color: "color.field" }, [
      label("text", [0, 0, 690, 52], { sample: "A toast" }),
    ]);
  return [
    label("link", [0, -347, 600, 26], { ...WARNING, sample: "Reconnecting…" }),
    group("dialog", [0, 0, 1280, 720], [blocking(shape("shade", EVERYTHING, { color: "color.shade" })), card]),
    group("toasts", [0, 240, 720, 56], times(3, toast)),
  ];
}

/** The children of each screen's root. */
export const LAYOUTS: Readonly<Record<string, (kit: Kit) => Piece[]>> = { login, lobby, room, popups };
