/** Runs a task once all those given before it have ended, however they ended. */
export type Enqueue = <Value>(task: () => Promise<Value>) => Promise<Value>;

export function serialQueue(): Enqueue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
