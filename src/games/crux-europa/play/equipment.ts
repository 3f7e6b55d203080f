import { HEX_SIDES } from '../../../engine/board/hexes';
import { LIMITS } from '../../../engine/core/limits';
import { itemAt } from '../../../engine/core/lists';
import { capitalised } from '../../../engine/core/names';
import { holds, type SpecialRule } from '../../../engine/kit';
import { about, askNumber, type Marker, measure, pass, type Request, yesOrNo } from '../../../engine/play';
import { CACHE_REACH } from '../rules/ammo-drop';
import { KIT_RANGE } from '../rules/fortifications';
import { flareGrenade, smokeGrenade } from '../rules/grenadier';
import { demolitionPack, OWN_NEXT_TURN } from '../rules/jaeger';
import { standing } from '../unit';
import { answer, pick, type PlayedAbilities, type PlayedAbility, reachFigure, roomForMarker } from './ability';
import { aimAtHex, forgetTerrain } from './board';
import { minesOf } from './charges';
import { sideInWords } from './exposure';
import { weaponFigure } from './figures';
import { addMarker, liesIn, markersOf, noteKey, noteOn, placeMarker } from './markers';
import { abilityRequest, carryOut, judged, leadingTo, useAbility } from './rulings';
import type { Actor } from './types';
import { memberInWords, read } from './units';

/** The range of the weapon that has this rule, as a grenade's or a pack's is the reach of its ability. */
function rangeOf(actor: Actor, rule: SpecialRule): number | (() => number) {
  const { match, unit } = actor;
  const weapon = read(match, unit).weapons.find(({ keywords }) => holds(keywords, rule));
  return weapon?.range ?? (() => (weapon ? weaponFigure(match, unit, weapon, 'range') : reachFigure(actor, rule.name)));
}

/** An ability that puts its marker in a hex within reach. */
function placing(
  label: string,
  what: string,
  reach: (actor: Actor) => number | (() => number),
  more?: (actor: Actor) => object,
): PlayedAbility {
  return {
    label,
    objections: roomForMarker,
    perform(actor, action) {
      const aimed = aimAtHex(actor, what, reach(actor));
      const marker = aimed && useAbility(actor, action, { distance: aimed.distance, ...more?.(actor) })?.details.marker;
      if (marker) placeMarker(actor, marker, aimed.hex);
    },
  };
}

const LONGEST_TIMER = 20;

function askTimer({ match, unit }: Actor): object {
  const text = "At the start of which turn does the pack go off? Count both sides' turns: 2 is this side's next.";
  return {
    timer: askNumber(match, about(unit, 'timer', text), { least: OWN_NEXT_TURN, most: LONGEST_TIMER, whole: true }),
  };
}

function laying(label: string): PlayedAbility {
  const isMined = ({ match, unit }: Actor): boolean => minesOf(match).some((mine) => liesIn(mine, unit.hex));
  return {
    label,
    objections: (actor, action) => [
      ...roomForMarker(actor),
      ...judged(actor.match, abilityRequest(actor, action, { alreadyMined: isMined(actor) })).objections,
    ],
    perform(actor, action) {
      const { match, unit } = actor;
      const asked = about(unit, 'mined', `Does the hex of ${unit.name} hold a mine already?`);
      const alreadyMined = match.board ? isMined(actor) : minesOf(match).length > 0 && yesOrNo(match, asked);
      const marker = useAbility(actor, action, { alreadyMined })?.details.marker;
      if (marker) placeMarker(actor, marker, unit.hex);
    },
  };
}

function fortifyHex(actor: Actor, action: string): void {
  const { match, unit } = actor;
  const aimed = aimAtHex(actor, 'to fortify', KIT_RANGE);
  const pairs = HEX_SIDES.map((side, index) => [side, itemAt(HEX_SIDES, (index + 1) % HEX_SIDES.length)] as const);
  const facings =
    aimed &&
    pick(
      actor,
      'facings',
      'Which two sides does it guard?',
      pairs.map((pair) => answer(pair[0], capitalised(pair.map(sideInWords).join(' and ')), pair)),
    );
  const [built] =
    (facings && useAbility(actor, action, { facings, distance: aimed.distance })?.details.fortifications) ?? [];
  if (!built) return;
  addMarker(
    match,
    'FORTIFICATION',
    { player: unit.player, hexes: aimed?.hex && [aimed.hex] },
    { ...built.fortification },
  );
  forgetTerrain(match);
}

/** The caches that the unit has not used, and that it is or has been beside, as far as Umpire can see. */
function cachesFor({ match, unit }: Actor): Marker[] {
  return markersOf(match, 'ammo-cache').filter((cache) => {
    const isNear = (cache.hexes ?? []).every((hex) => (measure(match, unit, hex) ?? 0) <= CACHE_REACH);
    const has = (fact: string): boolean => match.notes.flag(noteKey(cache, `${fact} ${unit.index}`));
    return (
      cache.player === unit.player &&
      match.notes.text(noteKey(cache, 'unit')) !== unit.id &&
      !has('used by') &&
      (isNear || has('passed by'))
    );
  });
}

function drawOnCache(actor: Actor, action: string): void {
  const { match, unit } = actor;
  const cache = pick(
    actor,
    'cache',
    'Which cache?',
    cachesFor(actor).map((each) => answer(each.id, each.label, each)),
  );
  const text = `Is ${unit.name} next to ${cache?.label ?? 'the cache'}, or has its move this turn taken it there?`;
  if (!cache || (!match.board && !yesOrNo(match, about(unit, 'cache', text)))) return;
  const request = (picks: readonly object[]): Request => ({ action, input: { unit, distance: CACHE_REACH, picks } });
  const picks: object[] = [];
  for (const member of standing(unit.input).slice(0, LIMITS.weapons)) {
    const options = read(match, unit).weapons.flatMap(({ name, reloads, breech }) =>
      [false, ...(reloads && !breech ? [true] : [])].map((reload) => {
        const value = { weapon: name, by: [member], reload };
        return {
          ...answer(name, reload ? `${name}, and spend an action to load it` : name, value),
          objections: () => judged(match, request([...picks, value])).objections,
        };
      }),
    );
    const picked = pick<object | undefined>(actor, 'cache', `What does ${memberInWords(unit.input, member)} restock?`, [
      ...options,
      pass('Nothing'),
    ]);
    if (picked) picks.push(picked);
  }
  if (picks.length > 0 && carryOut(actor, request(picks))) noteOn(match, cache, { [`used by ${unit.index}`]: true });
}

function reloadWeapon(actor: Actor, action: string): void {
  const { match, unit } = actor;
  const { weapons } = read(match, unit);
  const loaded = weapons.filter(({ magazine, reloads }) => magazine !== undefined && reloads !== 0);
  const ways = [
    ...loaded.map(({ name }) => answer(name, name, { weapon: name })),
    ...(loaded.every(({ breech }) => breech === 'main gun')
      ? [answer('NONE', 'Name no shell, and leave the breech empty', {})]
      : []),
  ];
  const way = pick(
    actor,
    'reload',
    'What is loaded?',
    ways.map((each) => ({ ...each, ...leadingTo(match, () => abilityRequest(actor, action, each.value)) })),
  );
  if (way) useAbility(actor, action, way);
}

export const equipmentAbilities: PlayedAbilities = {
  reload: {
    label: 'Reload',
    isListed: ({ match, unit }) =>
      read(match, unit).weapons.some(({ magazine, reloads }) => magazine !== undefined && reloads !== 0),
    perform: reloadWeapon,
  },
  fireSmoke: placing('Fire smoke', 'where the smoke lands', (actor) => rangeOf(actor, smokeGrenade)),
  fireFlare: placing('Fire a flare', 'where the flare lands', (actor) => rangeOf(actor, flareGrenade)),
  setDemolitionPack: placing(
    'Set a demolition pack',
    'where the pack lands',
    (actor) => rangeOf(actor, demolitionPack),
    askTimer,
  ),
  dropAmmo: placing('Drop an ammo cache', 'for the cache', () => KIT_RANGE),
  layShredMine: laying('Lay a Shred Mine in its hex'),
  layVolcanoMine: laying('Lay a Volcano Mine in its hex'),
  fortify: { label: 'Fortify a hex', objections: roomForMarker, perform: fortifyHex },
  useAmmoCache: { label: 'Use an ammo cache', isListed: (actor) => cachesFor(actor).length > 0, perform: drawOnCache },
};
