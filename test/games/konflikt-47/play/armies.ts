import { listOf } from '../../../../src/engine/core/lists';
import { konflikt47 } from '../../../../src/games/konflikt-47';
import { armed, gun, riflemen, tank } from '../units';

export const rectangle = (x, y, width, depth) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + depth },
  { x, y: y + depth },
];

export const village = {
  width: 48,
  height: 36,
  terrain: [
    { kind: 'BUILDING', outline: rectangle(8, 15, 6, 5) },
    { kind: 'ROUGH', outline: rectangle(30, 8, 9, 7) },
    { kind: 'ROUGH', outline: rectangle(14, 24, 8, 7) },
    { kind: 'OBSTACLE', outline: rectangle(26, 21, 10, 0.5) },
    { kind: 'ROAD', outline: rectangle(22, 0, 4, 36) },
    { kind: 'WATER', outline: rectangle(42, 16, 6, 3) },
  ],
};

const carrying = (...names) => ({ weapons: names.map((name) => ({ name, count: 1 })) });
const squadWith = (models, name, ...rules) => ({
  models,
  weapons: [
    { name: 'Rifle', count: models - 2 },
    { name, count: 1 },
  ],
  rules,
});

/** One of every type of unit, and of everything that opens an option of its own. */
// prettier-ignore
const KINDS = {
  captain: riflemen(2, 'Officer (3)', 'Snap to Action'),
  rifles: squadWith(8, 'LMG'),
  grenadiers: squadWith(6, 'Panzerfaust', 'Elite'),
  medic: { models: 1, rules: ['Medic'] },
  wolves: { models: 4, quality: 'VETERAN', rules: ['Horror', 'Fast', 'Tooth and Claw'] },
  heavies: armed('Dual weapon pack', 4, { rules: ['Large Infantry', 'Resilient'] }),
  riders: armed('Carbine', 4, { rules: ['Cavalry'] }),
  bikers: { ...squadWith(4, 'LMG'), rules: ['Motorbikes'] },
  militia: { ...riflemen(7, 'Shirkers', 'Banzai Charge', 'Vengeance'), pins: 1 },
  sniper: { ...armed('Rifle'), models: 2, rules: ['Sniper'] },
  observer: riflemen(2, 'Artillery Observer'),
  airman: riflemen(2, 'Air Observer'),
  mortar: armed('Medium mortar'),
  flamer: armed('Flamethrower'),
  howitzer: gun('Light howitzer', { rules: ['Gun Shield'] }),
  flak: gun('Heavy autocannon', { rules: ['Flak'] }),
  sonic: gun('Zvukovoy Proyektor'),
  rockets: tank(6, { type: 'WHEELED', weapons: [{ name: 'Heavy mortar', count: 1, rules: ['Indirect Fire', 'HE (2D6)', 'Multiple Launcher'] }] }),
  truck: tank(6, { type: 'WHEELED', transportCapacity: 12, tows: 'HEAVY' }),
  carrier: tank(7, { type: 'HALF_TRACK', transportCapacity: 10, tows: 'MEDIUM', rules: ['Open-Topped'], ...carrying('MMG') }),
  scout: tank(7, { type: 'WHEELED', rules: ['Recce'], ...carrying('Light autocannon') }),
  panzer: tank(9, carrying('Medium AT gun', 'MMG')),
  walker: tank(8, { type: 'WALKER', rules: ['Assault'], ...carrying('M17 Tesla cannon', 'Fist') }),
  jumpers: armed('SMG', 4, { rules: ['Flight', 'Fanatics', 'Tank Hunters'] }),
};

const OTHER_RULES = konflikt47.rulebook.rules
  .filter(({ belongsOn }) => belongsOn.includes('UNIT'))
  .map(({ name }) => ({ Officer: 'Officer (1)', Sisu: 'Sisu (10)' })[name] ?? name);

/** Two armies of `size` units. Each unit has one further rule, so that a few seeds go through them all. */
export function armiesFrom(random, size = 12) {
  const kinds = Object.entries(KINDS);
  const [firstKind, firstRule] = [random.below(kinds.length), random.below(OTHER_RULES.length)];
  return [0, 1].map((side) =>
    listOf(size, (index) => {
      const place = 2 * index + side;
      const [name, unit] = kinds[(firstKind + 7 * place) % kinds.length];
      const further = OTHER_RULES[(firstRule + place) % OTHER_RULES.length];
      const rules = [...(unit.rules ?? []), ...(further.startsWith('Officer') && name === 'captain' ? [] : [further])];
      return { id: `${name}-${place}`, unit: { ...unit, rules } };
    }),
  );
}

export function setupOf(armies, more = {}) {
  const players = ['red', 'blue'].map((id, side) => ({
    id,
    units: armies[side].map(({ unit, ...joining }) => ({ ...joining, unit: { konflikt47: unit } })),
  }));
  return { game: 'KONFLIKT_47', players, ...more };
}
