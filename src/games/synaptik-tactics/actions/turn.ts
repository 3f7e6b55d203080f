import { counted } from '../../../engine/core/lists';
import type { Plan } from '../../../engine/kit';
import type { SynaptikTacticsUnitActionInput } from '../inputs/actions';
import { MOST_TOKENS } from '../inputs/kinds';
import type { Referee } from '../hooks';
import { type Card, readUnit, type Unit } from '../units';
import { after, outright } from './outright';

/** What lasts for one turn is cleared; being emplaced outlasts the order that caused it. */
function readied(unit: Unit, referee: Referee): Partial<Card> {
  const { card, keywords } = unit;
  const emplaced =
    card.emplaced || (card.order === 'EMPLACE' && referee.one('emplaces', unit, { asUnit: keywords }) === true);
  return {
    order: undefined,
    activated: undefined,
    activatedByTactical: false,
    attacked: false,
    spent: [],
    deepDeployed: false,
    disgorged: false,
    paintTokens: 0,
    paintedBy: [],
    emplaced,
  };
}

function unpainted({ paintTokens }: Card): string[] {
  return paintTokens > 0 ? ['Its Paint tokens are removed.'] : [];
}

export function endOfTurn(input: SynaptikTacticsUnitActionInput, referee: Referee): Plan {
  const unit = readUnit(input.unit, 'unit', referee);
  return outright('end-of-turn', {
    summary: ['Its order and its activation are cleared.', ...unpainted(unit.card)].join(' '),
    units: [after(unit, readied(unit, referee))],
  });
}

export function startOfTurn(input: SynaptikTacticsUnitActionInput, referee: Referee): Plan {
  const unit = readUnit(input.unit, 'unit', referee);
  const { card, keywords } = unit;
  const gained = card.models > 0 ? referee.one('newShieldTokens', unit, { asUnit: keywords }) : undefined;
  const shieldTokens = gained === undefined ? card.shieldTokens : Math.min(gained, MOST_TOKENS);
  const words = [
    card.models > 0 && !card.embarked ? 'Its token goes into the bag.' : 'It puts no token in the bag.',
    ...(gained === undefined ? [] : [`It has ${counted(gained, 'Shield token')}.`]),
    ...unpainted(card),
  ];
  const changes = { ...readied(unit, referee), shieldTokens };
  return outright('start-of-turn', { summary: words.join(' '), units: [after(unit, changes)] });
}
