import { holds } from '../../../engine/kit';
import { ability, onAlly, underEffect } from '../actions/ability';
import { isFull, stockOf, withStock } from '../actions/ammunition';
import { Crew } from '../actions/crew';
import { actionExample, attackExample, gunWith, movesExample, riflemen, squadOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaAllyInput, CruxEuropaFlankInput, CruxEuropaResupplyInput } from '../inputs/actions';
import type { ActionResult, Member, Unit, UnitInput, Weapon } from '../types';
import { checkActive, checkStanding, membersWho, UNTIL_NEXT_TURN } from '../unit';
import { weaponNamed } from '../weapons';
import { cardAmount } from './card-values';

export const flank = rule({
  name: 'Flank!',
  searchTerms: ['extra move', 'movement bonus', 'lieutenant'],
  text: 'The Lieutenant, and nobody else, gives one infantry unit 1 more hex of movement this turn; it may be his own. The hex is added after doubling for a run. A unit that has moved already takes it at once. Vehicles gain nothing.',
  belongsOn: ['EFFECT', 'UNIT'],
  example: movesExample(riflemen({ move: 2, effects: ['Flank!'] })),
  effects: [
    { hook: 'move', role: 'unit', value: 1, when: [{ fact: 'type', is: 'INFANTRY' }] },
    { hook: 'expires', role: 'unit', when: [{ fact: 'moment', is: 'END' }] },
  ],
});

const INFANTRY_ONLY = 'Flank! moves only infantry.';

export const callFlank = ability(
  {
    input: CruxEuropaFlankInput,
    rule: flank,
    wastedOn: ({ input }) => input.type !== 'INFANTRY' && INFANTRY_ONLY,
    role: 'LIEUTENANT',
    description: 'Flank!: an infantry unit gains a hex of movement.',
  },
  (given, use) =>
    onAlly(given, use, (ally) => {
      const { input, path } = ally;
      if (input.type !== 'INFANTRY') return use.refuse('CANNOT_TARGET', INFANTRY_ONLY, path);
      checkStanding(ally, use.referee);
      if (holds(ally.effects, flank) || input.moveOwed === 'FLANK')
        return { summary: 'The unit has had Flank! already this turn, and gains nothing more.' };
      if (!given.alreadyMoved)
        return { unit: underEffect(use, undefined, input), summary: 'The unit may move 1 more hex this turn.' };
      checkActive(ally, use.referee, 'MOVE');
      return {
        unit: { ...input, moveOwed: 'FLANK' },
        summary: 'The unit may move 1 hex now.',
        moves: [{ path, kind: 'FLANK', forced: false, direction: 'ANY', hexes: 1, reason: flank.name }],
      };
    }),
);

const [REST, LIEUTENANT, MEDIC] = [0, 1, 2];

export const woundingPriority = rule({
  name: 'Wounding Priority',
  searchTerms: ['wound allocation', 'officier', 'adjutant', 'casualty order'],
  text: 'In an Officier squad the Adjutant takes hits until he is down. After that, a hit that would kill goes to the Medic, and any other to the Lieutenant. Members with no roles are taken to be listed as Adjutant, Lieutenant, Medic.',
  belongsOn: ['UNIT'],
  related: ['Flank!', 'First Aid'],
  example: attackExample({
    attacker: riflemen({ weapons: [gunWith([], { count: 2, rating: 9, damage: 2 })] }),
    target: squadOf(3, 1, { rules: ['Wounding Priority'] }),
  }),
  roles: (members) =>
    members.map((_, index) => (['MEDIC', 'LIEUTENANT'] as const)[members.length - 1 - index] ?? 'ADJUTANT'),
  asTarget: {
    wounding({ input }) {
      const queueOf = ({ role }: Member): number =>
        role === 'MEDIC' ? MEDIC : role === 'LIEUTENANT' ? LIEUTENANT : REST;
      return {
        text: 'the Adjutant until he is down, and then on the Medic if it would kill and the Lieutenant if not',
        queues: [REST, LIEUTENANT, MEDIC].map((queue) =>
          membersWho(input, (member) => member.health > 0 && queueOf(member) === queue),
        ),
        pick([rest = 0, lieutenant = 0, medic = 0], wouldKill) {
          if (rest > 0) return REST;
          return medic > 0 && (lieutenant === 0 || wouldKill(lieutenant)) ? MEDIC : LIEUTENANT;
        },
      };
    },
  },
});

export const standFirm = rule({
  name: 'Stand Firm!',
  searchTerms: ['oberleutnant', 'officer buff'],
  text: "The officer gives Damage Reduction to an ally, or to his own team, on top of what it has from other sources; a second Stand Firm! adds nothing to the first. Umpire keeps it until that unit's next turn begins. The manual does not give the amount: write it with the keyword, as in Stand Firm! (0.5).",
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardAmount,
  example: attackExample({ target: squadOf(3, 2, { effects: ['Stand Firm! (0.5)'] }) }),
  effects: [{ hook: 'reduction', role: 'target', value: 'X' }, UNTIL_NEXT_TURN],
});

export const orderStandFirm = ability(
  {
    input: CruxEuropaAllyInput,
    rule: standFirm,
    description: 'Stand Firm!: an ally, or the unit itself, gains Damage Reduction.',
  },
  (given, use) =>
    onAlly(given, use, (ally) => {
      checkStanding(ally, use.referee);
      const before = Number(ally.effects.find(({ rule }) => rule === standFirm)?.value ?? 0);
      const gain = use.amount() - before;
      if (gain <= 0) return { summary: 'The unit is under Stand Firm! already, and gains nothing more.' };
      return {
        unit: underEffect(use, use.amount(), ally.input),
        summary: `The unit has ${gain} more Damage Reduction until its next turn.`,
      };
    }),
);

export const resupplyKit = rule({
  name: 'Resupply Kit',
  explains: { topics: ['resupply'] },
  aliases: ['Resupply'],
  searchTerms: ['supply officer', 'ammunition', 'reload', 'oberleutnant'],
  text: 'For an action, the Supply Officer gives one ally within 1 hex either a limited reload that it has spent, or a single-shot item that it has used, such as a grenade or a shell. Abilities that are not weapons cannot be restored. The kit never runs out.',
  belongsOn: ['UNIT'],
  example: actionExample({
    resupply: {
      unit: { members: [{ health: 1, role: 'SUPPLY_OFFICER' }], rules: ['Resupply Kit'] },
      target: squadOf(2, 1.5, {
        weapons: [{ name: 'Machine Gun', count: 1, magazine: 3, reloads: 1, reloadsLeft: [0] }],
      }),
      weapon: 'Machine Gun',
      distance: 1,
    },
  }),
});

/** The unit with one more reload or item for this copy, if it has spent one. */
function resupplied(input: UnitInput, weapon: Weapon, copy: number): UnitInput | undefined {
  const { rounds, reloads } = stockOf(input, weapon, copy);
  if (weapon.reloads === 0)
    return isFull(input, weapon, copy) ? undefined : withStock(input, weapon, copy, { rounds: rounds + 1 });
  const held = reloads + (weapon.breech ? rounds : 0);
  return held < (weapon.reloads ?? 0) ? withStock(input, weapon, copy, { reloads: reloads + 1 }) : undefined;
}

export const resupply = ability(
  {
    input: CruxEuropaResupplyInput,
    rule: resupplyKit,
    role: 'SUPPLY_OFFICER',
    cost: 1,
    reach: 1,
    wastedOn: ({ input, weapons }) =>
      !weapons.some((weapon) => weapon.copies.some((copy) => resupplied(input, weapon, copy))) &&
      'The unit has spent no limited reload or item.',
    description: 'Resupply Kit: give an ally one reload or one single-shot item.',
  },
  (given, use) => {
    const supply = (ally: Unit): ActionResult | null => {
      const weapon = weaponNamed(ally, given.weapon, 'weapon');
      checkStanding(ally, use.referee);
      const hands = new Crew(ally, use.referee).hands(weapon, weapon.copies, 0);
      const [input] = hands.flatMap(({ copy }) => resupplied(ally.input, weapon, copy) ?? []);
      const summary = `${weapon.name} gets one ${weapon.reloads === 0 || weapon.breech ? 'round' : 'reload'} back.`;
      const unspent = `No standing member has spent a limited reload or item of ${weapon.name}.`;
      return input ? { unit: input, summary } : use.refuse('CANNOT_TARGET', unspent, 'weapon');
    };
    return onAlly(given, use, supply);
  },
);
