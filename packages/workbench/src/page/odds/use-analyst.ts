import { useEffect, useRef } from "preact/hooks";
import { Analyst } from "./analyst";

/** An analyst, and a new one each time the server comes back: workers that were started without it lack their scripts. */
export function useAnalyst(isLive: boolean): Analyst {
  const analyst = useRef<Analyst | undefined>(undefined);
  const wasLive = useRef(isLive);
  if (!analyst.current || (isLive && !wasLive.current))
    analyst.current = new Analyst(() => new Worker("worker.js", { type: "module" }));
  wasLive.current = isLive;
  const { current } = analyst;
  useEffect(() => () => current.stop(), [current]);
  return current;
}
