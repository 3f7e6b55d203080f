import { remembered } from '../../../engine/core/lists';
import {
  all,
  change,
  check,
  choice,
  effect,
  note,
  nothing,
  type Path,
  roll,
  type Step,
  when,
} from '../../../engine/dice';
import { exceptionalDamage } from '../conventions';
import type { Fortunes } from '../fortunes';
import type { Hit, Keywords, Referee } from '../hooks';
import { damageValueOf, type Unit } from '../units';
import { type Blow, holdersOf, needsToDamage, orMore, shrugOff, weigh } from './to-damage';

const EXCEPTIONAL =
  'Roll again for each 6 that did damage. Another 6 is exceptional damage: the firer picks who falls, such as the NCO, and no medic can help.';

function hasNco({ given, keywords }: Unit, referee: Referee): boolean {
  return !given.ncoLost && !referee.one('hasNoNco', undefined, { asTarget: keywords });
}

function hasGunner({ unit, carriesTeamWeapon }: Fortunes): boolean {
  return carriesTeamWeapon || (unit.weaponTeam && unit.given.type === 'INFANTRY');
}

/** Whether it can matter which model falls. */
function hasKeyMan(fortunes: Fortunes, referee: Referee): boolean {
  return fortunes.unit.models > 1 && (hasGunner(fortunes) || hasNco(fortunes.unit, referee));
}

/** Where a hit that does damage leads: on a natural 6, and on any other score. */
function wounds(
  hit: Hit,
  fortunes: Fortunes,
  friends: Keywords,
  mark: Path | undefined,
  referee: Referee,
): readonly [Path, Path] {
  const { lost, picks } = fortunes;
  const { shot, striker, target } = hit;
  const fired = shot !== undefined && !shot.pointBlank;
  const holders = { ...holdersOf(hit), asNearby: friends };
  const shrug = shrugOff(hit, referee);
  const aimed = fired && referee.one('aimed', shot, holders);
  const heal = fired && !aimed ? referee.one('heal', hit, holders) : undefined;
  const matters = fired && hasKeyMan(fortunes, referee);
  fortunes.may.bePicked ||= matters;

  const key = [shrug.needs, aimed, heal, fired, mark && shot?.weapon.name].join();
  return remembered(fortunes.shared, key, () => {
    const casualty = effect((state) => lost.add(state));
    const picked = matters ? effect((state) => picks.add(lost.add(state))) : casualty;
    const damaged = (path: Path): Path => shrug.unless(mark ? all(mark, path) : path);
    const text = `Roll a D6 for each casualty that the firer did not pick. On ${orMore(heal ?? 6)} the medic saves him.`;
    const medic = { key: 'medic', text, roller: target.path, sides: 6 };
    const ordinary = heal === undefined ? casualty : check({ ...medic, needs: heal }, nothing, casualty);
    const plain = damaged(aimed ? picked : ordinary);
    if (aimed || picked === ordinary) return [plain, plain];
    const again = { key: 'exceptional-damage', text: EXCEPTIONAL, roller: striker.path, sides: 6, needs: 6 };
    return [damaged(check(again, picked, ordinary)), plain];
  });
}

/** What one hit does to infantry or a gun's crew. `mark` is passed by every hit that does damage. */
export function damageToTroops(
  blow: Blow,
  fortunes: Fortunes,
  referee: Referee,
  friends: Keywords = [],
  mark?: Path,
): Path {
  const [toDamage, hit] = weigh(blow, referee);
  const [protection] = referee.ask('damageValue', hit, holdersOf(hit));
  const value = protection?.value ?? damageValueOf(hit.target);
  const needs = needsToDamage(value, hit.pen);
  if (needs > 6) return nothing;
  fortunes.may.beDamaged = true;
  const [onSix, plain] = wounds(hit, fortunes, friends, mark, referee);
  const against = `damage value ${value}+${protection ? ` (${protection.rule.name})` : ''}`;
  const sixes = onSix === plain ? '' : ' Keep the 6s apart.';
  const text = `Roll a D6 for each hit, against ${against}. It kills a model on ${orMore(needs)}.${sixes}`;
  return roll({ ...toDamage, text, needs }, (score) => (score === 6 ? onSix : score >= needs ? plain : nothing));
}

/** What follows from the casualties that the firer has picked. Where the NCO is the only man who matters, it is he. */
export function pickedCasualties(fortunes: Fortunes, firer: Unit, referee: Referee): Step[] {
  const { unit, picks, ncoFirst, lost, standing } = fortunes;
  if (!fortunes.may.bePicked || !hasGunner(fortunes)) return [];
  const led = hasNco(unit, referee);
  const wiped = referee.one('diesWithGunner', unit);
  const follows = wiped
    ? 'the whole team is removed'
    : led
      ? 'his weapon is lost; then the NCO, for -1 morale'
      : 'his weapon is lost';
  const gunner: Step[] = [note('pick', `A firer who picks a casualty takes the gunner, and ${follows}.`)];
  if (wiped) gunner.push(change((state) => (picks.of(state) > 0 ? lost.set(state, unit.models) : state)));
  if (!led) gunner.push(change((state) => (fortunes.ncoPicked(state) ? picks.add(state, -1) : state)));
  if (!referee.choose(exceptionalDamage)) return gunner;
  const question = 'Whom does the firer pick first for exceptional damage?';
  const pick = choice(
    { key: 'exceptional-casualty', question, chooser: firer.path, byDefault: 'team-weapon' },
    {
      'team-weapon': gunner,
      ...(led && { nco: [change((state) => ncoFirst.set(picks.add(state, -1), 1)), ...gunner] }),
      'ordinary-model': [change((state) => picks.set(state, 0))],
    },
  );
  return [when('the firer picks a casualty', (state) => picks.of(state) > 0 && standing(state) > 0, pick)];
}
