import { holds, takes } from '../../../engine/kit';
import { barArmourCovers, objectiveHolders, skirtsFloor } from '../conventions';
import { gunfire, howitzers, infantry, tanks } from '../examples';
import { only, onPage, rule, type Rule, TEAM_YANKEE } from '../hooks';
import type { Hit } from '../types';
import { onFoot } from '../unit';

export const heat = rule({
  name: 'HEAT',
  searchTerms: ['shaped charge', 'hollow charge', 'RPG', 'long range armour'],
  text: 'A tank does not add 1 to its armour for a range over 16" (40 cm) against this weapon. Skirts and bar armour do count against it.',
  belongsOn: ['WEAPON'],
  related: ['Bazooka Skirts', 'Bar Armour', 'ERA', 'Chobham', 'Applique'],
  source: onPage(64),
  example: gunfire(['HEAT'], { distance: 24 }),
  effects: [{ hook: 'keepsPenetration', role: 'weapon' }],
});

function byHeat({ weapon, armour }: Hit, covered: readonly Hit['armour'][]): boolean {
  return covered.includes(armour) && holds(weapon.keywords, heat);
}

function ifChanged(own: number, rating: number): number | undefined {
  return rating === own ? undefined : rating;
}

function sideOn(keyword: string, ...weapon: string[]): Rule['example'] {
  return gunfire(['HEAT', ...weapon], { target: tanks({ rules: [keyword] }), facing: 'SIDE' });
}

export const bazookaSkirts = rule({
  name: 'Bazooka Skirts',
  searchTerms: ['side skirts', 'spaced armour', 'schurzen'],
  text: "Against HEAT, this tank's Side armour is 10.",
  belongsOn: ['UNIT'],
  source: onPage(65),
  editionNote:
    'In Team Yankee it raises Front and Side to 10. In Flames of War it gives Side 5 against Firepower 5+ or 6.',
  example: sideOn('Bazooka Skirts'),
  asTarget: {
    armour: (hit, { chooseIfItMatters }) =>
      byHeat(hit, ['side']) ? chooseIfItMatters(skirtsFloor, (fit) => ifChanged(hit.own, fit(hit.own, 10))) : undefined,
  },
});

export const barArmour = rule({
  name: 'Bar Armour',
  searchTerms: ['slat armour', 'cage armour', 'spaced armour'],
  text: "A cage that sets off HEAT early. Its rating is not known, so write the one on the card: with Bar Armour (11), the tank's Side armour is 11 against HEAT.",
  belongsOn: ['UNIT'],
  value: takes.whole(0, 40),
  related: ['Bazooka Skirts'],
  source: onPage(64),
  example: sideOn('Bar Armour (11)'),
  asTarget: {
    armour: (hit, { chooseIfItMatters, keyword }) =>
      chooseIfItMatters(barArmourCovers, (covered) => byHeat(hit, covered))
        ? chooseIfItMatters(skirtsFloor, (fit) => ifChanged(hit.own, fit(hit.own, keyword.amount)))
        : undefined,
  },
});

function composite(name: string, rating: number, covered: readonly Hit['armour'][]): Rule {
  return rule({
    name,
    aliases: [`${name} Armour`],
    text: `Against HEAT, this tank's ${covered.length > 1 ? 'Front and Side' : 'Side'} armour is at least ${rating}.`,
    belongsOn: ['UNIT'],
    source: TEAM_YANKEE,
    example: sideOn(name),
    asTarget: { armour: (hit) => (byHeat(hit, covered) && hit.own < rating ? rating : undefined) },
  });
}

export const era = composite('ERA', 16, ['side']);
export const chobham = composite('Chobham', 16, ['front', 'side']);
export const applique = composite('Applique', 13, ['front', 'side']);

export const tandemWarhead = rule({
  name: 'Tandem Warhead',
  searchTerms: ['reactive armour'],
  text: 'ERA does nothing against this weapon.',
  belongsOn: ['WEAPON'],
  related: ['ERA'],
  source: TEAM_YANKEE,
  example: sideOn('ERA', 'Tandem Warhead'),
  asWeapon: { armour: (_, { cancel }) => cancel(era) },
});

export const bulletproofCover = rule({
  name: 'Bulletproof Cover',
  searchTerms: ['foxholes', 'dug in', 'building', 'firepower test'],
  text: 'An infantry or gun team that fails its save in such cover is destroyed only if the weapon passes a Firepower test. It does nothing for vehicles. Against a bombardment foxholes count, and terrain that merely lies in between does not.',
  belongsOn: ['SITUATION'],
  related: ['Dig In', 'Gun Shield'],
  example: gunfire([], { target: infantry(), bulletproofCover: true }),
  always: { cover: ({ inCover, target }) => only(onFoot(target) && (inCover === true || target.dugIn)) },
});

export const gunShield = rule({
  name: 'Gun Shield',
  searchTerms: ['cover', 'anti-tank gun'],
  text: 'The team is in bulletproof cover against shots from its front. The shield is no help under a bombardment, or after a Dash.',
  belongsOn: ['UNIT', 'WEAPON'],
  example: gunfire([], { target: { ...howitzers('Artillery'), rules: ['Gun Shield'] } }),
  asTarget: {
    cover: ({ by, armour, target }) =>
      only(by === 'SHOT' && armour === 'front' && !target.dashed && !target.dashedLastTurn),
  },
});

export const passengers = rule({
  name: 'Passengers',
  explains: {
    steps: ['passenger-save', 'passenger-save-reroll'],
    topics: ['escape', 'BAIL_OUT'],
    objections: ['OVER_CAPACITY'],
  },
  searchTerms: ['transport', 'capacity', 'APC', 'mounted'],
  text: 'Each of these vehicles carries that many teams. When one is destroyed, each team aboard rolls its own save, and the survivors get out pinned down. Nobody survives the loss of an aircraft. By default a transport cannot hold an objective.',
  belongsOn: ['UNIT'],
  value: takes.maybe(takes.whole(1, 50)),
  example: gunfire([], { target: tanks({ rules: ['Passengers 2'] }), passengers: [infantry({ teams: 7 })] }),
  effects: [{ hook: 'capacity', role: 'unit', value: 'X' }],
  asUnit: {
    cannotAct: ({ activity }, { choose }) =>
      activity === 'HOLD' && !choose(objectiveHolders) ? 'A transport holds no objective.' : undefined,
  },
});

export const mistakenTarget = rule({
  name: 'Mistaken Target',
  searchTerms: ['swap hits', 'hit allocation', 'protect the leader', 'sniping'],
  text: 'The first hit goes on the team aimed at, and the rest are shared evenly among like teams within 6" (15 cm) of it. The defender may then roll a die, and on a 3 or more swaps the hits of two teams. It cannot within 4" (10 cm) of the shooter, or 8" (20 cm) for tanks, nor against defensive fire or a bombardment.',
  belongsOn: ['SITUATION'],
  example: gunfire([], {
    target: tanks({
      teamTypes: [
        { name: 'Leader', count: 1 },
        { name: 'Wingman', count: 2, front: 13 },
      ],
    }),
    aimAt: 'Leader',
    mistakenFor: 'Wingman',
  }),
});
