import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findPostgres, startCluster } from "../../../host/test/cluster";

/** One kind of database. `make` gives the address of an empty one. */
export interface Kind {
  readonly name: "SQLite" | "PostgreSQL";
  make(name: string): Promise<string>;
}

/** SQLite, and then a throwaway PostgreSQL if its server is installed. Each is removed when the loop moves on. */
export async function* databaseKinds(): AsyncIterable<Kind> {
  const folder = mkdtempSync(join(tmpdir(), "dice-bench-"));
  try {
    yield { name: "SQLite", make: async (name) => join(folder, `${name}.db`) };
  } finally {
    rmSync(folder, { recursive: true });
  }
  if (!findPostgres()) return console.error("PostgreSQL is not installed, so its rows are left out.");
  const cluster = await startCluster();
  async function make(name: string): Promise<string> {
    const client = new pg.Client(`${cluster.url}postgres`);
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return cluster.url + name;
  }
  try {
    yield { name: "PostgreSQL", make };
  } finally {
    await cluster.remove();
  }
}
