import { itemAt } from '../../../engine/core/lists';
import { note } from '../../../engine/dice';
import { measures, type Plan } from '../../../engine/kit';
import { action, barred, unitsOf } from '../actions/action';
import { damageInWords, planDamage, reductionOf, type Volley } from '../attack/damage';
import { actionExample, riflemen } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaCollapseInput } from '../inputs/actions';
import { checkOnBoard, checkStanding } from '../unit';
import { hitRoll } from './hit-rating';

export const buildingCollapse = rule({
  name: 'Building Collapse',
  aliases: ['Watch Out Below'],
  explains: { prompts: ['collapse'] },
  searchTerms: ['falling rubble', 'debris', 'demolish', 'double jeopardy'],
  text: 'Shelling, high explosive, assault walkers, bulldozers and geomancy can bring a building down, leaving rubble: normal cover that vehicles may enter. If the referee thinks it bad enough, each unit inside is attacked at 1 x 4 for 2 damage. This can incapacitate one member, never kills, and passes nothing on. A unit that was hit by the attack that caused it is spared the roll.',
  belongsOn: ['SITUATION'],
  example: actionExample({ buildingCollapse: { unit: riflemen() } }),
});

export const collapse = action({
  input: CruxEuropaCollapseInput,
  description: 'A building falls on the unit inside. SUCCESS is escaping the rubble.',
  plan(unit, referee, { alreadyHit }): Plan | null {
    referee.cite(buildingCollapse);
    if (!alreadyHit) checkStanding(unit, referee);
    checkOnBoard(unit, referee);
    if (unit.input.type === 'AIRCRAFT') barred(referee, 'CANNOT_TARGET', 'An aircraft is not in a building.', 'unit');
    if (!referee.legal) return null;
    const rubble = (): Volley => {
      const { thrown } = hitRoll({ key: 'to-hit', roller: 'unit' }, 4, [], referee);
      const blow = { damage: 2 * 2, reduction: reductionOf(unit, referee) };
      const text = `Roll a D10 for the rubble: ${thrown.needs} or under hits one member for ${damageInWords(blow)}, and cannot kill.`;
      return { dice: 1, roll: { ...thrown, text }, blow };
    };
    const damage = planDamage([{ target: unit, merciful: true, volleys: alreadyHit ? [] : [rubble()] }], referee);
    const spared = 'The unit was hit by the attack itself, so the rubble does not roll against it.';
    return {
      ...damage,
      steps: alreadyHit ? [note('building-collapse', spared)] : damage.steps,
      measures: [...damage.measures, ...measures({ SUCCESS: damage.hits.as((hits) => Number(hits === 0)) })],
      conclude(outcome) {
        const losses = itemAt(damage.losses(outcome), 0);
        return {
          summary: alreadyHit ? spared : losses.summary,
          units: unitsOf(losses),
          details: { marker: { kind: 'RUBBLE' } },
        };
      },
    };
  },
});
