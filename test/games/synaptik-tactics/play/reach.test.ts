import { rectangle } from '../../../../src/engine/board/plane';
import { synaptikTactics } from '../../../../src/games/synaptik-tactics';
import { actions } from '../../../../src/games/synaptik-tactics/actions';
import { blade, gun } from './armies';
import { at, begin, steer, tableWith, unit } from './scenes';

const tough = (card = {}) => ({ wounds: 40, saveDie: 10, ...card });
const armed = (rules, card = {}) => ({ weapons: [gun('Gun', 1, 2, 24, ...rules)], ...card });
const piece = (kind, outline, height) => ({ kind, outline, height });

/** Each is red's units, blue's, what they do, and the rest of the set-up. */
// prettier-ignore
const SCENES = {
  'a firing line': [
    [at(10, 10, 'guns', tough({ faction: 'Khalifate', rules: ['Dual Strike', 'Hit and Run (3)'], weapons: [gun('Gun', 1, 1, 24, 'AP', 'Impact (2)', 'Cleave', 'Suppressing', 'Disruptor', 'Variable (Heat)', 'Costly (1)', 'Mortal (1)')] })), at(12, 10, 'victim', tough())],
    [at(10, 17, 'foe', tough({ models: 2, faction: 'Highborn', saves: [{ damageType: 'Heat', die: 8 }], rules: ['Shield (3)', 'Heavy Armor', 'Duplicate Plate (1)', 'Deployable Cover (1)'] })), at(12, 18, 'medic', { faction: 'Florna', rules: ['Medic'] })],
    [['guns', 'Firing Line', 'Shoot at foe', 'Hit and Run', [10, 8]], ['foe', 'Standard', 'Shoot at guns']],
  ],
  'heavy weapons': [
    [at(10, 10, 'spotter', { rules: ['Paint the Target'] }), at(14, 10, 'mortar', armed(['Blast (3)', 'Volley', 'Burnthrough'], { rules: ['Emplacement'] })), at(6, 10, 'cannon', armed(['Charge (6)', 'High Calibre']))],
    [at(10, 18, 'tank', tough({ rules: ['Vehicle', 'Stealth', 'Duplicate Plate (1)'] })), at(12.5, 19, 'mechanic', { rules: ['Engineer'] })],
    [['spotter', 'Standard', 'Shoot at tank', 'Place Paint'], ['mortar', 'Emplace', 'Shoot at tank'], ['cannon', 'Standard', 'Shoot at tank']],
    { table: tableWith(piece('ROUGH', rectangle(7, 16, 13, 21)), piece('SMOKE', rectangle(11.5, 12, 16, 14))) },
  ],
  'officers': [
    [at(10, 10, 'lord', { role: 'COMMANDER', rules: ['Command (3)', 'Rally', 'Encourage'] }), at(30, 10, 'lost', { disorder: 1, rules: ['Headhunter'] }), at(14, 10, 'line')],
    [at(10, 20, 'queen', tough({ role: 'COMMANDER', faction: 'Swarm', rules: ['Command (1)', 'Get Down Sir'] })), at(12, 20, 'guard', tough({ rules: ['Tactical (1)'] })), at(16, 20, 'hounds', { faction: 'Warhounds', suppression: 1 }), at(40, 30, 'far')],
    [
      ['lord', 'Standard', 'Activate', 'lost', 'line', [7, 10]], ['lost', 'Standard', 'Shoot at queen'], ['line', 'Standard', 'Shoot at queen', 'guard'],
      ['queen', 'Standard', 'Activate', 'far'], ['guard', 'Standard', 'Activate', 'hounds'], ['hounds', 'Standard', 'Give up moving'],
    ],
  ],
  'transports': [
    [at(10, 10, 'truck', { faction: 'Crashers', rules: ['Transport (4)', 'Open Topped'] }), at(13, 10, 'brutes', tough({ rules: ['Bulky (2)'] })), unit('riders', tough(), { aboard: 'truck' })],
    [at(10, 22, 'pod', { rules: ['Transport (1)', 'Safe and Sound'] }), unit('crew', {}, { aboard: 'pod' })],
    [
      ['brutes', 'Standard', 'Get into truck'], ['truck', 'Standard', 'Shoot at pod', [10, 25], 'Disgorge', 'It stays', 'Charge', [7, 10]],
      ['crew', 'Firing Line', 'Shoot at truck', [13, 10]],
    ],
  ],
  'melees': [
    [at(10, 10, 'brood', tough({ woundsTaken: 2, rules: ['Consume (1)', 'Feeding'], weapons: [blade('Fang', 1, 3)] })), at(20, 10, 'wings', { faction: 'Pterrodii' })],
    [at(10, 14, 'ronin', { faction: 'Shogunate' }), at(20, 14, 'slow', tough())],
    [['slow', 'Standard'], ['wings', 'Charge', 'Charge slow', [20, 13]], ['brood', 'Charge', 'Charge ronin', [10, 13]]],
  ],
  // Each of these places is open to the unit only by its own rule.
  'rough going': [
    [at(5, 10, 'flier', { rules: ['Flying'] }), at(15, 10, 'climber', { rules: ['Climb'] }), at(25, 10, 'giant', { rules: ['Titan'] }), at(40, 25, 'nest', { rules: ['Spawn (4)'] }), unit('spawn'), unit('scouts', { rules: ['Advanced Deploy'] })],
    [at(5, 33, 'foe'), unit('drop', { rules: ['Deep Deploy', 'Delayed Deploy'] })],
    [
      ['spawn', [43, 25]], ['drop', 'Off the table'], ['scouts', [33, 17]],
      ['flier', 'Standard', 'Move', [5, 16]], ['climber', 'Standard', 'Move', [15, 14]], ['giant', 'Standard', 'Move', [25, 15]],
      ['drop', 'Put its token', 'Deep Deploy', [44, 3]],
    ],
    { turns: 2, table: tableWith(piece('OBSTACLE', rectangle(0, 11, 20, 12), 2), piece('IMPASSABLE', rectangle(20, 11, 30, 13))) },
  ],
};

const answers = [];

it.each(Object.keys(SCENES))('plays %s with nothing refused', async (name) => {
  const [red, blue, steps, more] = SCENES[name];
  const game = await begin(red, blue, more);
  answers.push(...steer(game, steps, true));
  expect(game.events.filter(({ key }) => key === 'refused')).toEqual([]);
});

describe('between them, these games', () => {
  const missing = (all, reached) => all.filter((each) => !reached.includes(each));
  const events = () => answers.flatMap((answer) => answer.events);
  const requests = () => events().flatMap(({ request }) => request?.arguments ?? []);

  it('reach every action', () => {
    const taken = requests().flatMap(({ action }) => Object.keys(action?.synaptikTactics ?? {}));
    expect(missing(Object.keys(actions), taken)).toEqual([]);
  });

  it('reach both kinds of attack', () => {
    const kinds = requests().flatMap(({ attack }) => (attack ? (attack.synaptikTactics.kind ?? 'SHOOTING') : []));
    expect(missing(['SHOOTING', 'MELEE'], kinds)).toEqual([]);
  });

  it('reach every kind of move, of which only breaking off leaves no choice', () => {
    const kinds = ['MOVE', 'CHARGE', 'HIT_AND_RUN', 'DEPLOY', 'DISEMBARK', 'RALLY', 'BREAK_OFF'];
    expect(
      missing(
        kinds,
        answers.map(({ prompt }) => prompt?.move?.kind),
      ),
    ).toEqual(['BREAK_OFF']);
    expect(events().filter(({ key, unitId }) => key === 'moved' && unitId === 'wings')).toHaveLength(2);
  });

  it('cite every rule', () => {
    const cited = answers.flatMap(({ rulesApplied }) => rulesApplied.map(({ name }) => name));
    const rules = synaptikTactics.rulebook.rules.map(({ name }) => name);
    expect(missing(rules, cited)).toEqual([]);
  });
});
