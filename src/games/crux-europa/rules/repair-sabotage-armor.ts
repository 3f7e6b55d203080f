import { itemAt } from '../../../engine/core/lists';
import { check, Counters, effect, once, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { ability } from '../actions/ability';
import { checkReach, unitsOf } from '../actions/action';
import { healed, isHurt } from '../actions/heal';
import { armorMeaning } from '../conventions';
import { attackExample, squadOf, vehicleOf } from '../examples';
import { CruxEuropaRepairInput } from '../inputs/actions';
import { rule } from '../hooks';
import { readSquad } from '../squad';
import { KIT_RANGE } from './fortifications';
import { hitRoll } from './hit-rating';

const RATING = 7;

export const repairSabotageArmor = rule({
  name: 'Repair/Sabotage Armor',
  aliases: ['Repair Armor', 'Sabotage Armor', 'Repair', 'Sabotage'],
  searchTerms: ['fix vehicle', 'mechanic', 'engineer'],
  text: 'An Engineer within 1 hex of an Armored vehicle rolls 1 x 7 to repair or to damage it, and spends a kit only if he succeeds. Infantry cannot be sabotaged, whatever Damage Reduction they have. To sabotage, attack with the kit, giving it the `damage` on the card.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Engineering Kit'],
  profile: { rating: RATING, range: KIT_RANGE, spentOnlyOnHit: true, special: true },
  example: attackExample({
    attacker: squadOf(3, 1, { weapons: [{ count: 1, damage: 1, rules: ['Repair/Sabotage Armor'] }] }),
    target: vehicleOf(3),
    distance: 1,
  }),
  asWeapon: {
    reach: () => KIT_RANGE,
    mayTarget: ({ squad }) => (squad.unit.type === 'ARMOR' ? undefined : 'Only an Armored vehicle can be sabotaged.'),
  },
});

export const repairArmor = ability(
  {
    key: 'repairArmor',
    input: CruxEuropaRepairInput,
    rule: repairSabotageArmor,
    supplied: true,
    description: 'One Engineer tries to repair a vehicle.',
  },
  ({ target, distance, amount, rating = RATING }, { squad, unspent, referee, refuse }): Plan | null => {
    const vehicle = readSquad(target, 'target', referee);
    checkReach(distance, KIT_RANGE, repairSabotageArmor, referee);
    if (target.type !== 'ARMOR') return refuse('CANNOT_TARGET', 'Only an Armored vehicle can be repaired.', 'target');
    const hull = itemAt(vehicle.unit.members, 0);
    if (hull.status === 'KILLED') return refuse('DESTROYED', 'A wreck is past repair.', 'target');
    if (!isHurt(hull)) return refuse('CANNOT_TARGET', 'The vehicle is not damaged.', 'target');
    referee.choose(armorMeaning);
    const { unit: repaired, recovered } = healed(vehicle, 0, amount);
    const { thrown } = hitRoll(
      { key: 'to-hit', roller: 'unit' },
      rating,
      referee.ask('ownRolls', squad, { asUnit: squad.inPlay }),
      referee,
    );
    const text = `Roll a D10: ${thrown.needs} or under restores ${recovered} Armor and spends a kit.`;
    const success = new Total();
    return {
      counters: new Counters(),
      steps: [once(check({ ...thrown, text }, effect(undefined, success.plus())))],
      measures: measures({ SUCCESS: success, RECOVERED: success.as((passed) => passed * recovered) }),
      conclude: (outcome) =>
        outcome.read(success)
          ? { summary: `${recovered} Armor is restored.`, units: unitsOf({ unit: squad.unit, target: repaired }) }
          : {
              summary: 'The repair fails, and no kit is spent.',
              units: unitsOf({ unit: unspent, target: vehicle.unit }),
            },
    };
  },
);
