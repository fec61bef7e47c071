import { EditBox, type Node } from "cc";
import type { Stage } from "./stage";
import { View } from "./view";

/** A name and a password, or one button if the game has its own sign-in. */
export class LoginScreen extends View {
  protected draw(root: Node, stage: Stage): void {
    const { client, painter, popups, setup, host } = stage;
    const { theme } = painter;
    const { get, show, write, button } = this.open(root, stage);
    const [account, password] = [get("account", EditBox), get("password", EditBox)];
    const typed = () => ({ account: account.string.trim(), token: password.string });
    let signingIn = false;

    function login(): void {
      if (signingIn || client.app.value.link !== "offline") return;
      const empty = !setup.signIn && (typed().account ? !password.string && password : account);
      // The engine takes the focus from a field after it has told of the Enter key.
      if (empty) return void Promise.resolve().then(() => empty.focus());
      signingIn = true;
      void Promise.resolve()
        .then(setup.signIn ?? typed)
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

    for (const { node } of [account, password]) node.on(EditBox.EventType.EDITING_RETURN, login);
    show("form", !setup.signIn);
    button("enter", login);
    button("cancel", client.logout);
    this.follow(client.app, ({ error, link }) => {
      write("error", error ? theme.error(error) : "");
      show("enter", link === "offline");
      show("cancel", link !== "offline");
    });
  }
}
