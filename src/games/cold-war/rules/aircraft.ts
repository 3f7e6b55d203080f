import { sum } from '../../../engine/core/lists';
import { holds } from '../../../engine/kit';
import { aaMgFirepower, helicopterFire } from '../conventions';
import { action, aircraft, attack, gun, gunfire, infantry, tanks } from '../examples';
import { bars, mayFire, only, onPage, rule, type Rule, TEAM_YANKEE } from '../hooks';
import type { Weapon } from '../types';
import { heavyWeapon } from './assault';
import { guided } from './weapons';

export const aaMg = rule({
  name: 'AA MG',
  aliases: ['Anti-aircraft MG', 'Anti-aircraft Machine-gun'],
  searchTerms: ['shoot at planes', 'air defence', 'self-defence AA'],
  text: 'This machine-gun may fire at aircraft, rolling a single die for each team whatever its ROF.',
  belongsOn: ['WEAPON'],
  related: ['Dedicated AA', 'Anti-aircraft Fire'],
  source: onPage(64),
  editionNote:
    'Team Yankee also makes it reroll passed Firepower tests against aircraft. Flames of War calls it Self-Defence AA.',
  example: gunfire(['AA MG'], { target: aircraft() }),
  effects: [mayFire('WITH_MGS')],
  asWeapon: {
    hitsAircraft: () => 'ROF_1',

    rerollFirepower: ({ target }, { choose }) => only(target.type === 'AIRCRAFT' && choose(aaMgFirepower)),
  },
});

export const dedicatedAa = rule({
  name: 'Dedicated AA',
  searchTerms: ['flak', 'anti-aircraft gun', 'shoot at planes', 'air defence'],
  text: 'This weapon may fire at aircraft with its full ROF.',
  belongsOn: ['WEAPON'],
  related: ['Anti-aircraft Fire'],
  example: gunfire(['Dedicated AA'], { target: aircraft() }),
  asWeapon: { hitsAircraft: () => 'FULL_ROF' },
});

export const guidedAa = rule({
  name: 'Guided AA',
  searchTerms: ['SAM', 'surface to air missile', 'air defence'],
  text: 'A Guided missile that fires at aircraft with its full ROF, and at nothing on the ground.',
  belongsOn: ['WEAPON'],
  related: ['Guided'],
  source: TEAM_YANKEE,
  example: gunfire(['Guided AA'], { target: aircraft() }),
  grants: [guided],
  asWeapon: {
    hitsAircraft: () => 'FULL_ROF',
    cannotFire: ({ target }) =>
      target?.type === 'AIRCRAFT' ? undefined : 'A Guided AA weapon fires only at aircraft.',
  },
});

export const antiHelicopter: Rule = rule({
  name: 'Anti-helicopter',
  text: 'This weapon may fire at helicopters, rolling a single die for each team.',
  belongsOn: ['WEAPON'],
  related: ['Helicopter'],
  source: TEAM_YANKEE,
  example: gunfire(['Anti-helicopter'], { target: aircraft('Helicopter') }),
  asWeapon: { hitsAircraft: ({ targetKeywords }) => (holds(targetKeywords, helicopter) ? 'ROF_1' : undefined) },
});

export const helicopter: Rule = rule({
  name: 'Helicopter',
  searchTerms: ['gunship', 'chopper'],
  text: 'Besides anti-aircraft weapons, Guided weapons and infantry other than Heavy Weapons may fire at this aircraft, with a single die for each team.',
  belongsOn: ['UNIT'],
  example: attack({ attacker: infantry({ weapons: [gun()] }), target: aircraft('Helicopter'), distance: 8 }),
  asTarget: {
    hitsAircraft({ attacker, weapon: { keywords } }, { choose }) {
      const light = attacker.type === 'INFANTRY' && !holds(keywords, heavyWeapon);
      const ownRule = [aaMg, dedicatedAa, guidedAa, antiHelicopter].some((other) => holds(keywords, other));
      return !ownRule && (light || holds(keywords, guided)) && choose(helicopterFire) ? 'ROF_1' : undefined;
    },
  },
});

export const antiAircraftFire = rule({
  name: 'Anti-aircraft Fire',
  explains: { modifiers: ['ROF 1 already'], prompts: ['anti-aircraft-fire'] },
  searchTerms: ['shoot at planes', 'air defence'],
  text: "It is made in the aircraft's turn, just before they attack. An aircraft that fails its save is shot down only if the weapon passes a Firepower test. A team that has fired at aircraft cannot shoot or charge in its own next turn, nor use that weapon in defensive fire.",
  belongsOn: ['SITUATION'],
  example: attack({
    attacker: tanks({ weapons: [gun('Dedicated AA')], firedAtAircraft: ['Gun'] }),
    target: infantry(),
    distance: 8,
  }),
  always: {
    cannotAct({ unit, team, activity }) {
      // Where `fired` shows that some of the weapon's teams held their fire, it also keeps the others from shooting.
      const isShared = ({ name, count }: Weapon): boolean => {
        const fired = sum(unit.fired, ({ weapon, teams }) => (weapon === name ? teams : 0));
        return activity !== 'CHARGE' && fired > 0 && fired < count;
      };
      const isSpent = (weapon: Weapon): boolean => unit.firedAtAircraft.includes(weapon.name) && !isShared(weapon);
      return ['SHOOT', 'BOMBARD', 'CHARGE'].includes(activity) && team?.kind.weapons.some(isSpent)
        ? 'A team that has fired at aircraft cannot shoot or charge in its next turn.'
        : undefined;
    },
  },
});

export const strikeAircraft = rule({
  name: 'Strike Aircraft',
  explains: { topics: ['aircraftArrival'] },
  searchTerms: ['air support', 'planes', 'jets', 'arrive'],
  text: 'Roll in each of your Starting Steps: on a 4 or more the aircraft arrive, go anywhere on the table, and leave when that Shooting Step ends. Those shot down stay lost. No aircraft holds an objective.',
  belongsOn: ['SITUATION'],
  example: action({ aircraftArrival: { unit: aircraft() } }),
  effects: [bars('HOLD', 'Aircraft hold no objective.', { fact: 'type', is: 'AIRCRAFT' })],
});
