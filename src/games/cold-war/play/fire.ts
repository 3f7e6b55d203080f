// Who fires next in the Shooting Step, and in the anti-aircraft fire that comes before it.
import { groupBy } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { about, askCount, type Choice, knownDistance, objectionsOf, offer, pass } from '../../../engine/play';
import { teamsToBombard } from '../attack/bombardment/battery';
import { teamsToShoot } from '../attack/weapons';
import type { Weapon } from '../types';
import { gunsOf } from './aiming';
import { artilleryOptions } from './artillery';
import { ruleOn } from './figures';
import { teamsFired } from './ranks';
import { shootOption } from './shooting';
import { isOpeningFire } from './state';
import type { Match, Played } from './types';
import { parsed } from './units';
import { directWeapons, type Firing, reachOf, weaponsBearing } from './volleys';

/** A battery that has picked so many aiming points that proved impossible holds its fire. */
const MOST_REFUSALS = 3;

const NO_ENEMY: Objection = { code: 'OUT_OF_RANGE', message: 'No enemy is in range.' };
const TOO_SOON: Objection = { code: 'CANNOT_ATTACK', message: "Nothing bombards in the first player's first turn." };

function enemiesInReach(match: Match, unit: Played, weapons: readonly Weapon[]): Played[] {
  const isInReach = (target: Played): boolean =>
    (knownDistance(match, unit, target) ?? 0) <= reachOf(match, { unit, target }, weapons);
  return weapons.length > 0 ? match.enemiesOf(unit).filter(isInReach) : [];
}

/** Why no weapon of the unit could fire at anything, as far as the unit and the distances that are known decide. */
export function objectionsToFiring(match: Match, unit: Played): readonly Objection[] {
  const own = parsed(match, unit);
  const near = enemiesInReach(match, unit, directWeapons(match, { unit }));
  const ways = [...groupBy(near, ({ input }) => input.type === 'AIRCRAFT').values()].map(([target]) =>
    objectionsOf(match, (referee) => teamsToShoot(own, parsed(match, target), referee)),
  );
  const guns = gunsOf(match, unit).map(({ weapon }) => weapon);
  if (enemiesInReach(match, unit, guns).length > 0)
    ways.push(isOpeningFire(match, unit) ? [TOO_SOON] : objectionsOf(match, (referee) => teamsToBombard(own, referee)));
  return ways.find((objections) => objections.length === 0) ?? ways[0] ?? [NO_ENEMY];
}

function directOptions(match: Match, firing: Omit<Firing, 'target'>): Choice[] {
  const { unit } = firing;
  const weapons = directWeapons(match, { unit });
  const hasSmoke = weapons.some(
    ({ keywords }) => match.referee.peek('fireMode', 'SMOKE', { asWeapon: keywords }).length > 0,
  );
  return (weapons.length > 0 ? match.enemiesOf(unit) : []).flatMap((target) => [
    shootOption(match, { ...firing, target }),
    hasSmoke && target.input.type !== 'AIRCRAFT' && shootOption(match, { ...firing, target, firingSmoke: true }),
  ]);
}

function rollForSight(match: Match, unit: Played): void {
  if (match.notes.flag('night') && unit.input.nightSight === undefined)
    ruleOn(match, { action: 'nightVisibility', input: { unit } });
}

/** One volley or bombardment. It gives false once the unit has nothing more that it will fire. */
export function fireOnce(match: Match, unit: Played): boolean {
  if (!unit.onTable || objectionsToFiring(match, unit).length > 0) return false;
  if (directWeapons(match, { unit }).length > 0) rollForSight(match, unit);
  const asked = about(unit, 'shoot', `What does ${unit.name} fire at?`);
  const ready = unit.input.teams - unit.input.bailedOut - teamsFired(unit);
  let goesOn = true;
  const divide = (): void => {
    const most = askCount(match, about(unit, 'teams-firing', 'How many teams fire first?'), 1, ready);
    goesOn = offer(match, asked, () => [...directOptions(match, { unit, most }), pass('Hold fire')]);
  };
  const fired = offer(match, asked, () => {
    const direct = directOptions(match, { unit });
    const isOpen = (choice: Choice): boolean => choice !== false && choice?.objections?.().length === 0;
    const noTarget = (): Objection[] =>
      direct.some(isOpen) ? [] : [{ code: 'CANNOT_TARGET', message: 'It has no target.' }];
    return [
      ...direct,
      ...((unit.notes.number('refusals') ?? 0) < MOST_REFUSALS ? artilleryOptions(match, unit) : []),
      ready > 1 &&
        direct.length > 0 && {
          key: 'act',
          name: 'DIVIDE_FIRE',
          label: 'Fire with only some teams or weapons',
          value: divide,
          objections: noTarget,
        },
      pass('Hold fire'),
    ];
  });
  return fired && goesOn;
}

/** One volley at the aircraft of the player whose turn it is. It gives false once the other player has no more. */
export function antiAircraft(match: Match, player: string): boolean {
  const aircraft = match.unitsOf(player).filter(({ onTable, input }) => onTable && input.type === 'AIRCRAFT');
  const defender = match.opponentOf(player);
  const mayFire = (unit: Played, target: Played): boolean =>
    unit.onTable && weaponsBearing(match, { unit, target }, {}).length > 0;
  const reaction = (unit: Played, target: Played): Choice => {
    const option = shootOption(match, { unit, target });
    const value = (): void => {
      rollForSight(match, unit);
      option.value();
    };
    return {
      ...option,
      key: 'react',
      name: 'ANTI_AIRCRAFT',
      unit,
      label: `${unit.name} fires at ${target.name}`,
      value,
    };
  };
  return offer(
    match,
    { player: defender, key: 'anti-aircraft-fire', text: 'Does any unit fire at the aircraft?' },
    () => [
      ...aircraft.flatMap((target) =>
        match
          .unitsOf(defender)
          .filter((unit) => mayFire(unit, target))
          .map((unit) => reaction(unit, target)),
      ),
      pass('Hold fire'),
    ],
  );
}
