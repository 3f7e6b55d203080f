import { coldWar } from '../../../../src/games/cold-war';
import { call, disagreements, Generator, runs } from '../../../support/generated';
import { foot, gun, tank } from '../forces';

const action = (name, input) => ['resolveAction', { action: { coldWar: { [name]: input } } }];
const attack = (input) => ['resolveAttack', { attack: { coldWar: input } }];
const MOVES = ['TACTICAL', 'TERRAIN_DASH', 'CROSS_COUNTRY_DASH', 'ROAD_DASH'];
const ROAD = {
  kind: 'ROAD',
  outline: [
    [0, 0],
    [20, 0],
    [20, 20],
    [0, 20],
  ].map(([x, y]) => ({ x, y })),
};

function rulingOf({ kind, name }, { unit, target, transport, distance, night, outOfSight }) {
  const facing = { attacker: unit, target, distance, night };
  if (MOVES.includes(name)) {
    const position = { coldWar: { unit, at: { x: 10, y: 10 }, table: { terrain: [ROAD] } } };
    return ['checkMove', { position, move: { kind: name, points: [{ x: 10, y: 10.5 }] } }];
  }
  if (kind === 'WEAPON') {
    const [shot, shelling] = [
      attack({ ...facing, using: [name], outOfSight }),
      attack({ ...facing, using: [name], kind: 'BOMBARDMENT', teamsUnderTemplate: 1 }),
    ];
    // A weapon with no ROF bombards, if it has a template.
    const weapon = unit.weapons.find((each) => each.name === name);
    const hasTemplate = [...(weapon.rules ?? []), ...(unit.rules ?? [])].some((rule) =>
      /Artillery|Salvo|Bomblets/.test(rule),
    );
    return hasTemplate && !(weapon.haltedRof ?? weapon.movingRof) ? shelling : shot;
  }
  if (name === 'CHARGE' || name === 'counterattack')
    return attack({ ...facing, kind: 'MELEE', counterattacking: name !== 'CHARGE', defendingWith: [] });
  if (name === 'defensiveFire') {
    const charge = { kind: 'MELEE', attacker: foot(3, { assault: 4 }), target: unit, distance: 0 };
    const shots = unit.weapons.map((weapon) => attack({ ...charge, defendingWith: [weapon.name] }));
    const fires = ([query, args]) => call(query, args).legal;
    return shots.find(fires) ?? shots[0];
  }
  if (['smokeBombardment', 'layMines'].includes(name)) return action(name, { unit, distance });
  return action(name, ['mount', 'dismount'].includes(name) ? { unit, transport } : { unit });
}

it('offers exactly what the rulings allow', () => {
  const random = new Generator(coldWar);
  const named = ({ weapons = [], ...unit }) => ({
    ...unit,
    weapons: (weapons.length > 0 ? weapons : [gun()]).map((weapon, index) => ({
      ...weapon,
      name: `${weapon.name ?? 'Weapon'} ${index}`,
    })),
  });
  const situations = Array.from({ length: runs(60) }, () => ({
    unit: named(random.unit()),
    target: random.unit(),
    transport: tank({ teams: 3, rules: ['Passengers 2'], moved: random.chance(0.2) }),
    distance: random.pick([0, 3, 12, 20, 40]),
    night: random.chance(0.3),
    outOfSight: random.chance(0.1),
  }));
  const { found, compared } = disagreements(coldWar, situations, rulingOf);
  // Nobody can charge an aircraft or passengers, so no ruling speaks of their defensive fire.
  expect(found.filter((each) => !/^defensiveFire .*("type":"AIRCRAFT"|"mounted":true)/.test(each))).toEqual([]);
  // Five orders, four speeds and the charge; two reactions; weapons; and thirteen actions.
  expect(compared.size).toBe(10 + 2 + 1 + 13);
});
