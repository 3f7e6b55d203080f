import { withinDiceLimit } from '../../../engine/core/limits';
import { itemAt, sum } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { note } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { Crew } from '../crew';
import type { CruxEuropaAttackInput } from '../inputs/attack';
import type { Mark, Referee } from '../hooks';
import { adjoin } from '../rules/fortifications';
import { checkMembers, checkStanding, labelOf, readSquad } from '../squad';
import { costToAttacker, effectsOnTarget } from './aftermath';
import type { Scene } from './aim';
import { chooseFiring, type Firing } from './firing';
import { planHarm } from './harm';
import { diceOf, merged, volleysOf } from './volleys';

function marksOf(attack: CruxEuropaAttackInput, referee: Referee): Mark[] {
  const marks = [
    { squad: readSquad(attack.target, 'target', referee), exposure: attack, at: '' },
    ...attack.others.map((other, index) => ({
      squad: readSquad(other.unit, `others.${index}.unit`, referee),
      exposure: other,
      at: `others.${index}.`,
    })),
  ];
  marks.forEach(({ squad, exposure: { aimAt, fortification, sameBuilding }, at }, index) => {
    checkMembers(squad, aimAt === undefined ? [] : [aimAt], `${at}aimAt`);
    if (fortification?.facings && !adjoin(fortification.facings)) {
      throw badInput(`${at}fortification.facings`, 'give two sides that adjoin, such as WEST and SOUTH_WEST');
    }
    if (squad.unit.id !== undefined && marks.findIndex((mark) => mark.squad.unit.id === squad.unit.id) < index) {
      throw badInput(`${squad.path}.id`, 'another target has this id: give each its own');
    }
    if (sameBuilding && !attack.urban) referee.warn(`${at}sameBuilding counts only under Urban Combat: set \`urban\`.`);
  });
  if (attack.elevated && !attack.urban) referee.warn('elevated counts only under Urban Combat: set `urban`.');
  return marks;
}

/** `shots` and `emptyHexes` belong to one weapon whose dice are divided. */
function checkDivision({ attack, marks }: Scene, firing: readonly Firing[], referee: Referee): void {
  const divided = marks.length > 1 ? firing.filter(({ weapon }) => !weapon.area) : [];
  if (divided.length > 1)
    throw badInput('using', 'dice can be divided between targets for one weapon at a time: name one');
  if (
    divided.length === 0 &&
    (attack.emptyHexes.length > 0 || marks.some(({ exposure }) => exposure.shots !== undefined))
  ) {
    referee.warn(
      '`shots` and `emptyHexes` were not used: they count only where one weapon divides its dice between several targets.',
    );
  }
}

/** Shooting, a melee, or a charge going off. */
export function planAttack(attack: CruxEuropaAttackInput, referee: Referee): Plan | undefined {
  if (attack.kind === 'BOMBARDMENT')
    throw badInput('kind', 'Crux Europa has no bombardments: give SHOOTING, which covers blasts, or MELEE');
  const attacker = readSquad(attack.attacker, 'attacker', referee);
  const marks = marksOf(attack, referee);
  for (const { squad } of marks) checkStanding(squad, referee);
  const scene = { attack, attacker, marks };
  const crew = new Crew(attacker, referee, attack.by);
  const firing = chooseFiring(scene, crew, referee);
  if (!referee.legal) return undefined;
  checkDivision(scene, firing, referee);

  const shares = firing.flatMap((each) =>
    diceOf(each, referee).map((dice, index) => ({ dice, aim: itemAt(each.aims, index) })),
  );
  const alone = marks.length === 1;
  const struck = marks.map((mark) => {
    const own = shares.filter(({ aim, dice }) => aim.squad === mark.squad && dice > 0);
    const volleys = own.flatMap(({ aim, dice }) => volleysOf(aim, dice, referee));
    const aims = own.map(({ aim }) => aim);
    const effects = effectsOnTarget(aims, alone ? 'the target' : labelOf(mark.squad), referee);
    return { ...mark, aimAt: mark.exposure.aimAt, volleys: merged(volleys, attacker), effects };
  });
  const volleys = struck.flatMap((each) => each.volleys);
  withinDiceLimit(
    sum(volleys, ({ dice }) => dice),
    'attacker.weapons',
  );
  const cost = costToAttacker(attacker, firing, crew, referee);
  const harm = planHarm(struck, referee);
  const besides = [...struck.flatMap(({ effects }) => effects.sentences), ...cost.sentences];

  return {
    counters: harm.counters,
    steps: besides.length > 0 ? [...harm.steps, note('effects', besides.join(' '))] : harm.steps,
    // Nobody strikes back, but whoever asks about a melee asks about both sides.
    measures:
      attack.kind === 'MELEE' ? [...harm.measures, ...measures({ ATTACKER_CASUALTIES: () => 0 })] : harm.measures,
    conclude(outcome) {
      const tolls = harm.tolls(outcome).map((toll, index) => ({ ...toll, ...itemAt(struck, index) }));
      const fortifications = tolls.flatMap(({ at, exposure: { fortification: given }, stoppedByFortification }) =>
        given
          ? { path: `${at}fortification`, fortification: { ...given, struck: given.struck || stoppedByFortification } }
          : [],
      );
      const summaries = tolls.map(({ squad, summary }) => (alone ? summary : `${labelOf(squad)}: ${summary}`));
      return {
        summary: [...summaries, ...besides].join(' '),
        units: [
          { path: 'attacker', unit: cost.after(tolls.flatMap(({ hits }) => hits)) },
          ...tolls.map(({ squad, unit, effects }) => ({ path: squad.path, unit: effects.apply(unit) })),
        ],
        details: fortifications.length > 0 ? { fortifications } : undefined,
      };
    },
  };
}
