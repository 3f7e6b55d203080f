import { itemAt } from '../core/lists';

/** Gives back the cheapest item first. */
export class Queue<T> {
  private readonly heap: { readonly cost: number; readonly item: T }[] = [];

  add(item: T, cost: number): void {
    const { heap } = this;
    let place = heap.length;
    for (let above = (place - 1) >> 1; place > 0 && itemAt(heap, above).cost > cost; above = (place - 1) >> 1) {
      heap[place] = itemAt(heap, above);
      place = above;
    }
    heap[place] = { cost, item };
  }

  take(): T | undefined {
    const { heap } = this;
    const first = heap[0];
    const last = heap.pop();
    if (last && heap.length > 0) {
      let place = 0;
      for (let below = 1; below < heap.length; below = 2 * place + 1) {
        if (below + 1 < heap.length && itemAt(heap, below + 1).cost < itemAt(heap, below).cost) below++;
        if (itemAt(heap, below).cost >= last.cost) break;
        heap[place] = itemAt(heap, below);
        place = below;
      }
      heap[place] = last;
    }
    return first?.item;
  }
}
