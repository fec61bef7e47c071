/** The words of whatever was thrown. An error that has none, as a failed connection's may, gives its code. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || ("code" in error ? String(error.code) : error.name) : String(error);
}
