import { holds } from '../../../engine/kit';
import type { Hooks } from '../../../engine/rules/hooks';
import { open } from '../conventions';
import { shooting } from '../examples';
import { onPage, type Points, type Referee, rule, type Rule } from '../hooks';
import type { Firing } from '../types';
import { cavalry } from './mounts';
import { gunShield } from './protection';
import { SPECIALIST } from './support';

const RANGE = 36;

function sniping(suits: (firing: Firing) => boolean): Hooks<Points, 'weapon'> & Hooks<Points, 'attacker'> {
  const applies = (firing: Firing | undefined, { choose }: Pick<Referee, 'choose'>): true | undefined => {
    if (!firing || firing.pointBlank || !suits(firing)) return undefined;
    if (firing.order === 'AMBUSH') return !firing.reaction || choose(open.sniperReaction) || undefined;
    return (firing.order === 'FIRE' && !firing.reaction) || undefined;
  };
  return {
    range: (firing, call) => applies(firing, call) && Math.max(RANGE, firing.weapon.range),
    toHit: (shot, call) => applies(shot, call) && 1,
    ignoresCover: applies,
    aimed: applies,
    armour: ({ shot }, call) => applies(shot, call) && call.cancel(gunShield),
  };
}

/** On foot a carbine is a rifle. From the saddle it is a pistol. */
function isRifle({ unit, weapon: { smallArm, shots, range, row } }: Firing): boolean {
  if (row?.name === 'Carbine') return !holds(unit.keywords, cavalry);
  return row ? row.name === 'Rifle' : smallArm && shots.dice === 0 && shots.plus === 1 && range >= 24;
}

export const sniper: Rule = rule({
  name: 'Sniper',
  aliases: ['Sniper Team'],
  searchTerms: ['marksman', 'sharpshooter', 'scope', 'ignore cover', 'pick the casualty', 'kill the officer'],
  text: 'On a Fire or Ambush order the rifle reaches 36", has +1 to hit, and ignores cover and gun shields. The sniper picks which model falls, as with exceptional damage: name him in `aimAt`. Any other shot of his is a plain rifle shot. On a unit the keyword goes for its rifles and carbines; put it on one weapon if the observer has a rifle too.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Gun Shield'],
  source: onPage(81),
  example: shooting({ models: 2, weapons: [{ name: 'Rifle', count: 1 }], rules: ['Sniper'] }, { models: 10 }, 20, {
    cover: 'HARD',
  }),
  asAttacker: sniping((firing) => isRifle(firing) && !holds(firing.weapon.keywords, sniper)),
  asWeapon: sniping(({ unit }) => !holds(unit.keywords, cavalry)),
  asUnit: SPECIALIST,
});
