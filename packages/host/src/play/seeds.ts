import { checkBound, MAX_BOUND, type RandomSource } from "@dice/random";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Commitment, FairReceipt } from "../model/answers";
import type { Seeds } from "../model/moves";

type DrawSeeds = Omit<Seeds, "nextServerSeed">;

/** The SHA-256 of a server seed's text, in hex. */
export function hashSeed(serverSeed: string): string {
  return bytesToHex(sha256(utf8ToBytes(serverSeed)));
}

/** The draws of one provably fair call, as docs/fair.md derives them. Players rely on this: it may never change. */
export function fairRandom({ serverSeed, clientSeed, count }: DrawSeeds): RandomSource {
  const key = utf8ToBytes(serverSeed);
  let block: DataView = new DataView(new ArrayBuffer(0));
  let taken = 0;
  function next53Bits(): number {
    if (taken % 4 === 0) block = createView(hmac(sha256, key, utf8ToBytes(`${clientSeed}:${count}:${taken / 4}`)));
    const at = (taken++ % 4) * 8;
    return (block.getUint32(at) >>> 11) * 2 ** 32 + block.getUint32(at + 4);
  }
  return {
    int(bound) {
      checkBound(bound);
      for (const limit = MAX_BOUND - (MAX_BOUND % bound); ; ) {
        const bits = next53Bits();
        if (bits < limit) return bits % bound;
      }
    },
  };
}

export function firstSeeds(newSeed: () => string): Seeds {
  return { serverSeed: newSeed(), nextServerSeed: newSeed(), clientSeed: "", count: 0 };
}

export function receiptOf({ serverSeed, clientSeed, count }: DrawSeeds): FairReceipt {
  return { serverSeedHash: hashSeed(serverSeed), clientSeed, count };
}

export function commitmentOf(seeds: Seeds): Commitment {
  return { ...receiptOf(seeds), nextServerSeedHash: hashSeed(seeds.nextServerSeed) };
}
