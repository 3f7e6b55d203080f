import { attackExample, riflemen } from '../examples';
import { rule } from '../hooks';

/** The reach of the Geistfuhrer's pistol, and so of anything else that is given this keyword. */
export const FEAR_REACH = 3;

export const fear = rule({
  name: 'Fear!',
  searchTerms: ['morale', 'terror', 'scared', 'suppressed'],
  text: "A unit that is mobbed by Clay Golems, or shot at from 3 hexes or less by the Geistfuhrer's pistol, is at -1 to every Hit Rating and other roll until its own next turn is over. The attack need not hit, and the mob and its leader may divide their attacks to frighten several units at once. If it came from Overwatch, in the unit's own turn, the Fear! lasts through the turn after. In `effects` the unit suffers it; in the `rules` of a unit or weapon, it causes it.",
  belongsOn: ['EFFECT', 'UNIT', 'WEAPON'],
  related: ['Mob', 'Geistfuhrer'],
  example: attackExample({ attacker: riflemen({ effects: ['Fear!'] }) }),
  asUnit: {
    ownRolls: () => -1,
    expires: ({ unit, moment }) => (moment === 'END' && !unit.input.fearLingers) || undefined,
  },
  asWeapon: { afterAttack: ({ distance }, { keyword }) => (distance <= FEAR_REACH ? keyword.rule : undefined) },
});
