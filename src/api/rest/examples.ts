// A request that works for every query, for the OpenAPI document and the reference's "Try it out".

const game = 'KONFLIKT_47';
const riflemen = { models: 10, weapons: [{ name: 'Rifle', count: 10 }] };
const shocktroops = { models: 5, quality: 'VETERAN', rules: ['Tough'], weapons: [{ name: 'SMG', count: 5 }] };
const wood = {
  kind: 'ROUGH',
  cover: 'LIGHT',
  outline: [
    { x: 14, y: 8 },
    { x: 20, y: 8 },
    { x: 20, y: 16 },
    { x: 14, y: 16 },
  ],
};
const table = { terrain: [wood] };
const position = { konflikt47: { unit: riflemen, at: { x: 10, y: 12 }, table } };

export const SHORT_LIST = `++ Reinforced Platoon (Konflikt '47) [110pts] ++

+ Lieutenant +

Second Lieutenant [60pts]: Regular, SMG

+ Infantry +

Rifle Squad [50pts]: Regular
. 5x Soldier: 5x Rifle

++ Total: [110pts] ++`;

/** The state that the example of `newGame` gave. Every later release opens it. */
const STATE =
  'umpire1.2af70b4c.ojwAgPh9ulW1vF8PcKLTnZggkQnZ2GYN_Om5B6IF1Ly2tEVJKO1wuB3oYpcD3m3siOMEQtYv6ooVJlEtYNw9PV7e39y9j_YOQWiraCHWgf9gJQUhroJgQHCJNJFVGgxXKlsrl4OgW69048CrDcGJpGDoYDuZss53suwQfLANeJvQ5pETMDbTn3EghEZ5B_5bQaVgWJVVUksDglOpgLdkCZjTWqdSOfD2FmEmUeuE_lZoKlOvKqsEhGNHP4G3tzaDDcFGqQoOvNXbJzz134HxfnJ6f4EN5Rm5XCelt1q3zgu0bejQhkq6Jt91mOQYEOZwHsH4vHi_eD15NO3vo7w9XDG2jzIgLJpfgf_-ECVeTSMvoJDxFgaDDQ';

export const EXAMPLES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  games: {},
  specialRules: { game },
  specialRule: { game, keyword: 'Tough' },
  coreRules: { game },
  entry: { id: 'konflikt-47/tough' },
  search: { text: 'can I shoot after dashing' },
  searchRules: { text: 'sniper', game },
  readKeywords: { game, text: 'Team, Fixed, HE (D2)' },
  weapons: { game },
  unitCards: { game: 'CRUX_EUROPA' },
  rulebook: { game },
  resolveAttack: {
    attack: { konflikt47: { attacker: riflemen, target: shocktroops, distance: 10 } },
    dice: { seed: 'turn 1, shot 1' },
  },
  resolveAction: { action: { konflikt47: { orderTest: { unit: { ...riflemen, pins: 2 }, order: 'ADVANCE' } } } },
  legalActions: { situation: { konflikt47: { unit: riflemen } } },
  legalMoves: { position, kinds: ['ADVANCE', 'RUN'] },
  checkMove: { position, move: { kind: 'ADVANCE', points: [{ x: 15, y: 12 }] } },
  findRoute: { position, move: { kind: 'RUN', points: [{ x: 18, y: 18 }] } },
  lineOfSight: {
    sight: {
      konflikt47: { attacker: riflemen, target: shocktroops, from: { x: 10, y: 12 }, to: { x: 15, y: 12 }, table },
    },
  },
  validateArmy: {
    army: {
      konflikt47: {
        platoons: [
          {
            entries: [
              { slot: 'LIEUTENANT', points: 50 },
              { slot: 'INFANTRY_SQUAD', points: 100 },
              { slot: 'INFANTRY_SQUAD', points: 100 },
            ],
          },
        ],
      },
    },
  },
  importRoster: { file: { text: SHORT_LIST } },
  matchups: { matchups: { konflikt47: { attackers: [riflemen], targets: [shocktroops], distances: [6, 18] } } },
  scenarios: { game },
  readyArmies: { game },
  newGame: {
    setup: {
      game,
      seed: 'our first game',
      players: [
        { id: 'red', units: [{ id: 'riflemen', unit: { konflikt47: riflemen } }] },
        { id: 'blue', units: [{ id: 'shocktroops', unit: { konflikt47: shocktroops } }] },
      ],
    },
  },
  play: { state: STATE, answers: [{ choose: 'order:ADVANCE' }] },
};
