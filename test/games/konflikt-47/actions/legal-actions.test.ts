import { konflikt47 } from '../../../../src/games/konflikt-47';
import { disagreements, Generator, runs } from '../../../support/generated';

const carrier = { type: 'HALF_TRACK', models: 1, damageValue: 7, transportCapacity: 100, tows: 'HEAVY' };
const action = (name, input) => ['resolveAction', { action: { konflikt47: { [name]: input } } }];

function rulingOf({ kind, name }, situation) {
  const { unit, distance } = situation;
  if (kind === 'ORDER') return action('orderTest', { unit, order: name });
  if (kind === 'REACTION') return action('react', { ...situation, reaction: name });
  if (kind === 'WEAPON')
    return [
      'resolveAttack',
      { attack: { konflikt47: { attacker: unit, target: { models: 10 }, distance, using: [name] } } },
    ];
  if (name === 'fireSmoke') return action(name, { unit, distance });
  return action(name, name === 'board' || name === 'limber' ? { unit, target: carrier } : { unit });
}

it('offers exactly what the rulings allow', () => {
  const random = new Generator(konflikt47);
  const situations = Array.from({ length: runs(60) }, () => ({
    unit: random.unit(),
    distance: random.pick([3, 8, 12, 20, 30]),
    threat: random.pick(['SHOOTING', 'ASSAULT', 'REACTION', undefined]),
    horrified: random.chance(0.1),
  }));
  const { found, compared } = disagreements(konflikt47, situations, rulingOf);
  expect(found).toEqual([]);
  // Seven orders, six reactions, weapons and eight actions.
  expect(compared.size).toBe(7 + 6 + 1 + 8);
});
