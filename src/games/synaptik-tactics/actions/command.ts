import { counted } from '../../../engine/core/lists';
import { capitalised } from '../../../engine/core/names';
import { badInput, needed } from '../../../engine/core/refusal';
import { checkQuota, type Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import { SynaptikTacticsCommandInput, type SynaptikTacticsRecipientInput } from '../inputs/actions';
import { NO_DETAILS } from '../inputs/details';
import type { Means, Unit } from '../types';
import { checkAlive, checkMay, hasActivated, nameOf, permits, readUnit, sentence, withSpent } from '../unit';
import { action, after, instantPlan } from './action';

type Given = readonly SynaptikTacticsRecipientInput[];

interface Recipient {
  readonly unit: Unit;
  readonly distance?: number;
  readonly path: string;
}

const SPENT = { command: 'COMMAND', tactical: 'TACTICAL' } as const;

function readRecipients(given: Given, referee: Referee): Recipient[] {
  return given.map(({ unit, distance }, index) => {
    const path = `recipients.${index}`;
    return { unit: readUnit(unit, `${path}.unit`, referee), distance, path };
  });
}

/** Raises an objection if the friend cannot be activated. True if it must first be moved into range. */
function checkRecipient(referee: Referee, giver: Unit, means: Means, range: number, recipient: Recipient): boolean {
  const { input, path } = recipient.unit;
  checkAlive(recipient.unit, referee);
  if (input.embarked)
    referee.object({ code: 'CANNOT_ACT', message: 'A unit inside a transport has no token in the bag.', path });
  if (hasActivated(input)) referee.object({ code: 'ALREADY_USED', message: 'It has activated this turn.', path });
  const at = `${recipient.path}.distance`;
  if (range === Infinity || needed(recipient.distance, at, 'how far it is from the unit that activates it') <= range)
    return false;
  if (means === 'command' && permits(referee, giver, 'RALLY')) return true;
  const message = `${capitalised(means)} reaches ${referee.length(range)}.`;
  referee.object({ code: 'OUT_OF_RANGE', message, path: at });
  return false;
}

/** Raises an objection if the unit can hand out no activations now, and says which of the candidates it could activate. */
function checkGiver(referee: Referee, unit: Unit, means: Means, given: Given = []): string | undefined {
  const { input, keywords, path } = unit;
  const [name, candidates] = [capitalised(means), readRecipients(given, referee)];
  const activations = referee.one('activations', means, { asUnit: keywords });
  checkAlive(unit, referee);
  if (activations) checkMay(referee, { unit, activity: 'ACTIVATE_OTHERS' }, 'CANNOT_ACT');
  else referee.object({ code: 'CANNOT_ACT', message: `It does not have ${name}.`, path });
  if (input.spent.includes(SPENT[means]))
    referee.object({ code: 'ALREADY_USED', message: `It has used ${name} this turn.`, path });
  if (!activations) return undefined;
  const { count, range } = activations;
  const reach = `Activates up to ${counted(count, 'unit')} ${range === Infinity ? 'at any distance' : `within ${referee.length(range)}`}.`;
  const tried = candidates.map((each) => ({
    ...each,
    ...referee.dryRun(() => checkRecipient(referee, unit, means, range, each)),
  }));
  const able = tried.filter(({ objections }) => objections.length === 0).map((each) => each.unit.input.id ?? each.path);
  if (able.length === 0)
    for (const objection of tried.flatMap(({ objections }) => objections)) referee.object(objection);
  return candidates.length > 0 ? `${reach} It may choose from: ${able.join(', ')}.` : reach;
}

function handOut(referee: Referee, giver: Unit, means: Means, given: Given): Plan | undefined {
  const recipients = readRecipients(given, referee);
  if (recipients.length === 0) throw badInput('recipients', 'is empty: give at least one friend to activate');
  const activations = referee.one('activations', means, { asUnit: giver.keywords });
  if (!activations) return undefined;
  const [{ count: most, range }, actual] = [activations, recipients.length];
  checkQuota(referee, { code: 'TOO_MANY', path: 'recipients', what: 'units activated', actual, most });
  const drawn = recipients.filter((recipient) => checkRecipient(referee, giver, means, range, recipient));
  if (!referee.legal) return undefined;

  const disordered = recipients.filter(({ unit }) => unit.input.disorder > 0);
  const clears = disordered.length > 0 && means === 'command' && permits(referee, giver, 'ENCOURAGE');
  const reason = `Move it to within ${referee.length(range)} of the commander before it takes its order.`;
  const words = [
    `${counted(actual, 'unit activates', 'units activate')} at once, without being drawn from the bag`,
    ...drawn.map(({ unit }) => `${nameOf(unit)} is first moved into range`),
    ...(clears ? disordered.map(({ unit }) => `${nameOf(unit)} is rid of its Disorder`) : []),
  ];
  const activated = { activated: true, activatedByTactical: means === 'tactical', ...(clears && { disorder: 0 }) };
  return instantPlan(means, {
    summary: words.map(sentence).join(' '),
    units: [
      after(giver, { activated: true, ...withSpent(giver.input, SPENT[means]) }),
      ...recipients.map(({ unit }) => after(unit, activated)),
    ],
    moves: drawn.map(({ unit: { path } }) => ({ path, forced: true, kind: 'RALLY', direction: 'ANY', reason })),
    details: { ...NO_DETAILS, actNow: recipients.map(({ unit }) => unit.path) },
  });
}

function handingOut(means: Means, description: string): ReturnType<typeof action> {
  return action({
    input: SynaptikTacticsCommandInput,
    description,
    kind: 'ACTION',
    check: (unit, referee, { candidates }) => checkGiver(referee, unit, means, candidates),
    plan: (unit, referee, { recipients }) => handOut(referee, unit, means, recipients),
  });
}

export const command = handingOut(
  'command',
  'Activates friends with Command, and with Rally and Encourage if the unit has them.',
);
export const tactical = handingOut('tactical', 'Activates friends with Tactical.');
