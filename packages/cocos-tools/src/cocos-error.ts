export type CocosErrorCode =
  | "bad-name"
  | "bad-packages"
  | "bad-seed"
  | "bad-version"
  | "install-failed"
  | "no-example"
  | "not-a-monorepo"
  | "taken";

/** Why a command did nothing. */
export class CocosError extends Error {
  override readonly name = "CocosError";
  constructor(
    readonly code: CocosErrorCode,
    message: string,
  ) {
    super(message);
  }
}
