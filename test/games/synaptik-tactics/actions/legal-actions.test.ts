import { synaptikTactics } from '../../../../src/games/synaptik-tactics';
import { disagreements, Generator, runs } from '../../../support/generated';

const squad = { models: 2, saveDie: 6 };
const action = (name, input) => ['resolveAction', { action: { synaptikTactics: { [name]: input } } }];

function weaponRuling(name, { unit, nearby }) {
  const { usedFor } = unit.weapons.find((weapon, index) => (weapon.name ?? `weapon ${index + 1}`) === name);
  const kind = usedFor ?? (unit.order === 'CHARGE' ? 'MELEE' : 'SHOOTING');
  const attack = { kind, attacker: unit, target: squad, band: 'HOT', using: [name], nearAttacker: nearby };
  return ['resolveAttack', { attack: { synaptikTactics: attack } }];
}

function rulingOf({ kind, name }, situation) {
  const { unit, transport, passengers, recipients } = situation;
  if (kind === 'ORDER') return action('activate', { unit, order: name });
  if (kind === 'WEAPON') return weaponRuling(name, situation);
  if (name === 'load') return action(name, { unit, target: transport, passengers });
  if (name === 'disgorge') return action(name, { unit, passengers, order: 'CHARGE' });
  return action(name, name === 'emplace' ? { unit } : { unit, recipients });
}

it('offers exactly what the rulings allow', () => {
  const random = new Generator(synaptikTactics);
  const situations = Array.from({ length: runs(80) }, () => ({
    unit: random.unit(),
    nearby: random.chance(0.5) ? [random.unit()] : [],
    recipients: [{ unit: random.unit(), distance: random.pick([3, 8, 12]) }],
    ...(random.chance(0.5)
      ? { passengers: [squad] }
      : { transport: random.unit({ models: 1, rules: ['Transport (6)'] }) }),
  }));
  const { found, compared } = disagreements(synaptikTactics, situations, rulingOf);
  expect(found).toEqual([]);
  // Four orders, weapons and five actions.
  expect(compared.size).toBe(4 + 1 + 5);
});
