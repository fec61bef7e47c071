import { EditBox, type Node } from "cc";
import type { Credentials } from "../platform/session";
import type { AssetPath } from "../ui/contract";
import type { Stage } from "./stage";
import { View } from "./view";

/** A name and a password, or one button if the game has its own sign-in. */
export class LoginScreen extends View {
  protected draw(root: Node, { client, painter, popups, setup, host }: Stage): void {
    const { theme } = painter;
    let signingIn = false;

    function login(): void {
      if (signingIn || client.app.value.link !== "offline") return;
      signingIn = true;
      void Promise.resolve()
        .then(credentials)
        .then(
          (given) => void client.login(given),
          (cause: unknown) => {
            host.log({ code: "game_failed", message: "The game's signIn failed.", cause });
            popups.toast(theme.get("text.loginFailed"));
          },
        )
        .then(() => {
          signingIn = false;
        });
    }

    function form(): () => Credentials {
      const account = painter.field(card, theme.get("text.account"), [0, 10, 420], login);
      const password = painter.field(card, theme.get("text.password"), [0, -70, 420], login);
      password.inputFlag = EditBox.InputFlag.PASSWORD;
      return () => ({ account: account.string.trim(), token: password.string });
    }

    const card = painter.panel(root, [0, 30, 500, 570]);
    painter.image(card, "login/logo" satisfies AssetPath, [0, 195, 140, 140]);
    painter.label(card, theme.get("text.title"), [0, 85, 440, 60], { size: "size.heading", color: "color.primary" });
    const credentials = setup.signIn ?? form();
    const error = painter.label(card, "", [0, -140, 440, 56], { size: "size.hint", color: "color.error" });
    const enter = painter.button(card, theme.get("text.login"), [0, -215, 420], login, true);
    const cancel = painter.button(card, theme.get("text.cancel"), [0, -215, 420], client.logout);
    this.slot(root, "login.footer", [0, -305, 1200, 70]);

    this.follow(client.app, (app) => {
      error.string = app.error?.message ?? "";
      enter.node.active = app.link === "offline";
      cancel.node.active = app.link !== "offline";
    });
  }
}
