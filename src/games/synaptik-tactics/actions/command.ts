import { counted } from '../../../engine/core/lists';
import { badInput, needed } from '../../../engine/core/refusal';
import { checkQuota, type Plan } from '../../../engine/kit';
import type { SynaptikTacticsCommandInput, SynaptikTacticsRecipientInput } from '../inputs/actions';
import { NO_DETAILS } from '../inputs/details';
import type { Spent } from '../inputs/kinds';
import type { Activations, Referee } from '../hooks';
import { hasActivated, mustBeAlive, nameOf, readUnit, sentence, type Unit, withSpent } from '../units';
import { after, outright } from './outright';

export type Means = 'command' | 'tactical';

export interface Recipient {
  readonly unit: Unit;
  readonly distance?: number;
  readonly path: string;
}

const NAMES: Readonly<Record<Means, string>> = { command: 'Command', tactical: 'Tactical' };
const SPENT: Readonly<Record<Means, Spent>> = { command: 'COMMAND', tactical: 'TACTICAL' };

export function readRecipients(given: readonly SynaptikTacticsRecipientInput[], referee: Referee): Recipient[] {
  return given.map(({ unit, distance }, index) => {
    const path = `recipients.${index}`;
    return { unit: readUnit(unit, `${path}.unit`, referee), distance, path };
  });
}

/** The activations that the unit can hand out now. Raises an objection if it has none. */
export function activationsOf(referee: Referee, unit: Unit, means: Means): Activations | undefined {
  const { card, keywords, path } = unit;
  const activations = referee.one('activations', means, { asUnit: keywords });
  mustBeAlive(unit, referee);
  if (!activations) referee.object({ code: 'CANNOT_ACT', message: `It does not have ${NAMES[means]}.`, path });
  else referee.forbid(referee.ask('cannotActivateOthers', unit), 'CANNOT_ACT', path);
  if (card.spent.includes(SPENT[means]))
    referee.object({ code: 'ALREADY_USED', message: `It has used ${NAMES[means]} this turn.`, path });
  return activations;
}

/** Raises an objection if the friend cannot be activated. True if it must first be moved into range. */
export function checkRecipient(
  referee: Referee,
  giver: Unit,
  means: Means,
  { range }: Activations,
  { unit, distance, path }: Recipient,
): boolean {
  mustBeAlive(unit, referee);
  if (unit.card.embarked)
    referee.object({
      code: 'CANNOT_ACT',
      message: 'A unit inside a transport has no token in the bag.',
      path: unit.path,
    });
  if (hasActivated(unit.card))
    referee.object({ code: 'ALREADY_USED', message: 'It has activated this turn.', path: unit.path });
  if (range === Infinity) return false;
  const actual = needed(distance, `${path}.distance`, 'how far it is from the unit that activates it');
  if (actual <= range) return false;
  if (referee.one('drawsIntoRange', means, { asUnit: giver.keywords })) return true;
  referee.object({
    code: 'OUT_OF_RANGE',
    message: `${NAMES[means]} reaches ${referee.length(range)}.`,
    path: `${path}.distance`,
  });
  return false;
}

export function handOut(input: SynaptikTacticsCommandInput, means: Means, referee: Referee): Plan | undefined {
  const giver = readUnit(input.unit, 'unit', referee);
  const recipients = readRecipients(input.recipients, referee);
  if (recipients.length === 0) throw badInput('recipients', 'is empty: give at least one friend to activate');
  const activations = activationsOf(referee, giver, means);
  if (!activations) return undefined;
  checkQuota(referee, {
    code: 'TOO_MANY',
    path: 'recipients',
    what: 'units activated',
    actual: recipients.length,
    most: activations.count,
  });
  const drawn = recipients.filter((recipient) => checkRecipient(referee, giver, means, activations, recipient));
  if (!referee.legal) return undefined;

  const disordered = recipients.filter(({ unit }) => unit.card.disorder > 0);
  const clears = disordered.length > 0 && referee.one('clearsDisorder', means, { asUnit: giver.keywords });
  const reason = `Move it to within ${referee.length(activations.range)} of the commander before it takes its order.`;
  const words = [
    `${counted(recipients.length, 'unit activates', 'units activate')} at once, without being drawn from the bag`,
    ...drawn.map(({ unit }) => `${nameOf(unit)} is first moved into range`),
    ...(clears ? disordered.map(({ unit }) => `${nameOf(unit)} is rid of its Disorder`) : []),
  ];
  const activated = { activated: true, activatedByTactical: means === 'tactical', ...(clears && { disorder: 0 }) };
  return outright(means, {
    summary: words.map(sentence).join(' '),
    units: [
      after(giver, { activated: true, ...withSpent(giver.card, SPENT[means]) }),
      ...recipients.map(({ unit }) => after(unit, activated)),
    ],
    moves: drawn.map(({ unit: { path } }) => ({ path, forced: true, direction: 'ANY', reason })),
    details: { ...NO_DETAILS, actNow: recipients.map(({ unit }) => unit.path) },
  });
}
