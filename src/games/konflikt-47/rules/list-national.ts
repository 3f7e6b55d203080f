// The rules that an army gives its units. A request names them among a unit's own.
import { change, check, effect, once, type State, when } from '../../../engine/dice';
import { holds, takes } from '../../../engine/kit';
import { action, crew, listed, riflemen, shooting } from '../examples';
import { listRule, onPage, type Rule } from '../hooks';
import type { Firing, FollowUp, HarmSoFar } from '../types';
import { characteristics, nationalCharacteristic } from './list-british';
import { fromAFlank, OUTFLANKS } from './list-command';
import { fanatics } from './morale';
import { artilleryObserver } from './support';

const squad = { models: 10 };
const INFANTRY = { fact: 'type', is: 'INFANTRY' };
const FREE_SQUAD = 11;
const isA = ({ weapon }: Firing, ...names: string[]): boolean => names.includes(weapon.row?.name ?? '');

function national(nation: string, entry: Omit<Parameters<typeof listRule>[0], 'belongsOn'>): Rule {
  return listRule({
    belongsOn: ['UNIT'],
    ...entry,
    searchTerms: [nation, 'national rule', ...(entry.searchTerms ?? [])],
  });
}

function takingOver(harm: HarmSoFar): FollowUp {
  const text = 'Initiative Training: roll a D6. On 4 or more another man leads the squad, and it has not lost its NCO.';
  const thrown = { key: 'new-nco', text, roller: harm.unit.path, sides: 6, needs: 4 };
  const due = (state: State): boolean => harm.ncoPicked(state) && harm.alive(state);
  return {
    steps: [
      when(
        'the NCO is picked off',
        due,
        once(
          check(
            thrown,
            effect((state) => harm.ncoReplaced.set(state, 1)),
          ),
        ),
      ),
    ],
    after: (unit) => unit,
    summary: ({ state }) => harm.ncoReplaced.of(state) === 1 && 'Another man takes over from its NCO.',
  };
}

const german = [
  national('Germany', {
    name: 'Initiative Training',
    text: "When an infantry squad's NCO is picked off, roll a D6. On 4 or more another man steps up, and the squad has no -1 morale for the loss. Teams and officers do not roll.",
    source: onPage(127),
    explains: { steps: ['new-nco'] },
    example: shooting(riflemen(10), riflemen(10, 'Initiative Training'), 10),
    asTarget: {
      afterCasualties: (harm) => {
        const { input, weaponTeam, leaderKeywords } = harm.unit;
        const isSquad = input.type === 'INFANTRY' && !weaponTeam && leaderKeywords.length === 0;
        return isSquad && harm.may.bePicked && !input.ncoLost ? takingOver(harm) : undefined;
      },
    },
  }),
  national('Germany', {
    name: "Hitler's Buzzsaw",
    searchTerms: ['Finland', 'MG42', 'extra shot'],
    text: 'Each of its light and medium machine guns has one more shot than its profile prints, on foot or on a vehicle. Finnish armies have the rule too.',
    source: onPage(127),
    example: shooting(crew('MMG', { rules: ["Hitler's Buzzsaw"] }), squad, 10),
    asAttacker: {
      refit: (firing) => {
        const { shots } = firing.weapon;
        return isA(firing, 'LMG', 'MMG') ? { shots: { ...shots, plus: shots.plus + 1 } } : undefined;
      },
    },
  }),
  national('Germany', {
    name: 'Fatherland Resurgent',
    text: 'Infantry of six or more men ignore one pin on a test to Advance. They still test if it is their only one.',
    source: onPage(127),
    example: action({ orderTest: { unit: { ...riflemen(6, 'Fatherland Resurgent'), pins: 2 }, order: 'ADVANCE' } }),
    effects: [
      {
        hook: 'ignoredPins',
        role: 'unit',
        value: 1,
        when: [INFANTRY, { fact: 'models', above: 5 }, { fact: 'order', is: 'ADVANCE' }],
      },
    ],
  }),
];

const american = [
  national('United States', {
    name: 'Fire and Manoeuvre',
    aliases: ['Fire and Maneuver'],
    text: "Infantry's rifles, carbines and automatic rifles have no -1 to hit on an Advance.",
    source: onPage(146),
    example: shooting({ ...riflemen(10, 'Fire and Manoeuvre'), order: 'ADVANCE' }, squad, 10),
    asAttacker: {
      firesOnTheMove: (shot) =>
        (shot.unit.input.type === 'INFANTRY' && isA(shot, 'Rifle', 'Carbine', 'Automatic rifle')) || undefined,
    },
  }),
  national('United States', {
    name: 'Plentiful Supply',
    text: 'Its Team weapons roll each natural 1 to hit again.',
    source: onPage(146),
    related: ['Team'],
    example: shooting(crew('MMG', { rules: ['Plentiful Supply'] }), squad, 10),
    asAttacker: { rerollOnes: ({ weapon }) => weapon.team || undefined },
  }),
  national('United States', {
    name: 'Modern Communications',
    text: 'Its test to come on from reserve has no -1.',
    source: onPage(146),
    example: action({ orderTest: { unit: riflemen(5, 'Modern Communications'), order: 'RUN', fromReserve: true } }),
    effects: [{ hook: 'arrivesReadily', role: 'unit' }],
  }),
];

const british = [
  national('Britain', {
    name: 'Keep Calm and Carry On',
    text: 'Infantry shed a pin when they are ordered Down. Going Down as a reaction sheds none.',
    source: onPage(163),
    example: action({ orderTest: { unit: { ...riflemen(8, 'Keep Calm and Carry On'), pins: 2 }, order: 'DOWN' } }),
    effects: [{ hook: 'shedsPinOn', role: 'unit', value: 1, when: [INFANTRY, { fact: 'order', is: 'DOWN' }] }],
  }),
  national('Britain', {
    name: 'Bombardment',
    text: "The army's preparatory bombardment rolls two dice for each enemy unit, and keeps the higher. Give any of its units as the `caller`.",
    source: onPage(163),
    example: action({ bombard: { unit: squad, support: 'PREPARATORY', caller: riflemen(5, 'Bombardment') } }),
    effects: [{ hook: 'betterOfTwo', role: 'unit', when: [{ fact: 'activity', is: 'PREPARATORY' }] }],
  }),
  national('Britain', {
    name: 'Artillery Support',
    text: 'The army may have one regular artillery observer for no points. List him in the OTHER slot, as `free`.',
    example: listed({
      entries: [
        {
          slot: 'OTHER',
          points: 0,
          free: true,
          unit: { models: 1, rules: ['Artillery Observer', 'Artillery Support'] },
        },
      ],
    }),
    asUnit: {
      freeUnit: ({ unit }) => (unit.quality === 'REGULAR' && holds(unit.keywords, artilleryObserver)) || undefined,
    },
  }),
  ...characteristics,
];

const soviet = [
  national('Soviet Union', {
    name: 'Great Patriotic War',
    text: 'Infantry and guns take a morale check again if failing it would destroy them. The second roll stands.',
    source: onPage(180),
    explains: { steps: ['morale-reroll'] },
    example: action({ moraleCheck: { unit: riflemen(4, 'Great Patriotic War') } }),
    effects: [
      {
        hook: 'rerollTest',
        role: 'unit',
        when: [
          { fact: 'test', is: 'morale-check' },
          { fact: 'vehicle', is: false },
        ],
      },
    ],
  }),
  national('Soviet Union', {
    name: 'Massed Batteries',
    text: "The reach of the army's barrages is rolled on two dice, and the higher counts. Give the observer as the `caller`.",
    source: onPage(180),
    example: action({ supportArrives: { support: 'BARRAGE', caller: { models: 1, rules: ['Massed Batteries'] } } }),
    effects: [{ hook: 'betterOfTwo', role: 'unit', when: [{ fact: 'activity', is: 'BARRAGE' }] }],
  }),
  national('Soviet Union', {
    name: 'Quantity Has a Quality All of Its Own',
    text: 'The army may have one inexperienced squad of up to eleven men for no points. List it in the OTHER slot, as `free`.',
    source: onPage(180),
    example: listed({
      entries: [
        {
          slot: 'OTHER',
          points: 0,
          free: true,
          unit: { ...riflemen(FREE_SQUAD, 'Quantity Has a Quality All of Its Own'), quality: 'INEXPERIENCED' },
        },
      ],
    }),
    effects: [
      {
        hook: 'freeUnit',
        role: 'unit',
        when: [INFANTRY, { fact: 'quality', is: 'INEXPERIENCED' }, { fact: 'models', atMost: FREE_SQUAD }],
      },
    ],
  }),
];

const deathBeforeDishonour = national('Japan', {
  name: 'Death Before Dishonour',
  text: 'The unit has Fanatics.',
  related: ['Fanatics'],
  grants: [fanatics],
  example: shooting(riflemen(10), riflemen(6, 'Death Before Dishonour'), 10),
});

const japanese = [
  deathBeforeDishonour,
  national('Japan', {
    name: 'Banzai Charge',
    explains: { prompts: ['nearest-enemy'] },
    text: 'Infantry who Run at the nearest enemy in sight, or assault it, pass any test for that order without rolling. They must then go their full move straight at it, and into contact if they can. Say so with `towardsEnemy`.',
    example: action({
      orderTest: { unit: { ...riflemen(10, 'Banzai Charge'), pins: 4 }, order: 'RUN', towardsEnemy: true },
    }),
    effects: ['RUN', 'ASSAULT'].map((is) => ({
      hook: 'passesTest',
      role: 'unit',
      when: [INFANTRY, { fact: 'order', is }, { fact: 'towards-enemy', is: true }],
    })),
  }),
  national('Japan', {
    name: 'Ambush Tactics',
    text: 'A unit that is set up hidden may begin the game on Ambush, with its order die beside it.',
    example: action({
      orderTest: { unit: { ...riflemen(10, 'Ambush Tactics'), hidden: true }, order: 'AMBUSH', beforeGame: true },
    }),
    asUnit: { orderedAtSetUp: ({ unit, order }) => (order === 'AMBUSH' && unit.input.hidden) || undefined },
  }),
];

/** The better quality counts at once, for the morale check that these losses bring. */
function hardening({ unit, lost, promoted }: HarmSoFar, started: number): FollowUp {
  const isUnderHalf = (state: State): boolean => 2 * (unit.models - lost.of(state)) < started;
  return { steps: [change((state) => (isUnderHalf(state) ? promoted.set(state, 1) : state))], after: (left) => left };
}

const finnish = [
  national('Finland', {
    name: 'Sisu',
    text: 'A squad that has fewer than half the men it began with is one quality better, in morale and damage value, up to veteran. Write the number that it began with: Sisu (10). Teams do not have the rule.',
    value: takes.whole(1, 50),
    example: shooting(riflemen(10), riflemen(4, 'Sisu (10)'), 10),
    asUnit: { promoted: ({ models }, { keyword }) => 2 * models < keyword.amount || undefined },
    asTarget: {
      afterCasualties: (harm, { keyword: { amount } }) =>
        harm.unit.quality !== 'VETERAN' && 2 * harm.unit.models >= amount ? hardening(harm, amount) : undefined,
    },
  }),
  national('Finland', {
    name: 'Trained Huntsmen',
    text: 'Its rifles and anti-tank rifles have +1 to hit when they fire from Ambush.',
    example: shooting({ ...riflemen(10, 'Trained Huntsmen'), order: 'AMBUSH' }, squad, 20),
    asAttacker: { toHit: (shot) => (shot.order === 'AMBUSH' && isA(shot, 'Rifle', 'AT rifle') ? 1 : undefined) },
  }),
  national('Finland', {
    name: 'Motti',
    text: 'Its test to come on from a flank has no -1.',
    example: fromAFlank('Motti'),
    effects: [OUTFLANKS],
  }),
];

const winning = (...rules: string[]): Rule['example'] =>
  action({ orderTest: { unit: { models: 8, pins: 1, armyLead: 3, rules }, order: 'FIRE' } });

const avanti = national('Italy', {
  name: 'Avanti!',
  text: "If, as a turn begins, the enemy has lost at least three units more than its own army, the unit's basic morale is 1 higher, up to 10. Give that margin as its `armyLead`.",
  example: winning('Avanti!'),
  asUnit: { basicMorale: ({ armyLead = 0 }) => (armyLead >= 3 ? 1 : undefined) },
});

export const nationalRules: readonly Rule[] = [
  ...german,
  ...american,
  ...british,
  ...soviet,
  ...japanese,
  ...finnish,
  avanti,
];

/** The rules that say which national rules a unit has. */
export const nationalityRules: readonly Rule[] = [
  nationalCharacteristic,
  listRule({
    name: 'Allied',
    text: "A foreign unit in an Italian army. It has its own nation's rules in place of Italy's, and a roster gives it those. Its loss still counts against the army for Avanti!",
    belongsOn: ['UNIT'],
    related: ['Avanti!'],
    example: winning('Avanti!', 'Allied'),
    asUnit: { voids: () => [avanti] },
  }),
  listRule({
    name: 'Raw Recruits',
    text: 'Death Before Dishonour does nothing for these conscripts.',
    belongsOn: ['UNIT'],
    related: ['Death Before Dishonour'],
    example: shooting(riflemen(10), riflemen(6, 'Death Before Dishonour', 'Raw Recruits'), 10),
    asUnit: { voids: () => [deathBeforeDishonour] },
  }),
];
