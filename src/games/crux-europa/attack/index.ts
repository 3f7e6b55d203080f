import { withinDiceLimit } from '../../../engine/core/limits';
import { itemAt, sum } from '../../../engine/core/lists';
import { badInput, quoted } from '../../../engine/core/refusal';
import { note } from '../../../engine/dice';
import { measures, type Plan, weaponsInUse } from '../../../engine/kit';
import { Crew } from '../actions/crew';
import { amountsOf, namingAllMissing, type Needs } from '../actions/figures';
import type { Referee } from '../hooks';
import type { CruxEuropaAttackInput } from '../inputs/attack';
import { adjoin } from '../rules/fortifications';
import type { Targeted, Unit, Weapon } from '../types';
import { checkMembers, checkStanding, labelOf, readUnit } from '../unit';
import { costToAttacker, effectsOnTarget } from './aftermath';
import { planDamage } from './damage';
import { type Engagement, figuresOf } from './engagement';
import { diceOf, merged, volleysOf } from './to-hit';
import { chooseFiring, type Firing, weaponsMeant } from './weapons';

function reservedWeapons(
  attacker: Unit,
  using: readonly string[] | undefined,
  path: string,
): readonly Weapon[] | undefined {
  const weapons = using && weaponsInUse(attacker.weapons, using, path);
  const blast = weapons?.find(({ area }) => area);
  if (blast)
    throw badInput(path, `${quoted(blast.name)} is an area weapon, which is aimed at \`target\`: name others here`);
  return weapons;
}

function targetsOf(attack: CruxEuropaAttackInput, attacker: Unit, referee: Referee): Targeted[] {
  const targets = [
    { target: readUnit(attack.target, 'target', referee), exposure: attack, at: '' },
    ...attack.others.map((other, index) => ({
      target: readUnit(other.unit, `others.${index}.unit`, referee),
      exposure: other,
      at: `others.${index}.`,
      reserved: reservedWeapons(attacker, other.using, `others.${index}.using`),
    })),
  ];
  targets.forEach(({ target, exposure: { aimAt, fortification, sameBuilding }, at }, index) => {
    checkMembers(target, aimAt === undefined ? [] : [aimAt], `${at}aimAt`);
    if (fortification?.facings && !adjoin(fortification.facings)) {
      throw badInput(`${at}fortification.facings`, 'give two sides that adjoin, such as WEST and SOUTH_WEST');
    }
    if (
      target.input.id !== undefined &&
      targets.findIndex((each) => each.target.input.id === target.input.id) < index
    ) {
      throw badInput(`${target.path}.id`, 'another target has this id: give each its own');
    }
    if (sameBuilding && !attack.urban) referee.warn(`${at}sameBuilding counts only under Urban Combat: set \`urban\`.`);
  });
  if (attack.elevated && !attack.urban) referee.warn('elevated counts only under Urban Combat: set `urban`.');
  return targets;
}

/** `shots` and `emptyHexes` belong to one weapon whose dice are divided. */
function checkDivision({ attack, targets }: Engagement, firing: readonly Firing[], referee: Referee): void {
  const divided = firing.filter(({ weapon, shots }) => shots.length > 1 && !weapon.area);
  if (divided.length > 1)
    throw badInput(
      'using',
      'dice can be divided between targets for one weapon at a time: name one, or give each of `others` its own `using`',
    );
  const declared = attack.emptyHexes.length > 0 || targets.some(({ exposure }) => exposure.shots !== undefined);
  if (divided.length === 0 && declared) {
    referee.warn(
      '`shots` and `emptyHexes` were not used: they count only where one weapon divides its dice between several targets.',
    );
  }
}

/** Shooting, a melee, or a charge going off. */
export function planAttack(given: CruxEuropaAttackInput, referee: Referee): Plan | undefined {
  if (given.kind === 'BOMBARDMENT')
    throw badInput('kind', 'Crux Europa has no bombardments: give SHOOTING, which covers blasts, or MELEE');
  const anywhere = (field: 'urban' | 'elevated'): boolean => [given, ...given.others].some((each) => each[field]);
  const attack = { ...given, urban: anywhere('urban'), elevated: anywhere('elevated') };
  const attacker = readUnit(attack.attacker, 'attacker', referee);
  const engagement = { attack, attacker, targets: targetsOf(attack, attacker, referee) };
  const needs = (): Needs => [
    ...weaponsMeant(engagement).flatMap((weapon) => figuresOf(engagement, weapon)),
    ...amountsOf(engagement.targets.flatMap(({ target }) => target.effects)),
  ];
  return namingAllMissing(() => planEngagement(engagement, referee), needs);
}

function planEngagement(engagement: Engagement, referee: Referee): Plan | undefined {
  const { attack, attacker, targets } = engagement;
  for (const { target } of targets) checkStanding(target, referee);
  const crew = new Crew(attacker, referee, attack.by);
  const firing = chooseFiring(engagement, crew, referee);
  if (!referee.legal) return undefined;
  checkDivision(engagement, firing, referee);

  const shares = firing.flatMap((each) =>
    diceOf(each, referee).map((dice, index) => ({ dice, shot: itemAt(each.shots, index) })),
  );
  const alone = targets.length === 1;
  const struck = targets.map((each) => {
    const own = shares.filter(({ shot, dice }) => shot.target === each.target && dice > 0);
    const volleys = own.flatMap(({ shot, dice }) => volleysOf(shot, dice, referee));
    const shots = own.map(({ shot }) => shot);
    const effects = effectsOnTarget(shots, alone ? 'the target' : labelOf(each.target), referee);
    return { ...each, aimAt: each.exposure.aimAt, volleys: merged(volleys, attacker), effects };
  });
  const volleys = struck.flatMap((each) => each.volleys);
  const thrown = sum(volleys, ({ dice }) => dice);
  withinDiceLimit(thrown, 'attacker.weapons');
  const cost = costToAttacker(attacker, firing, crew, referee);
  const damage = planDamage(struck, referee);
  const besides = [...struck.flatMap(({ effects }) => effects.sentences), ...cost.sentences];

  return {
    counters: damage.counters,
    steps: besides.length > 0 ? [...damage.steps, note('effects', besides.join(' '))] : damage.steps,
    // Nobody strikes back, but whoever asks about a melee asks about both sides.
    measures:
      attack.kind === 'MELEE' ? [...damage.measures, ...measures({ ATTACKER_CASUALTIES: () => 0 })] : damage.measures,
    conclude(outcome) {
      const losses = damage.losses(outcome).map((each, index) => ({ ...each, ...itemAt(struck, index) }));
      const fortifications = losses.flatMap(({ at, exposure: { fortification: given }, stoppedByFortification }) =>
        given
          ? { path: `${at}fortification`, fortification: { ...given, struck: given.struck || stoppedByFortification } }
          : [],
      );
      const summaries = losses.map(({ target, summary }) => (alone ? summary : `${labelOf(target)}: ${summary}`));
      return {
        summary: [...summaries, ...besides].join(' '),
        units: [
          { path: 'attacker', unit: cost.after(losses.flatMap(({ toolHits }) => toolHits)) },
          ...losses.map(({ target, unit: input, effects }) => ({ path: target.path, unit: effects.apply(input) })),
        ],
        details: fortifications.length > 0 ? { fortifications } : undefined,
      };
    },
  };
}
