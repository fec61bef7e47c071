import type { IncomingMessage } from "node:http";

/** The page may load and call nothing but this server, and no other page may frame it or read from it. */
export const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
};

/** Any port will do, so that a forwarded one works. */
const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/** The status and text that a request is refused with, if it is. A site can point its own name at 127.0.0.1, so the name counts. */
export function refusalOf({ method, headers: { host = "", origin } }: IncomingMessage): [number, string] | undefined {
  if (!LOOPBACK_HOST.test(host)) return [403, "The playground answers only as localhost or 127.0.0.1."];
  if (origin !== undefined && origin !== `http://${host}`) return [403, "The playground answers only its own page."];
  return method === "GET" || method === "HEAD" ? undefined : [405, "The playground only reads."];
}
