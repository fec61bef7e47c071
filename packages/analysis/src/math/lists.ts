// Lists of millions of numbers, kept off the heap.

export class Integers {
  items = new Int32Array(16);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const items = new Int32Array(2 * this.length);
      items.set(this.items);
      this.items = items;
    }
    this.items[this.length++] = item;
  }

  /** What it holds, until the next push. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

export class Reals {
  items = new Float64Array(8);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const items = new Float64Array(2 * this.length);
      items.set(this.items);
      this.items = items;
    }
    this.items[this.length++] = item;
  }

  view(): Float64Array {
    return this.items.subarray(0, this.length);
  }
}

/** Gives its least number first. */
export class Heap {
  private readonly list = new Reals();

  get size(): number {
    return this.list.length;
  }

  push(item: number): void {
    let place = this.list.length;
    this.list.push(item);
    const { items } = this.list;
    for (let parent = (place - 1) >> 1; place > 0 && (items[parent] ?? 0) > item; parent = (place - 1) >> 1) {
      items[place] = items[parent] ?? 0;
      place = parent;
    }
    items[place] = item;
  }

  pop(): number {
    const { items } = this.list;
    const least = items[0] ?? 0;
    const size = --this.list.length;
    const last = items[size] ?? 0;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && (items[child + 1] ?? 0) < (items[child] ?? 0)) child++;
      if ((items[child] ?? 0) >= last) break;
      items[place] = items[child] ?? 0;
      place = child;
    }
    items[place] = last;
    return least;
  }
}
