import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** A throwaway PostgreSQL on loopback, with its default, durable settings. */
export interface Cluster {
  /** With no database's name at its end. */
  readonly url: string;
  /** Stops it as a crash would, so that it must recover from its log. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN = "/usr/lib/postgresql";

/** The folder of the server's programs, if they are installed. */
export function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...debian.reverse()];
  return folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL will not run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

export async function startCluster(): Promise<Cluster> {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL is not installed. On Debian: apt-get install postgresql");
  const folder = mkdtempSync(join(tmpdir(), "dice-postgres-"));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C.UTF-8" } };
  execFileSync(
    join(programs, "initdb"),
    ["-D", "data", "-U", "dice", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );
  const port = await freePort();
  const command = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", folder];
  let server: ChildProcess | undefined;
  const abandon = (): unknown => server?.kill("SIGQUIT");
  process.on("exit", abandon);

  function start(): Promise<void> {
    const started = spawn(join(programs ?? "", "postgres"), command, {
      ...options,
      stdio: ["ignore", "ignore", "pipe"],
    });
    server = started;
    let log = "";
    return new Promise((ready, failed) => {
      started.stderr.on("data", (text) => {
        log = (log + text).slice(-10_000);
        if (log.includes("ready to accept connections")) ready();
      });
      started.on("error", failed).on("exit", () => failed(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  }
  async function crash(): Promise<void> {
    if (server?.exitCode === null && server.kill("SIGQUIT")) await once(server, "exit");
  }
  await start();
  return {
    url: `postgres://dice@127.0.0.1:${port}/`,
    start,
    crash,
    async remove() {
      await crash();
      process.off("exit", abandon);
      rmSync(folder, { recursive: true });
    },
  };
}
