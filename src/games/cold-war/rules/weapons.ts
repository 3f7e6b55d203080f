import { blitzAccurate, slowFiringMoved } from '../conventions';
import { attack, gun, gunfire, infantry, tanks } from '../examples';
import { mayFire, only, onPage, type Row, rule, TEAM_YANKEE } from '../hooks';
import { onFoot } from '../unit';

export const accurate = rule({
  name: 'Accurate',
  searchTerms: ['long range', 'rangefinder', 'stationary'],
  text: 'While its team has not moved, this weapon ignores the +1 to hit for a range over 16" (40 cm). The target still adds 1 to its armour for that range.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Guided', 'Laser Rangefinder', 'Blitz'],
  source: onPage(64),
  example: gunfire(['Accurate'], { distance: 24 }),
  asWeapon: {
    ignoresLongRange: ({ moved, attacker }, { choose }) =>
      only(!moved && (attacker.order !== 'BLITZ' || choose(blitzAccurate))),
  },
});

export const guided = rule({
  name: 'Guided',
  searchTerms: ['missile', 'ATGM', 'long range'],
  text: 'This missile never takes the +1 to hit for a range over 16" (40 cm). It may also fire one die at a helicopter.',
  belongsOn: ['WEAPON'],
  related: ['Helicopter'],
  editionNote:
    'Team Yankee also stops it hitting infantry, unless they are still and in bulletproof cover. Umpire does not.',
  example: gunfire(['Guided'], { distance: 24 }),
  effects: [{ hook: 'ignoresLongRange', role: 'weapon' }],
});

export const laserRangefinder = rule({
  name: 'Laser Rangefinder',
  searchTerms: ['long range'],
  text: 'Moving or halted, this weapon ignores the +1 to hit for a range over 16" (40 cm).',
  belongsOn: ['WEAPON'],
  source: TEAM_YANKEE,
  example: gunfire(['Laser Rangefinder'], { distance: 24 }),
  effects: [{ hook: 'ignoresLongRange', role: 'weapon' }],
});

export const brutal = rule({
  name: 'Brutal',
  searchTerms: ['reroll saves', 'high explosive'],
  text: "A save that is passed against this weapon must be rolled again, whether it is an infantry team's, a gun's, an unarmoured vehicle's or a passenger's. Armour saves and aircraft are not affected.",
  belongsOn: ['WEAPON'],
  related: ['Repeat Bombardment', 'Passengers'],
  source: onPage(64),
  editionNote: 'Team Yankee does not mention guns, and Flames of War does not mention passengers. Here both reroll.',
  example: gunfire(['Brutal'], { target: infantry() }),
  asWeapon: { rerollSaves: ({ target }) => only(target.type !== 'AIRCRAFT') },
});

const OUT_OF_ARC = 'A Forward Firing weapon fires only at what is wholly in front of it.';

export const forwardFiring = rule({
  name: 'Forward Firing',
  aliases: ['Forward Fire'],
  searchTerms: ['arc', 'field of fire', 'hull mounted'],
  text: "The target of this weapon, or the aiming point of its bombardment, must lie wholly ahead of the team's front edge. So it gives no defensive fire against a charge from the side or rear.",
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(64),
  example: gunfire(['Forward Firing'], { outOfArc: true }),
  asWeapon: { cannotFire: ({ outOfArc }) => (outOfArc ? OUT_OF_ARC : undefined) },
});

export const overheadFire = rule({
  name: 'Overhead Fire',
  searchTerms: ['mortar', 'grenade launcher', 'shoot over friends', 'friendly teams in the way'],
  text: 'Friendly teams in the line of fire do not stop this weapon, which lobs its rounds over them. They stop any other direct fire.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(64),
  example: gunfire(['Overhead Fire'], { overFriends: true }),
  effects: [mayFire('OVER_FRIENDS')],
});

export const slowFiring = rule({
  name: 'Slow Firing',
  searchTerms: ['move and shoot', 'moving penalty'],
  text: 'If its team has moved, this weapon needs 1 more to hit.',
  belongsOn: ['WEAPON'],
  source: onPage(65),
  example: attack({ attacker: tanks({ moved: true, weapons: [gun('Slow Firing')] }), target: tanks(), distance: 12 }),
  asWeapon: {
    toHit: (shot, { chooseIfItMatters }) =>
      chooseIfItMatters(slowFiringMoved, (moving) => (moving(shot) ? 1 : undefined)),
  },
});

const UNSTABILISED = 10;

export const STABILISED: Row = { hook: 'speeds', role: 'unit', value: 14, when: [{ fact: 'speed', atMost: 13.9 }] };
export const SILENCED_MGS: Row = {
  hook: 'cannotFireMoved',
  role: 'attacker',
  reason: 'After the longer move that a stabiliser allows, machine-guns cannot fire.',
  when: [
    { fact: 'machine-gun', is: true },
    { fact: 'distance-moved', above: UNSTABILISED },
  ],
};

export const stabiliser = rule({
  name: 'Stabiliser',
  searchTerms: ['move and shoot', 'tactical speed'],
  text: 'The tank may go up to 14" (35 cm) at Tactical speed. After more than 10" (25 cm) this weapon needs 1 more to hit, the machine-guns are silent, and the tank cannot charge. Give `distanceMoved` for that to count.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: TEAM_YANKEE,
  example: attack({
    attacker: tanks({ distanceMoved: 13, weapons: [gun('Stabiliser')] }),
    target: tanks(),
    distance: 12,
  }),
  asWeapon: { toHit: ({ moved, attacker }) => (moved && (attacker.distanceMoved ?? 0) > UNSTABILISED ? 1 : undefined) },
  effects: [STABILISED, SILENCED_MGS],
});

export const noHe = rule({
  name: 'No HE',
  searchTerms: ['solid shot', 'no high explosive'],
  text: 'This weapon needs 1 more to hit infantry or guns.',
  belongsOn: ['WEAPON'],
  example: gunfire(['No HE'], { target: infantry() }),
  asWeapon: { toHit: ({ target }) => (onFoot(target) ? 1 : undefined) },
});

export const pinnedRof = rule({
  name: 'Pinned ROF 1',
  searchTerms: ['assault rifle', 'rate of fire'],
  text: 'While its unit is pinned down, this weapon rolls one die for each team.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Pinned Down'],
  example: attack({
    attacker: infantry({ pinned: true, weapons: [{ ...gun('Pinned ROF 1'), movingRof: 2 }] }),
    target: infantry(),
    distance: 8,
  }),
  effects: [{ hook: 'attacks', role: 'weapon', value: 1, when: [{ fact: 'pinned', is: true }] }],
});

export const machineGun = rule({
  name: 'MG',
  aliases: ['Machine-gun'],
  searchTerms: ['coaxial', 'which weapons can fire'],
  text: 'A vehicle or aircraft fires either all its machine-guns or one other weapon. A weapon whose name says MG, machine-gun or coaxial is one without this keyword.',
  belongsOn: ['WEAPON'],
  related: ['AA MG'],
  example: attack({
    attacker: tanks({
      weapons: [
        { ...gun('MG'), name: 'Bow' },
        { ...gun('MG'), name: 'Turret' },
      ],
    }),
    target: infantry(),
    distance: 8,
  }),
  effects: [mayFire('WITH_MGS')],
});
