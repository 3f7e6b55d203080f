import { convention } from '../../rulebook';
import type { Hit } from './points';

export const toughThreshold = convention('tough-threshold', 'Which Pen decides whether Tough gets its roll?', {
  'printed-pen': (hit: Hit) => hit.printedPen,
  'modified-pen': (hit: Hit) => hit.pen,
});

export const conventions = [toughThreshold];
