import { itemAt } from '../../../engine/core/lists';
import { check, Counters, effect, once, Total } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { ability } from '../actions/ability';
import { checkReach, unitsOf } from '../actions/action';
import { healed, isHurt } from '../actions/heal';
import { armorMeaning } from '../conventions';
import { actionExample, attackExample, engineers, squadOf, vehicleOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaRepairInput } from '../inputs/actions';
import { checkOnBoard, readUnit } from '../unit';
import { ammoDrop } from './ammo-drop';
import { fortifications, KIT_RANGE } from './fortifications';
import { hitRoll } from './hit-rating';

const RATING = 7;

export const repairSabotageArmor = rule({
  name: 'Repair/Sabotage Armor',
  explains: { topics: ['repairArmor'] },
  aliases: ['Repair Armor', 'Sabotage Armor', 'Repair', 'Sabotage'],
  searchTerms: ['fix vehicle', 'mechanic', 'engineer'],
  text: 'An Engineer within 1 hex of an Armored vehicle rolls 1 x 7 to repair or to damage it, and spends a kit only if he succeeds. The rating is the same either way, so cover, smoke and height do not change it. Infantry cannot be sabotaged, whatever Damage Reduction they have. To sabotage, attack with the kit, giving it the `damage` on the card.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Engineering Kit'],
  profile: { rating: RATING, range: KIT_RANGE, tool: true, special: true },
  example: attackExample({
    attacker: squadOf(3, 1, { weapons: [{ count: 1, damage: 1, rules: ['Repair/Sabotage Armor'] }] }),
    target: vehicleOf(3),
    distance: 1,
  }),
  asWeapon: {
    maxRange: () => KIT_RANGE,
    cannotTarget: ({ target }) =>
      target.input.type === 'ARMOR' ? undefined : 'Only an Armored vehicle can be sabotaged.',
  },
});

export const repairArmor = ability(
  {
    input: CruxEuropaRepairInput,
    rule: repairSabotageArmor,
    supplied: true,
    reach: KIT_RANGE,
    description: 'One Engineer tries to repair a vehicle.',
  },
  ({ target, distance, amount, rating = RATING }, { unit, unspent, referee, refuse }): Plan | null => {
    const vehicle = readUnit(target, 'target', referee);
    checkOnBoard(vehicle, referee);
    checkReach(distance, KIT_RANGE, repairSabotageArmor, referee);
    if (target.type !== 'ARMOR') return refuse('CANNOT_TARGET', 'Only an Armored vehicle can be repaired.', 'target');
    const hull = itemAt(vehicle.input.members, 0);
    if (hull.status === 'KILLED') return refuse('DESTROYED', 'A wreck is past repair.', 'target');
    if (!isHurt(hull)) return refuse('CANNOT_TARGET', 'The vehicle is not damaged.', 'target');
    referee.choose(armorMeaning);
    const { unit: repaired, recovered } = healed(vehicle, 0, amount);
    const bonuses = referee.ask('ownRolls', unit, { asUnit: unit.keywords });
    const { thrown } = hitRoll({ key: 'to-hit', roller: 'unit' }, rating, bonuses, referee);
    const text = `Roll a D10: ${thrown.needs} or under restores ${recovered} Armor and spends a kit.`;
    const success = new Total();
    return {
      counters: new Counters(),
      steps: [once(check({ ...thrown, text }, effect(undefined, success.plus())))],
      measures: measures({ SUCCESS: success, RECOVERED: success.as((passed) => passed * recovered) }),
      conclude: (outcome) =>
        outcome.read(success)
          ? { summary: `${recovered} Armor is restored.`, units: unitsOf({ unit: unit.input, target: repaired }) }
          : {
              summary: 'The repair fails, and no kit is spent.',
              units: unitsOf({ unit: unspent, target: vehicle.input }),
            },
    };
  },
);

export const engineeringKit = rule({
  name: 'Engineering Kit',
  aliases: ['E. Kit'],
  searchTerms: ['engineer', 'tools', 'charges'],
  text: 'Each Engineer has 2 kits, for Ammo Drop!, Fortifications! and Repair/Sabotage Armor. All three reach 1 hex. A use spends a kit, except for a repair or sabotage that fails. An ammo cache cannot replace kits. List the kit as a weapon to have them counted.',
  belongsOn: ['WEAPON', 'UNIT'],
  grants: [ammoDrop, fortifications, repairSabotageArmor],
  profile: { magazine: 2, reloads: 0, rare: true },
  example: actionExample({ fortify: { unit: engineers(), distance: 1, facings: ['WEST', 'SOUTH_WEST'] } }),
});
