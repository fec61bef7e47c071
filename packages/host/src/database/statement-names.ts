/** A server keeps a plan for each name on each connection, and SQL that has values written into it would never stop adding more. */
const MOST_OPTIONAL = 200;

/** The names under which a pool's connections prepare statements, by their text. */
export class StatementNames {
  private readonly names = new Map<string, string>();
  private given = 0;

  of(text: string): string {
    const name = this.names.get(text) ?? `dice_${this.given++}`;
    this.names.set(text, name);
    return name;
  }

  /** Undefined for a new statement once there are many. */
  ifRoomFor(text: string): string | undefined {
    return this.given < MOST_OPTIONAL ? this.of(text) : this.names.get(text);
  }

  /** Has every connection prepare it afresh. */
  forget(text: string): void {
    this.names.delete(text);
  }
}
