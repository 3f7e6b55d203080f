import { capitalised } from '../../../engine/core/names';
import { about, choose, type Option, pass } from '../../../engine/play';
import { membersWho } from '../unit';
import { abilityOffers, collapseOffers } from './abilities';
import { answer, pick } from './ability';
import { attackOffers } from './attacks';
import { spellOffers } from './geomancy';
import { moveOffers } from './moving';
import { because } from './rulings';
import type { Actor, Match, Offer, Played, Types } from './types';
import { actionsLeft, enlist, isOnOverwatch, isPresent, memberInWords, spentBy } from './units';

/** Lets the player say which members do the next thing, where all who could would otherwise do it. */
function pickMembers(actor: Actor): void {
  const { unit } = actor;
  const picked: number[] = [];
  for (
    let left = membersWho(unit.input, (member) => actionsLeft(member) > 0);
    left.length > 1;
    left = left.filter((each) => !picked.includes(each))
  ) {
    const options = left.map((member) =>
      answer(String(member), capitalised(memberInWords(unit.input, member)), member),
    );
    const member = pick(actor, 'members', 'Which member takes part in what it does next?', [
      picked.length > 0 && pass('No more'),
      ...options,
    ]);
    if (member === undefined) break;
    picked.push(member);
  }
  unit.notes.set('by', picked.map(String));
}

function actorOf(match: Match, unit: Played): Actor {
  const by = unit.input.members.flatMap((_, index) => (unit.notes.list('by').includes(String(index)) ? index : []));
  return { match, unit, by: by.length > 0 ? by : undefined };
}

function offersOf(actor: Actor): Offer[] {
  const { match, unit, by } = actor;
  if (!isPresent(match, unit)) return [];
  const deeds = [...attackOffers(actor), ...spellOffers(actor), ...abilityOffers(actor)];
  if (by) return deeds;
  const split = {
    key: 'act',
    name: 'someMembers',
    label: 'Act with only some of its members',
    value: () => pickMembers(actor),
  };
  const canSplit = unit.input.members.filter((member) => actionsLeft(member) > 0).length > 1;
  return [...moveOffers(actor), ...deeds, ...collapseOffers(actor), ...(canSplit ? [split] : [])];
}

/**
 * Whatever spends no action may be tried once before the unit's move and once after it, which bounds an activation. The
 * members may be picked again after each action.
 */
function attemptOf(unit: Played, { key, name = '', label, target }: Offer): string {
  const when = name === 'someMembers' ? spentBy(unit) : unit.notes.has('moved');
  return [key, name.slice(0, 40), label.split(' ')[0], target?.index, when].join(':');
}

/** The active unit does one thing. It gives false once its activation is over. */
function actOnce(match: Match, unit: Played): boolean {
  if (!isPresent(match, unit) || isOnOverwatch(match, unit)) return false;
  enlist(match, unit);
  const isSplit = actorOf(match, unit).by !== undefined;
  const options = (): Option<Offer | undefined>[] => [
    ...offersOf(actorOf(match, unit)).map((offer) => ({
      ...offer,
      unit,
      value: offer,
      objections() {
        const own = offer.objections?.() ?? [];
        return own.length > 0
          ? own
          : because(
              'ALREADY_USED',
              unit.notes.list('tried').includes(attemptOf(unit, offer)) && 'It has done or tried this already.',
            );
      },
    })),
    pass(isSplit ? 'Go back to the whole unit' : 'End its activation'),
  ];
  const offer = choose(match, about(unit, 'action', `What does ${unit.name} do?`), options);
  unit.notes.set('by', undefined);
  if (!offer) return isSplit;
  // The unit may have been amended at this prompt.
  enlist(match, unit);
  const [attempt, spent] = [attemptOf(unit, offer), spentBy(unit)];
  offer.value();
  if (spentBy(unit) <= spent) unit.notes.set('tried', [...unit.notes.list('tried'), attempt]);
  return true;
}

/** One step of a side's activations. It gives false once the side has finished. */
export function activateNext(match: Match, player: string): boolean {
  const active = match.find(match.notes.text('active'));
  if (active) {
    if (actOnce(match, active)) return true;
    active.notes.set('tried', undefined);
    match.notes.set('active', undefined);
    return true;
  }
  const ready = (): Played[] =>
    match.unitsOf(player).filter((unit) => !unit.notes.flag('done') && isPresent(match, unit));
  const unit = choose<Types, Played | undefined>(
    match,
    { player, key: 'activate', text: 'Which unit acts next?' },
    () => [
      ...ready().map((each) => ({ key: 'activate', label: each.name, unit: each, value: each })),
      ready().length > 1 && pass("End the side's turn"),
    ],
  );
  if (!unit) return false;
  unit.notes.set('done', true);
  match.notes.set('active', unit.id);
  match.tell('activated', `${unit.name} acts.`, { unit });
  return true;
}
