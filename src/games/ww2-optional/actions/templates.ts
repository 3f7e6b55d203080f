import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { type Plan, question, withoutDice } from '../../../engine/kit';
import type { Referee } from '../hooks';
import { type TemplateSize, Ww2OptionalTemplateInput } from '../inputs/actions';
import type { Ww2OptionalTemplates } from '../inputs/details';
import { cavalryUnderHighExplosive, templates } from '../rules/templates';

const LARGE = { shape: 'LARGE', count: 1 } as const;

const STAND_INS: Readonly<Record<TemplateSize, readonly Ww2OptionalTemplates[]>> = {
  TWO_BY_TWO: [{ shape: 'SMALL', count: 1 }],
  THREE_BY_THREE: [LARGE],
  FOUR_BY_FOUR: [LARGE],
  TWO_BY_FOUR: [{ shape: 'SMALL', count: 2 }, LARGE],
  FLAME: [{ shape: 'FLAME', count: 1 }],
};

function flamePlacing(given: number | undefined, referee: Referee): string {
  const range = needed(given, 'range', "the flame weapon's range");
  if (range > 8 && range < 9)
    referee.warn('The rules give no placing for a range between 8 and 9 inches; it is taken as the shorter.');
  return range < 9
    ? ", with its point touching the firer's base"
    : `, anywhere within ${referee.length(range)} of the firer`;
}

export const templateSize = question(Ww2OptionalTemplateInput, ({ size, range, atCavalry }, referee: Referee): Plan => {
  referee.cite(templates);
  if (atCavalry) referee.cite(cavalryUnderHighExplosive);
  const ways = STAND_INS[size].map(({ shape, count }) => ({ shape, count: atCavalry ? 2 * count : count }));
  const words = ways.map(
    ({ shape, count }) => counted(count, `${shape.toLowerCase()} template`) + (count > 1 ? ' that touch' : ''),
  );
  const placing = size === 'FLAME' ? flamePlacing(range, referee) : '';
  return withoutDice('template', {
    summary: `Lay ${words.join(', or ')}${placing}.`,
    units: [],
    details: { templates: ways },
  });
});
