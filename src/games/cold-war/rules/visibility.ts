import { smokeConceals } from '../conventions';
import { action, gunfire, howitzers, infantry, tanks } from '../examples';
import { mayFire, onPage, type Referee, rule, TEAM_YANKEE } from '../hooks';
import type { Shot } from '../types';
import { onFoot } from '../unit';

function isConcealed(shot: Shot, choose: Referee['choose']): boolean {
  if (shot.concealed === true || (shot.target.dugIn && onFoot(shot.target))) return true;
  return shot.throughSmokeScreen === true && choose(smokeConceals);
}

export const concealed = rule({
  name: 'Concealed',
  aliases: ['Concealment'],
  searchTerms: ['cover', 'hull down', 'woods', 'hidden'],
  text: 'A shot at a team that terrain or foxholes partly hide needs 1 more to hit. Bulletproof cover does not conceal by itself.',
  belongsOn: ['SITUATION'],
  related: ['Gone to Ground', 'Bulletproof Cover'],
  example: gunfire([], { concealed: true }),
  always: { toHit: (shot, { choose }) => (isConcealed(shot, choose) ? 1 : undefined) },
});

export const goneToGround = rule({
  name: 'Gone to Ground',
  aliases: ['GTG'],
  searchTerms: ['hiding', 'keep heads down'],
  text: 'A unit that did not move, shoot or assault in its turn has Gone to Ground. If it is concealed as well, a shot at it needs 2 more to hit in all; in the open it gains nothing.',
  belongsOn: ['SITUATION'],
  related: ['Scout'],
  example: gunfire([], { concealed: true, target: infantry({ goneToGround: true }) }),
  always: { toHit: (shot, { choose }) => (shot.target.goneToGround && isConcealed(shot, choose) ? 1 : undefined) },
});

export const scout = rule({
  name: 'Scout',
  searchTerms: ['recon', 'recce'],
  text: 'This unit is Gone to Ground even after moving, so long as it does not shoot or assault.',
  belongsOn: ['UNIT'],
  example: action({ endOfTurn: { unit: tanks({ moved: true, rules: ['Scout'] }) } }),
  effects: [{ hook: 'hidesWhileMoving', role: 'unit' }],
});

export const smoke = rule({
  name: 'Smoke',
  explains: { steps: ['SHOOTING:place-smoke'] },
  searchTerms: ['smoke shells', 'smoke marker', 'blind'],
  text: "This weapon may fire smoke in place of its usual rounds. Roll to hit as always; each hit does no harm, and puts a smoke marker on the target until the firer's next Starting Step.",
  belongsOn: ['WEAPON'],
  related: ['Smoke Bombardment', 'Shooting through Smoke'],
  source: onPage(65),
  example: gunfire(['Smoke'], { firingSmoke: true }),
  effects: [mayFire('SMOKE')],
});

export const throughSmoke = rule({
  name: 'Shooting through Smoke',
  explains: { prompts: ['smoke-between'] },
  aliases: ['Smoke Screen'],
  text: 'A shot through smoke needs 1 more to hit. Nothing is seen through the screen of a smoke bombardment from over 6" (15 cm) away, and what is seen is concealed.',
  belongsOn: ['SITUATION'],
  example: gunfire([], { throughSmoke: true }),
  always: { toHit: (shot) => (shot.throughSmoke === true || shot.throughSmokeScreen ? 1 : undefined) },
});

export const smokeBombardment = rule({
  name: 'Smoke Bombardment',
  searchTerms: ['smoke screen', 'once per game'],
  text: 'Once in a game, this battery may lay a smoke screen in place of a bombardment. It ranges in as usual, and the screen runs 4" (10 cm) from the aiming point for each weapon that fires.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Shooting through Smoke'],
  source: onPage(65),
  example: action({ smokeBombardment: { unit: howitzers('Artillery', 'Smoke Bombardment'), distance: 40 } }),
  effects: [mayFire('SMOKE_SCREEN')],
});

export const night = rule({
  name: 'Night',
  explains: { topics: ['nightVisibility', 'changeOfLight'] },
  aliases: ['Night Visibility', 'Night Fighting'],
  searchTerms: ['darkness', 'dawn', 'dusk'],
  text: 'Before it shoots, a unit rolls a die and sees 4" (10 cm) for each pip; a team that has fired is seen at any range. Shooting and ranging in need 1 more, and nothing moves faster than its Terrain Dash. At dawn or dusk, roll one die on turn 3 and one more each turn after: any 5 or 6 changes the light.',
  belongsOn: ['SITUATION'],
  related: ['Searchlight', 'Infra-Red', 'Thermal Imaging'],
  example: gunfire([], { night: true, distance: 4 }),
  always: { toHit: (shot) => (shot.night ? 1 : undefined), test: (testing) => (testing.night ? 1 : undefined) },
});

const BETTER_OF_TWO = { hook: 'nightDice', role: 'unit', value: 2 } as const;

export const searchlight = rule({
  name: 'Searchlight',
  searchTerms: ['night vision', 'darkness', 'spotlight'],
  text: 'At night this unit rolls two dice for how far it sees, and keeps the higher. In return, enemies see it at any range, whatever they rolled.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(66),
  example: action({ nightVisibility: { unit: tanks({ rules: ['Searchlight'] }) } }),
  effects: [BETTER_OF_TWO, { hook: 'seenAtNight', role: 'target' }],
});

export const infraRed = rule({
  name: 'Infra-Red',
  aliases: ['IR'],
  searchTerms: ['night vision', 'darkness'],
  text: 'At night this unit rolls two dice for how far it sees, and keeps the higher.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: TEAM_YANKEE,
  example: action({ nightVisibility: { unit: tanks({ rules: ['Infra-Red'] }) } }),
  effects: [BETTER_OF_TWO],
});

export const thermalImaging = rule({
  name: 'Thermal Imaging',
  searchTerms: ['night vision', 'darkness', 'thermal sight'],
  text: 'This unit keeps the higher of two dice for how far it sees at night, and neither night nor smoke adds to what it needs to hit.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: TEAM_YANKEE,
  example: gunfire(['Thermal Imaging'], { throughSmoke: true }),
  effects: [BETTER_OF_TWO],
  asWeapon: { toHit: (_, { cancel }) => cancel(night, throughSmoke) },
});
