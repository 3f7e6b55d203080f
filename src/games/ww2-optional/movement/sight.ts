import { clearance } from '../../../engine/board/plane';
import type { Keywords } from '../../../engine/kit';
import { look, type Sight, type Terrain } from '../../../engine/movement';
import { sightBlockers } from '../conventions';
import type { Referee } from '../hooks';
import type { Ww2OptionalSightInput } from '../inputs/position';
import { readUnit } from '../unit';
import { shelterIn } from './terrain';

export function sight(given: Ww2OptionalSightInput, referee: Referee): Sight {
  const { from } = given;
  const keywordsOf = (path: 'attacker' | 'target'): Keywords =>
    given[path] ? readUnit(given[path], path, referee).keywords : [];
  const holders = { asAttacker: keywordsOf('attacker'), asTarget: keywordsOf('target') };
  const terrain = ({ kind }: Terrain): boolean =>
    referee.chooseIfItMatters(sightBlockers, (kinds) => kinds.includes(kind));
  const view = look(given, { terrain }, referee);
  const distance = view.gap;
  const hidden = referee.ask('unseen', { distance }, holders).length > 0;
  const works = view.targetIn.find((piece) => shelterIn(piece) !== 'NONE');
  const toWorks = works && Math.max(0, Number((clearance(works.outline, from) - from.radius).toFixed(6)));
  const attack = {
    distance,
    shelter: works ? shelterIn(works) : 'NONE',
    shelterDistance: toWorks,
    outOfSight: !view.visible,
  };
  return { view, distance, visible: view.visible && !hidden, attack };
}
