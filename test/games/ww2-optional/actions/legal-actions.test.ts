import { ww2Optional } from '../../../../src/games/ww2-optional';
import { disagreements, Generator, runs } from '../../../support/generated';
import { band, vehicle } from '../forces';

const action = (name, input) => ['resolveAction', { action: { ww2Optional: { [name]: input } } }];
const site = { over: 'TRENCH', distance: 0 };
const FAVOURABLE = {
  crossMinefield: { distance: 3 },
  recoverVehicle: { target: vehicle({ stuck: true }) },
  engineerWorks: { job: 'CLEAR_WIRE' },
  layBridge: site,
  throwBridge: site,
  liftBridge: { distance: 0 },
  disruptFormation: { target: { models: 5 } },
  revealHidden: { target: { models: 5, rules: ['Hidden Units'] }, distance: 1 },
};

function isHandWeapon({ weapons }, name) {
  const { count, rules = [] } = weapons.find((each, index) => (each.name ?? `weapon ${index + 1}`) === name);
  return count > 0 && /Lance|Sabre/.test([name, ...rules].join());
}

function rulingOf({ kind, name }, { unit, shelter }) {
  const given = { attacker: unit, attackerShelter: shelter, target: { models: 10 }, distance: 0, woundOn: 4 };
  const attack = (more) => ['resolveAttack', { attack: { ww2Optional: { ...given, ...more } } }];
  const terrain = unit.rules?.includes('Landing Craft') ? [band('WATER', 0, 72)] : [];
  const position = { ww2Optional: { unit, at: { x: 30, y: 24 }, table: { terrain } } };
  if (kind === 'WEAPON')
    return attack({ using: [name], ...(isHandWeapon(unit, name) ? { kind: 'MELEE' } : { hitOn: 4 }) });
  if (name === 'SHOOTING') return attack({ hitOn: 4 });
  if (name === 'MELEE') return attack({ kind: 'MELEE' });
  if (name === 'MOVE') return ['checkMove', { position, move: { kind: 'MOVE', points: [{ x: 30, y: 24 }] } }];
  // Digging in belongs to the lost core game, so it has no ruling to agree with.
  return action(name, { unit, ...FAVOURABLE[name] });
}

it('offers exactly what the rulings allow', () => {
  const random = new Generator(ww2Optional);
  const situations = Array.from({ length: runs(80) }, () => ({
    unit: random.unit(),
    shelter: random.pick(['NONE', 'NONE', 'TRENCH', 'PILLBOX', 'BUNKER']),
  }));
  const { found, compared } = disagreements(ww2Optional, situations, rulingOf);
  expect(found).toEqual([]);
  // Three orders, weapons, one reaction and twelve actions.
  expect(compared.size).toBe(3 + 1 + 1 + 12);
});
