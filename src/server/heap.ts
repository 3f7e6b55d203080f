import { setFlagsFromString } from 'node:v8';

/** Suits V8's collector to a process whose every object dies with its request. */
export function tuneHeap(): void {
  // On a large machine V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  // After one heavy request V8 would make the same objects in the old space, where they keep whole plans alive.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
