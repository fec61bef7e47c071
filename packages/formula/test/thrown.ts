/** What a call throws. Fails if it throws nothing. */
export function thrown(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
