import { expect, test, vi } from "vitest";
import { Analyst } from "./analyst";

test("a busy worker is ended, its late answer is dropped, and an idle one is used again", () => {
  const threads = [];
  const analyst = new Analyst(() => threads[threads.push({ postMessage: vi.fn(), terminate: vi.fn() }) - 1]);
  const heard = [];
  const ask = () =>
    analyst.ask({ config: {}, hasExtensions: false, conditions: {} }, ({ failure }) => heard.push(failure));
  ask();
  ask();
  const [old, current] = threads;
  expect(old.terminate).toHaveBeenCalled();
  current.onmessage({ data: { id: 2, failure: "new", issues: [] } });
  old.onmessage({ data: { id: 1, failure: "old", issues: [] } });
  old.onerror({ message: "old" });
  expect(heard).toEqual(["new"]);
  ask();
  expect(current.terminate).not.toHaveBeenCalled();
  expect(current.postMessage).toHaveBeenLastCalledWith(expect.objectContaining({ id: 3 }));
});
