import { armed, melee } from '../../examples';
import { rule } from '../../hooks';
import { hasActivated } from '../../unit';

export const pterrodii = rule({
  name: 'Pterrodii',
  searchTerms: ['faction', 'disengage', 'no strike back'],
  text: 'A unit of this faction that charges an enemy which has activated this turn strikes and breaks off: the melee ends with no reply.',
  belongsOn: ['FACTION', 'UNIT'],
  example: melee({ attacker: { ...armed(), faction: 'Pterrodii' }, target: { ...armed(), activated: true } }),
  asAttacker: { escapesReply: ({ charging, foe }) => (charging && hasActivated(foe.input)) || undefined },
});
