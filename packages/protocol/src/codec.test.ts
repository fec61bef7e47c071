import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { otherProfile } from "../test/other-profile";
import { CALLS, decodeFrame, defaultProfile, encodeControl, encodeFrame, NOTICES } from "./index";

const fuzz = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const wrapped = (inner) => JSON.stringify({ data: inner });

test("the default frame is pinned", () => {
  expect(encodeFrame({ route: "room", rpc: "set_ready", data: { ready: true } })).toBe(
    '{"data":"{\\"route\\":\\"room\\",\\"rpc\\":\\"set_ready\\",\\"data\\":{\\"ready\\":true}}"}',
  );
});

test.each([
  ["@toconcon", "greeting"],
  ["@toconcon 4f2a", "greeting"],
  ["@serverheartbeat", "heartbeat"],
])("%s is filtered out at either layer", (word, control) => {
  expect(decodeFrame(word)).toEqual({ kind: "control", control });
  expect(decodeFrame(wrapped(word))).toEqual({ kind: "control", control });
});

test("a control word inside a payload is data", () => {
  const envelope = { route: "chat", rpc: "say", data: "@serverheartbeat" };
  expect(decodeFrame(encodeFrame(envelope))).toEqual({ kind: "envelope", envelope });
});

test.each([
  [new Uint8Array(2), "binary"],
  [undefined, "binary"],
  ["", "bad_outer_layer"],
  ["null", "bad_outer_layer"],
  ['{"route":"a","rpc":"b","data":{}}', "bad_outer_layer"],
  [wrapped('{"token":"s3cret'), "bad_inner_layer"],
  [wrapped("@other"), "bad_inner_layer"],
  [wrapped("[]"), "not_an_envelope"],
  [wrapped('{"route":"a","rpc":1}'), "not_an_envelope"],
])("%j is invalid", (frame, code) => {
  expect(decodeFrame(frame)).toEqual({ kind: "invalid", code, message: expect.not.stringContaining("s3cret") });
});

test("the limit on length holds to the character, both ways", () => {
  const sized = (length) => ({ route: "a", rpc: "b", data: "x".repeat(length) });
  const room = defaultProfile.maxFrameLength - encodeFrame(sized(0)).length;
  expect(decodeFrame(encodeFrame(sized(room))).kind).toBe("envelope");
  expect(decodeFrame(`${encodeFrame(sized(room))} `).code).toBe("oversized");
  expect(() => encodeFrame(sized(room + 1))).toThrow(RangeError);
});

test("renaming leaves roomtype, deskinfo, unknown fields and games' routes alone", () => {
  const data = { playerid: 1, novel: 2, roomtype: [{ seat: 1 }], deskinfo: { seat: 2 } };
  const wire = (route) => JSON.parse(encodeFrame({ route, rpc: "create_room", data }, otherProfile));
  expect(wire("agent")).toEqual([
    "agent",
    "open_desk",
    { uid: 1, novel: 2, roomtype: [{ seat: 1 }], deskinfo: { seat: 2 } },
    {},
  ]);
  expect(wire("cards")).toEqual(["cards", "create_room", data, {}]);
});

describe.each([defaultProfile, otherProfile])("the $name profile", (profile) => {
  const senders = fc.constantFrom("client", "server");
  const envelopes = fc
    .record({
      route: fc.constantFrom("agent", "room", "cards"),
      rpc: fc.constantFrom(...Object.keys(CALLS), ...Object.keys(NOTICES), "deal"),
      data: fc.record({ roomtype: fc.jsonValue(), deskinfo: fc.jsonValue(), seat: fc.nat() }),
      extra: fc.jsonValue(),
    })
    .map((envelope) => JSON.parse(JSON.stringify(envelope)));

  test("knows its own control frames", () => {
    expect(decodeFrame(encodeControl("heartbeat", profile), profile)).toEqual({
      kind: "control",
      control: "heartbeat",
    });
    expect(decodeFrame("pong", profile, "client").kind).toBe(profile.heartbeatReply ? "control" : "invalid");
  });

  test("keeps __proto__ as a field, and survives deep nesting", () => {
    const envelope = JSON.parse('{"route":"room","rpc":"x","data":{"__proto__":{"admin":true}}}');
    const { data } = decodeFrame(encodeFrame(envelope, profile, "server"), profile).envelope;
    expect([data.admin, Object.keys(data)]).toEqual([undefined, ["__proto__"]]);
    const deep = profile.wrap(`["room","x",${"[".repeat(100_000)}${"]".repeat(100_000)}]`, "server");
    expect(decodeFrame(deep, profile).kind).toBe("invalid");
  });

  test("gives back what was sent, unknown fields included", () => {
    fc.assert(
      fc.property(envelopes, senders, (envelope, sender) => {
        expect(decodeFrame(encodeFrame(envelope, profile, sender), profile, sender)).toEqual({
          kind: "envelope",
          envelope,
        });
      }),
      fuzz,
    );
  }, 0);

  test("fuzz: any frame gives an envelope, a control word or a coded fault", () => {
    const damaged = fc
      .tuple(envelopes, fc.nat(), fc.nat(4), fc.string({ unit: "binary", maxLength: 3 }))
      .map(([envelope, place, cut, patch]) => {
        const frame = encodeFrame(envelope, profile, "server");
        const at = place % frame.length;
        return frame.slice(0, at) + patch + frame.slice(at + cut);
      });
    const inner = fc.oneof(fc.json(), fc.string()).map((text) => profile.wrap(text, "server"));
    const shapes = [
      ...Object.values(CALLS).flatMap(({ request, reply }) => [request, reply]),
      ...Object.values(NOTICES).map(({ data }) => data),
    ];
    fc.assert(
      fc.property(
        fc.oneof(damaged, inner, fc.json(), fc.string({ unit: "binary" }), fc.anything()),
        senders,
        (frame, sender) => {
          const decoded = decodeFrame(frame, profile, sender);
          if (decoded.kind === "invalid")
            expect(decoded.code).toMatch(/^(binary|oversized|bad_(outer|inner)_layer|not_an_envelope)$/);
          else if (decoded.kind === "envelope") {
            const { route, rpc, data } = decoded.envelope;
            expect([typeof route, typeof rpc]).toEqual(["string", "string"]);
            for (const check of shapes) expect(check(data, [])).toBeTypeOf("boolean");
          } else expect(decoded.kind).toBe("control");
        },
      ),
      fuzz,
    );
  }, 0);
});
