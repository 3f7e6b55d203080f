import { remembered } from '../../../../engine/core/lists';
import { all, change, check, choice, effect, note, nothing, roll, when } from '../../../../engine/dice';
import type { Path, Step } from '../../../../engine/dice';
import type { Keywords } from '../../../../engine/kit';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Hit, Unit } from '../../types';
import { damageValueOf } from '../../unit';
import type { Harm } from '../harm';
import { type Blow, damageRoll, holdersOf, needsToDamage, orMore, saveAgainst } from '.';

const EXCEPTIONAL =
  'Roll again for each 6 that did damage. Another 6 is exceptional damage: the firer picks who falls, such as the NCO, and no medic can help.';

export function hasNco({ input, keywords }: Unit, referee: Referee): boolean {
  return !input.ncoLost && !referee.one('hasNoNco', undefined, { asTarget: keywords });
}

function hasGunner({ unit, pickOrder }: Harm): boolean {
  return pickOrder.length > 1 || (unit.weaponTeam && unit.input.type === 'INFANTRY');
}

/** Whether it can matter which model falls. */
function hasKeyMan(harm: Harm, referee: Referee): boolean {
  return harm.unit.models > 1 && (hasGunner(harm) || hasNco(harm.unit, referee));
}

interface Extras {
  readonly friends?: Keywords;
  /** Passed by every hit that does damage. */
  readonly mark?: Path;
}

/** Where a hit that does damage leads: on a natural 6, and on any other score. */
function wounds(hit: Hit, harm: Harm, { friends = [], mark }: Extras, referee: Referee): readonly [Path, Path] {
  const { lost, picks } = harm;
  const { shot, striker, target } = hit;
  const fired = shot !== undefined && !shot.pointBlank;
  const holders = { ...holdersOf(hit), asNearby: friends };
  const save = saveAgainst(hit, referee);
  const aimed = fired && referee.one('aimed', shot, holders);
  const heal = fired && !aimed ? referee.one('heal', hit, holders) : undefined;
  const matters = fired && hasKeyMan(harm, referee);
  harm.may.bePicked ||= matters;

  const key = [save.needs, aimed, heal, fired, mark && shot?.weapon.name].join();
  return remembered(harm.shared, key, () => {
    const casualty = effect((state) => lost.add(state));
    const picked = matters ? effect((state) => picks.add(lost.add(state))) : casualty;
    const damaged = (path: Path): Path => save.unless(mark ? all(mark, path) : path);
    const text = `Roll a D6 for each casualty that the firer did not pick. On ${orMore(heal ?? 6)} the medic saves him.`;
    const medic = { key: 'medic', text, roller: target.path, sides: 6 };
    const ordinary = heal === undefined ? casualty : check({ ...medic, needs: heal }, nothing, casualty);
    const plain = damaged(aimed ? picked : ordinary);
    if (aimed || picked === ordinary) return [plain, plain];
    const again = { key: 'exceptional-damage', text: EXCEPTIONAL, roller: striker.path, sides: 6, needs: 6 };
    return [damaged(check(again, picked, ordinary)), plain];
  });
}

/** What one hit does to infantry or a gun's crew. */
export function damageToTroops(blow: Blow, harm: Harm, referee: Referee, extras: Extras = {}): Path {
  const [toDamage, hit] = damageRoll(blow, referee);
  const [protection] = referee.ask('armour', hit, holdersOf(hit));
  const value = protection?.value ?? damageValueOf(hit.target);
  const needs = needsToDamage(value, hit.pen);
  if (needs > 6) return nothing;
  harm.may.beDamaged = true;
  const [onSix, plain] = wounds(hit, harm, extras, referee);
  const against = `damage value ${value}+${protection ? ` (${protection.rule.name})` : ''}`;
  const sixes = onSix === plain ? '' : ' Keep the 6s apart.';
  const text = `Roll a D6 for each hit, against ${against}. It kills a model on ${orMore(needs)}.${sixes}`;
  return roll({ ...toDamage, text, needs }, (score) => (score === 6 ? onSix : score >= needs ? plain : nothing));
}

/** What follows from the casualties that the firer has picked. Where the NCO is the only man who matters, it is he. */
export function pickedCasualties(harm: Harm, firer: string, referee: Referee): Step[] {
  const { unit, picks, ncoFirst, lost, standing } = harm;
  if (!harm.may.bePicked || !hasGunner(harm)) return [];
  const led = hasNco(unit, referee);
  const wiped = referee.one('diesWithGunner', unit, { asTarget: unit.keywords });
  const follows = wiped
    ? 'the whole team is removed'
    : `his weapon is lost${led ? '; then the NCO, for -1 morale' : ''}`;
  const { aimAt } = harm.picking;
  const aimed =
    aimAt &&
    `A firer who picks a casualty first takes ${aimAt === 'LEADER' ? 'the leader' : `the man with the ${aimAt.name}`}.`;
  const gunner: Step[] = [note('pick', aimed ?? `A firer who picks a casualty takes the gunner, and ${follows}.`)];
  const beforeGunner = Math.max(
    0,
    harm.pickOrder.findIndex((each) => each !== 'LEADER' && each.team),
  );
  if (wiped) gunner.push(change((state) => (picks.of(state) > beforeGunner ? lost.set(state, unit.models) : state)));
  if (!led) gunner.push(change((state) => (harm.ncoPicked(state) ? picks.add(state, -1) : state)));
  if (aimAt || !referee.choose(open.exceptionalDamage)) return gunner;
  const question = 'Whom does the firer pick first for exceptional damage?';
  const pick = choice(
    { key: 'exceptional-casualty', question, chooser: firer, byDefault: 'team-weapon' },
    {
      'team-weapon': gunner,
      ...(led && { nco: [change((state) => ncoFirst.set(picks.add(state, -1), 1)), ...gunner] }),
      'ordinary-model': [change((state) => picks.set(state, 0))],
    },
  );
  return [when('the firer picks a casualty', (state) => picks.of(state) > 0 && standing(state) > 0, pick)];
}
