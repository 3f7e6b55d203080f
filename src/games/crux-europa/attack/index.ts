import { withinDiceLimit } from '../../../core/limits';
import { itemAt, sum } from '../../../core/lists';
import { badInput } from '../../../core/refusal';
import type { Plan } from '../../../rulebook';
import { fired } from '../ammunition';
import { Crew, essenceSpent } from '../crew';
import { withEffect, withoutEffects } from '../effects';
import type { CruxEuropaAttackInput } from '../inputs/attack';
import type { Aim, Mark, Referee } from '../points';
import { adjoin } from '../rules/fortifications';
import { checkMembers, checkStanding, labelOf, readSquad, type Squad, type Unit } from '../squad';
import { holdersOf, type Scene } from './aim';
import { chooseFiring, type Firing } from './firing';
import { planHarm, type Volley } from './harm';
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

/** The attacker less the actions, Essence and effects that the attack uses up. */
function attackerAfter(attacker: Squad, firing: readonly Firing[], crew: Crew, referee: Referee): Unit {
  let unit = crew.paid();
  for (const { weapon, aims } of firing) {
    const aim = itemAt(aims, 0);
    const ended = referee.ask('usedUp', aim, { asAttacker: holdersOf(aim).asAttacker }).map(({ rule }) => rule);
    unit = withoutEffects(unit, ended, referee);
    const spell = weapon.spell ? weapon.keywords.find(({ rule }) => rule.value) : undefined;
    if (spell) unit = essenceSpent({ ...attacker, unit }, () => spell.amount, referee);
  }
  return unit;
}

/** How the attack changes a target's effects, whatever the dice. */
function markedBy(aims: readonly Aim[], referee: Referee): (unit: Unit) => Unit {
  const ended = aims
    .flatMap((aim) => referee.ask('usedUp', aim, { asTarget: aim.squad.inPlay }))
    .map(({ rule }) => rule);
  const inflicted = aims.flatMap((aim) => referee.ask('inflicts', aim, holdersOf(aim))).map(({ value }) => value);
  for (const effect of inflicted) referee.cite(effect);
  return (unit) =>
    inflicted.reduce((marked, effect) => withEffect(marked, effect, referee), withoutEffects(unit, ended, referee));
}

function ammunitionSpent(attacker: Squad, firing: readonly Firing[], hits: readonly Volley[]): Unit {
  return firing.reduce((unit, { weapon, hands }) => {
    if (weapon.planted) return unit;
    const spent = weapon.spentOnlyOnHit ? hits.filter((hit) => hit.roll.weapon === weapon.name).length : hands.length;
    return hands.slice(0, spent).reduce((left, { copy }) => fired({ ...attacker, unit: left }, weapon, copy), unit);
  }, attacker.unit);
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
  const struck = marks.map(({ squad, exposure }) => {
    const own = shares.filter(({ aim, dice }) => aim.squad === squad && dice > 0);
    const volleys = merged(
      own.flatMap(({ aim, dice }) => volleysOf(aim, dice, referee)),
      attacker,
    );
    return {
      squad,
      aimAt: exposure.aimAt,
      volleys,
      marked: markedBy(
        own.map(({ aim }) => aim),
        referee,
      ),
    };
  });
  withinDiceLimit(
    sum(struck, ({ volleys }) => sum(volleys, ({ dice }) => dice)),
    'attacker.weapons',
  );
  const paid = attackerAfter(attacker, firing, crew, referee);
  const harm = planHarm(struck, referee);

  return {
    ...harm,
    conclude(outcome) {
      const tolls = harm
        .tolls(outcome)
        .map((toll, index) => ({ ...toll, ...itemAt(marks, index), ...itemAt(struck, index) }));
      const fortifications = tolls.flatMap(({ at, exposure: { fortification }, stoppedByFortification }) =>
        fortification
          ? [
              {
                path: `${at}fortification`,
                fortification: { ...fortification, struck: fortification.struck || stoppedByFortification },
              },
            ]
          : [],
      );
      const named = (squad: Squad): string => (tolls.length > 1 ? `${labelOf(squad)}: ` : '');
      return {
        summary: tolls.map(({ squad, summary }) => named(squad) + summary).join(' '),
        units: [
          {
            path: 'attacker',
            unit: ammunitionSpent(
              { ...attacker, unit: paid },
              firing,
              tolls.flatMap(({ hits }) => hits),
            ),
          },
          ...tolls.map(({ squad, unit, marked }) => ({ path: squad.path, unit: marked(unit) })),
        ],
        details: fortifications.length > 0 ? { fortifications } : undefined,
      };
    },
  };
}
