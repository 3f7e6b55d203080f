import { holds } from '../../../engine/kit';
import { shooting } from '../examples';
import { type Rule, rule } from '../hooks';

export const horseCaissons: Rule = rule({
  name: 'Horse Caissons',
  aliases: ['Caissons'],
  searchTerms: ['limber', 'wagon', 'horse-drawn', 'tow', 'transport'],
  text: 'A caisson is a transport that moves only with its load mounted up. Whoever shoots at it names the horses, which have the lower defence but are at -1 to hit, or the wagon. One wound on either puts an end to the whole team.',
  belongsOn: ['UNIT'],
  example: shooting({ target: { type: 'VEHICLE', models: 1, rules: ['Horse Caissons'] }, aimAt: 'HORSE' }),
  asUnit: {
    moveCaution: ({ unit }) =>
      unit.cargoMounted === undefined
        ? 'The load is taken to be mounted up: set `unit.cargoMounted` if it is not.'
        : undefined,
    barred: ({ troop, from }) =>
      from === 'MOVE' && troop.unit.cargoMounted === false
        ? 'A caisson moves only with its load mounted up.'
        : undefined,
  },
  always: {
    caution: ({ aimAt, target }) =>
      aimAt && !holds(target.keywords, horseCaissons)
        ? '`aimAt` plays no part, as the target is no caisson.'
        : undefined,
  },
  asTarget: {
    toHit: ({ aimAt }) => (aimAt === 'HORSE' ? -1 : undefined),
    woundSlays: () => 'UNIT',
    caution: ({ kind, aimAt, target }) => {
      if (target.unit.models > 1)
        return 'The target is taken to be one team, which one wound destroys: send each caisson as a unit of its own.';
      return kind === 'MELEE' || aimAt
        ? undefined
        : 'The shots are taken to be at the wagon: set `aimAt` to name the horses.';
    },
  },
});
