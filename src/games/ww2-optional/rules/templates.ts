import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { type Plan, question, withoutDice } from '../../../engine/kit';
import { action } from '../examples';
import { type TemplateSize, Ww2OptionalTemplateInput } from '../inputs/actions';
import type { Ww2OptionalTemplates } from '../inputs/details';
import { type Referee, rule } from '../hooks';
import { cavalryUnderHighExplosive } from './cavalry-under-high-explosive';

const LARGE = { shape: 'LARGE', count: 1 } as const;

const STAND_INS: Readonly<Record<TemplateSize, readonly Ww2OptionalTemplates[]>> = {
  TWO_BY_TWO: [{ shape: 'SMALL', count: 1 }],
  THREE_BY_THREE: [LARGE],
  FOUR_BY_FOUR: [LARGE],
  TWO_BY_FOUR: [{ shape: 'SMALL', count: 2 }, LARGE],
  FLAME: [{ shape: 'FLAME', count: 1 }],
};

export const templates = rule({
  name: 'Templates',
  searchTerms: ['blast marker', 'games workshop', 'gw', 'pie plate', 'teardrop', 'conversion'],
  text: "Games Workshop's templates may stand in for the game's own: the small one for 2x2, the large one for 3x3 or 4x4, and for 2x4 either the large one or two small ones side by side. The flame template stands in for 2x2 flame. Its point touches the firer's base if the weapon's range is at most 8 inches; with a range of 9 or more it may be laid anywhere within range.",
  belongsOn: ['SITUATION'],
  example: action({ templateSize: { size: 'TWO_BY_FOUR' } }),
});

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
