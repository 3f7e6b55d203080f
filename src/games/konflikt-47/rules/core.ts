import { orderEntries } from '../actions/entries';
import { minefields } from '../actions/minefields';
import { supportEntries } from '../actions/support-entries';
import { shootingEntries } from '../attack/entries';
import { meleeEntries } from '../attack/melee/entries';
import { open } from '../conventions';
import { coreRule } from '../hooks';
import { movementEntries } from '../movement/entries';
import { playEntries } from '../play/entries';

const platoon = coreRule({
  name: 'Reinforced Platoon',
  aliases: ['Army List', 'Force Selection'],
  searchTerms: ['build an army', 'points limit', 'slots', 'platoon selector'],
  text: 'A platoon has one lieutenant and two to five infantry squads. It may add one each of a senior officer, medic, observer, machine gun, mortar, sniper, flamethrower, gun, armoured car and tank. By default it may have two anti-tank teams, a transport for each infantry unit and a tow for each gun. A standard army costs at most 1,000 points.',
  certainty: 'STATED',
  conventions: [open.antiTankTeams, open.transportSlots],
  explains: { topics: ['army'] },
});

export const coreRules = [
  ...orderEntries,
  ...movementEntries,
  ...shootingEntries,
  ...meleeEntries,
  ...supportEntries,
  minefields,
  ...playEntries,
  platoon,
];
