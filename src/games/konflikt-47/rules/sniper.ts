import { holds } from '../../../engine/kit';
import type { Hooks } from '../../../engine/rules/hooks';
import { shooting } from '../examples';
import { onPage, type Points, rule, type Rule } from '../hooks';
import type { Firing } from '../types';
import { gunShield } from './protection';

const RANGE = 36;

function sniping(suits: (firing: Firing) => boolean): Hooks<Points, 'weapon'> & Hooks<Points, 'attacker'> {
  const applies = (firing?: Firing): true | undefined => {
    const ordered = firing?.order === 'FIRE' || firing?.order === 'AMBUSH';
    return (ordered && !firing.reaction && !firing.pointBlank && suits(firing)) || undefined;
  };
  return {
    range: (firing) => applies(firing) && Math.max(RANGE, firing.weapon.range),
    toHit: (shot) => applies(shot) && 1,
    ignoresCover: applies,
    aimed: applies,
    armour: ({ shot }, { cancel }) => applies(shot) && cancel(gunShield),
  };
}

function isRifle({ weapon: { smallArm, shots, range, row } }: Firing): boolean {
  return row ? row.name === 'Rifle' : smallArm && shots.dice === 0 && shots.plus === 1 && range >= 24;
}

export const sniper: Rule = rule({
  name: 'Sniper',
  aliases: ['Sniper Team'],
  searchTerms: ['marksman', 'sharpshooter', 'scope', 'ignore cover', 'pick the casualty', 'kill the officer'],
  text: 'On a Fire or Ambush order the rifle reaches 36", has +1 to hit, and ignores cover and gun shields. The sniper picks which model falls, as with exceptional damage. Any other shot of his is a plain rifle shot. On a unit the keyword goes for its rifles; put it on one weapon if the observer has a rifle too.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Gun Shield'],
  source: onPage(81),
  example: shooting({ models: 2, weapons: [{ name: 'Rifle', count: 1 }], rules: ['Sniper'] }, { models: 10 }, 20, {
    cover: 'HARD',
  }),
  asAttacker: sniping((firing) => isRifle(firing) && !holds(firing.weapon.keywords, sniper)),
  asWeapon: sniping(() => true),
});
