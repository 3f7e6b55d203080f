// The weapon rules that Team Yankee's army lists print.
import { holds, takes } from '../../../engine/kit';
import { aircraft, assault, attack, bombardment, action, gun, gunfire, howitzers, infantry, tanks } from '../examples';
import { bars, listRule, only, type Rule } from '../hooks';
import { guidedAa } from './aircraft';
import { heat } from './armour';
import { salvo } from './artillery';
import { concealed, goneToGround } from './visibility';
import { brutal, guided, SILENCED_MGS, STABILISED } from './weapons';

const AT_AIRCRAFT = [{ fact: 'target-type', is: 'AIRCRAFT' }];
const RADAR_ADDS = 12;

const advancedStabiliser = listRule({
  name: 'Advanced Stabiliser',
  searchTerms: ['move and shoot', 'tactical speed'],
  text: 'The tank may go up to 14" (35 cm) at Tactical speed, and its aim is none the worse. After more than 10" (25 cm) its machine-guns are silent and it cannot charge. Give `distanceMoved` for that to count.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Stabiliser'],
  example: attack({
    attacker: tanks({ distanceMoved: 13, weapons: [gun('Advanced Stabiliser'), { ...gun('MG'), name: 'Coaxial' }] }),
    target: tanks(),
    distance: 12,
  }),
  effects: [STABILISED, SILENCED_MGS],
});

const sneakAndPeek = listRule({
  name: 'Sneak and Peek',
  searchTerms: ['tactical speed', 'move or fire'],
  text: 'The vehicle may go up to 10" (25 cm) at Tactical speed. Once it has gone further than its card allows, only its machine-guns can fire. Give `distanceMoved` and `speeds` for that to count.',
  belongsOn: ['WEAPON', 'UNIT'],
  example: gunfire([], {
    attacker: tanks({
      distanceMoved: 9,
      speeds: { tactical: 6, terrainDash: 12, crossCountryDash: 18, roadDash: 22 },
      weapons: [gun('Sneak and Peek')],
    }),
  }),
  effects: [
    { hook: 'speeds', role: 'unit', value: 10, when: [{ fact: 'speed', atMost: 9.9 }] },
    {
      hook: 'cannotFireMoved',
      role: 'attacker',
      reason: 'After a Sneak and Peek move, the main gun cannot fire.',
      when: [
        { fact: 'machine-gun', is: false },
        { fact: 'beyond-tactical', is: true },
      ],
    },
  ],
});

const radar = listRule({
  name: 'Radar',
  searchTerms: ['anti-aircraft range', 'air defence', 'Shilka', 'Gepard'],
  text: 'Against aircraft this weapon reaches 12" (30 cm) further, and is no harder to aim beyond 16" (40 cm). Where the card gives its own reach, write it in inches: Radar (40).',
  belongsOn: ['WEAPON'],
  value: takes.maybe(takes.whole(1, 200)),
  related: ['Dedicated AA'],
  example: gunfire(['Dedicated AA', 'Radar'], { target: aircraft(), distance: 40 }),
  effects: [{ hook: 'ignoresLongRange', role: 'weapon', when: AT_AIRCRAFT }],
  asWeapon: {
    range: ({ target, weapon }, { keyword }) =>
      target.type === 'AIRCRAFT' ? Number(keyword.value ?? weapon.range + RADAR_ADDS) : undefined,
  },
});

const manualTracking = listRule({
  name: 'Manual Tracking',
  searchTerms: ['anti-aircraft', 'jets', 'optical sight'],
  text: 'This weapon needs 1 more to hit any aircraft but a helicopter.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Dedicated AA'],
  example: gunfire(['Dedicated AA', 'Manual Tracking'], { target: aircraft() }),
  effects: [{ hook: 'toHit', role: 'weapon', value: 1, when: [...AT_AIRCRAFT, { fact: 'helicopter', is: false }] }],
});

const oneShot = listRule({
  name: 'One Shot',
  searchTerms: ['once per game', 'single use', 'rocket pods', 'bombs'],
  text: 'Each team fires this weapon once in a game. The end of the turn in which it fired takes it off the unit.',
  belongsOn: ['WEAPON'],
  example: action({ endOfTurn: { unit: tanks({ weapons: [gun('One Shot')], fired: [{ weapon: 'Gun', teams: 3 }] }) } }),
  effects: [{ hook: 'singleUse', role: 'weapon' }],
});

function firedFromCover(name: string, launcher: string): Rule {
  const unit = tanks({ shot: true, weapons: [gun('Guided', name)], fired: [{ weapon: 'Gun', teams: 3 }] });
  return listRule({
    name,
    searchTerms: ['missiles from cover', 'stay hidden'],
    text: `${launcher}, so firing Guided weapons does not keep the unit from being Gone to Ground. Any other fire does.`,
    belongsOn: ['UNIT', 'WEAPON'],
    related: ['Gone to Ground'],
    example: action({ endOfTurn: { unit } }),
    asWeapon: { hidesWhileFiring: ({ keywords }) => only(holds(keywords, guided)) },
  });
}

const recoilless = listRule({
  name: 'Recoilless',
  searchTerms: ['backblast', 'recoilless rifle'],
  text: 'Its backblast gives it away: a unit that fired in its last turn is not concealed.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Concealed'],
  example: gunfire([], { concealed: true, target: infantry({ shotLastTurn: true, rules: ['Recoilless'] }) }),
  asTarget: { toHit: ({ target }, { cancel }) => (target.shotLastTurn ? cancel(concealed, goneToGround) : undefined) },
});

const noAssault = listRule({
  name: 'No Assault',
  searchTerms: ['cannot charge'],
  text: "The teams that carry this weapon never move into contact. The lists print only the name, so this is Umpire's reading of it.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Heavy Weapon'],
  example: assault(infantry({ rules: ['No Assault'] })),
  effects: [bars('CLOSE', 'A No Assault team cannot move into contact.')],
});

const mlrs = listRule({
  name: 'MLRS',
  searchTerms: ['rocket launcher', 'counts double', 'weapons firing'],
  text: 'In a bombardment each launcher counts as two weapons. So two launchers reroll nothing, and three reroll their misses.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Salvo'],
  example: bombardment(['Salvo', 'MLRS']),
  effects: [{ hook: 'attackMultiplier', role: 'weapon', value: 2 }],
});

const autoloader = listRule({
  name: 'Autoloader',
  searchTerms: ['rapid fire artillery'],
  text: 'Teams under the template of its bombardment need 1 less to be hit.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Artillery'],
  example: bombardment([], { attacker: howitzers('Artillery', 'Autoloader') }),
  effects: [{ hook: 'bombardmentToHit', role: 'weapon', value: -1 }],
});

function missileMount(missile: string, more = ''): Rule {
  const name = `${missile} Mount`;
  return listRule({
    name,
    searchTerms: ['fire from a transport', 'passenger-fired missile'],
    text: `${missile} teams fire this missile while they ride in the vehicle. List it among the vehicle's weapons, and give \`missileTeamsAboard\`: no more than that many fire.${more}`,
    belongsOn: ['WEAPON'],
    related: ['Guided', 'Passengers'],
    example: attack({
      attacker: tanks({ missileTeamsAboard: 1, weapons: [gun('Guided', name)] }),
      target: tanks(),
      distance: 12,
    }),
    asWeapon: { passengerFired: ({ keywords }) => only(holds(keywords, guided) && !holds(keywords, guidedAa)) },
  });
}

const bomblets = listRule({
  name: 'Bomblets',
  searchTerms: ['cluster shells'],
  text: 'In place of its shells the battery may fire bomblets, under a Salvo template at Anti-tank 3 and Firepower 6. They are a weapon line of their own with those figures, which a roster adds.',
  belongsOn: ['WEAPON'],
  related: ['Salvo'],
  grants: [salvo],
  example: bombardment(['Bomblets']),
});

const doorGuns = listRule({
  name: 'Door Guns',
  searchTerms: ['Huey', 'landing zone'],
  text: 'The helicopter fires these guns only in a turn in which it lands. Give `landed`, which mounting or dismounting its passengers sets.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Helicopter', 'Mounting'],
  example: gunfire([], { attacker: { ...aircraft('Helicopter'), weapons: [{ ...gun('Door Guns'), count: 2 }] } }),
  effects: [
    {
      hook: 'cannotTarget',
      role: 'weapon',
      reason: 'Door guns fire only in a turn in which their helicopter lands.',
      when: [{ fact: 'landed', is: false }],
    },
  ],
});

const laserGuided = listRule({
  name: 'Laser-Guided Projectiles',
  aliases: ['Laser-Guided Munitions'],
  searchTerms: ['Copperhead'],
  text: 'In place of a bombardment the guns may shoot at what an observer sees. The shell is Brutal, Guided and HEAT. It is a weapon line of its own, which a roster adds: from 16" (40 cm) out, at Anti-tank 21 and Firepower 2+.',
  notEnforced:
    "Its shell is ruled on, but not whose sight it uses. Give the target's cover as the observer sees it; a whole game takes the guns' own view.",
  belongsOn: ['WEAPON'],
  related: ['Guided', 'Observer'],
  grants: [brutal, guided, heat],
});

// prettier-ignore
export const listWeaponRules: readonly Rule[] = [
  advancedStabiliser, sneakAndPeek, radar, manualTracking, oneShot, recoilless, noAssault, mlrs, autoloader,
  bomblets, doorGuns, laserGuided, missileMount('Dragon'),
  missileMount('Milan', ' Some armies instead give up a Milan team before the game for a launcher on the vehicle, which is then a weapon like any other.'),
  firedFromCover('Hammerhead', 'Its launcher is raised above the cover that hides the hull'),
  firedFromCover('Swingfire', 'Its missiles are steered from a sight set apart from the vehicle'),
];
