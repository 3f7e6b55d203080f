import { type Hex, hexDistance, sameHex } from '../../../engine/board/hexes';
import { clamp } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import { about, askNumber, type Marker, measure, type Option, pass } from '../../../engine/play';
import { AREA_SPELLS } from '../inputs/spells';
import { FULL_STRENGTH } from '../rules/fortifications';
import type { Weapon } from '../types';
import { answer, knownReach, pick, type PlayedAbilities, reachFigure, roomForMarker } from './ability';
import { attackRequest, caughtIn, explode } from './blasts';
import { aimAtHex, forgetTerrain } from './board';
import { ESSENCE, gameFigure, HEXES, knownFigure, weaponFigure } from './figures';
import { addMarker, clockOf, fortificationOf, liesIn, markersOf, noteOn, placeMarker, removeMarker } from './markers';
import { abilityRequest, because, completed, giveUp, judged, useAbility } from './rulings';
import { usersOf, wielding } from './shooting';
import type { Actor, Offer } from './types';
import { read } from './units';

const MOST_SPELL_HEXES = 20;
const CONTROL = 'the Control zone';

const essenceFigure = ({ match, unit }: Actor, spell: string): number =>
  gameFigure(match, unit, `essence of ${spell}`, `the cost in Essence of ${spell}`, ESSENCE);

const sigilsOf = ({ match, unit }: Actor): Marker[] =>
  markersOf(match, 'sigil').filter(({ player }) => player === unit.player);

const markerOption = (marker: Marker): Option<Marker> => {
  const [hex] = marker.hexes ?? [];
  return answer(marker.id, `${marker.label}${hex ? `, at column ${hex.column}, row ${hex.row}` : ''}`, marker);
};

/** The sigils within Control of the Geomancer, or of another such sigil. On a real table the players see to that. */
function controlled(actor: Actor, known?: number): Marker[] {
  const sigils = sigilsOf(actor);
  if (!actor.match.board) return sigils;
  const reach = known ?? reachFigure(actor, CONTROL);
  const chain = new Set<Marker>();
  const sources = actor.unit.hex ? [actor.unit.hex] : [];
  for (const source of sources) {
    for (const sigil of sigils) {
      const [hex] = sigil.hexes ?? [];
      if (!hex || chain.has(sigil) || hexDistance(source, hex) > reach) continue;
      chain.add(sigil);
      sources.push(hex);
    }
  }
  return sigils.filter((sigil) => chain.has(sigil));
}

function needsSigil(actor: Actor): Objection[] {
  return because(
    'CANNOT_TARGET',
    controlled(actor, knownReach(actor, CONTROL)).length === 0 && 'It has no sigil in Control.',
  );
}

/** Why the Geomancer cannot pay for a spell. One whose cost has not been given yet is taken to cost the least. */
function tooDear(actor: Actor, action: string, spell: string, more: object = {}, least = 0): readonly Objection[] {
  const essence = knownFigure(actor.match, `essence of ${spell}`) ?? least;
  return judged(actor.match, abilityRequest(actor, action, { essence, ...more })).objections;
}

function drawSigilOnHex(actor: Actor, action: string): void {
  const essence = essenceFigure(actor, 'Draw Sigil');
  if (!completed(actor, abilityRequest(actor, action, { essence }))) return;
  const aimed = aimAtHex(
    actor,
    'for the sigil',
    () => reachFigure(actor, 'Draw Sigil'),
    (hex) => !sigilsOf(actor).some((sigil) => liesIn(sigil, hex)),
  );
  const marker = aimed && useAbility(actor, action, { essence })?.details.marker;
  if (marker) placeMarker(actor, marker, aimed.hex);
}

function drainSigils(actor: Actor, action: string): void {
  const { match, unit } = actor;
  const drained: Marker[] = [];
  for (let left = controlled(actor); left.length > 0; left = left.filter((each) => !drained.includes(each))) {
    const sigil = pick(actor, 'sigil', 'Which sigil in Control is drained?', [
      drained.length > 0 && pass('No more'),
      ...left.map(markerOption),
    ]);
    if (!sigil) break;
    drained.push(sigil);
  }
  if (drained.length === 0) {
    giveUp(actor, 'No sigil is in Control.');
    return;
  }
  const essence = gameFigure(
    match,
    unit,
    'essence of a sigil',
    'the Essence that one sigil gives when it is drained',
    ESSENCE,
  );
  if (useAbility(actor, action, { sigils: drained.map(() => ({ essence })) }))
    for (const sigil of drained) removeMarker(match, sigil);
}

/** Those within a reach, as far as Umpire can see. */
function wornWalls({ match, unit }: Actor, reach: number): Marker[] {
  const isNear = ({ hexes = [] }: Marker): boolean => hexes.every((hex) => (measure(match, unit, hex) ?? 0) <= reach);
  return markersOf(match, 'fortification').filter(
    (wall) => fortificationOf(match, wall).strength < FULL_STRENGTH && isNear(wall),
  );
}

function mendWall(actor: Actor, action: string): void {
  const { match } = actor;
  const near = wornWalls(actor, match.board ? reachFigure(actor, 'Mend Fortification') : Infinity);
  const wall = pick(actor, 'fortification', 'Which fortification within its reach is mended?', near.map(markerOption));
  if (!wall) {
    giveUp(actor, 'No worn fortification is in reach.');
    return;
  }
  const input = {
    essence: essenceFigure(actor, 'Mend Fortification'),
    fortification: { ...fortificationOf(match, wall), facings: undefined },
  };
  const [mended] = useAbility(actor, action, input)?.details.fortifications ?? [];
  if (mended) noteOn(match, wall, { strength: mended.fortification.strength });
  forgetTerrain(match);
}

function areaSpellsOf(actor: Actor, action: string): Option<{ spell: string; name: string }>[] {
  return Object.entries(AREA_SPELLS).map(([spell, sentence]) => {
    const name = sentence.replace('.', '');
    const objections = (): readonly Objection[] => tooDear(actor, action, name, { spell, hexes: 1, perHexes: 1 }, 1);
    return { ...answer(spell, name, { spell, name }), objections };
  });
}

function castOnArea(actor: Actor, action: string): void {
  const { match, unit } = actor;
  const picked = pick(actor, 'spell', 'Which spell?', areaSpellsOf(actor, action));
  if (!picked) return;
  const { spell, name } = picked;
  const essence = gameFigure(match, unit, `essence of ${name}`, `the X of "X Essence / Y Hexes" for ${name}`, {
    ...ESSENCE,
    least: 1,
  });
  const perHexes = gameFigure(match, unit, `hexes of ${name}`, `the Y of "X Essence / Y Hexes" for ${name}`, {
    ...HEXES,
    least: 1,
  });
  if (!completed(actor, abilityRequest(actor, action, { spell, essence, perHexes, hexes: 1 }))) return;
  const most = clamp(perHexes * Math.floor((unit.input.essence ?? Infinity) / essence), 1, MOST_SPELL_HEXES);
  const count = askNumber(match, about(unit, 'spell-size', `How many hexes does ${name} cover?`), {
    least: 1,
    most,
    whole: true,
  });
  const taken = match.units.flatMap(({ onTable, hex }) => (spell === 'RAISE_WALL' && onTable && hex ? hex : []));
  const hexes: Hex[] = [];
  while (match.board && hexes.length < count) {
    const isFree = (hex: Hex): boolean => ![...taken, ...hexes].some((other) => sameHex(other, hex));
    const { hex } =
      aimAtHex(actor, `for ${name}, ${hexes.length + 1} of ${count}`, reachFigure(actor, 'the area spells'), isFree) ??
      {};
    if (!hex) break;
    hexes.push(hex);
  }
  if (match.board && hexes.length === 0) {
    giveUp(actor, 'No hex is in reach.');
    return;
  }
  if (!useAbility(actor, action, { spell, essence, perHexes, hexes: hexes.length || count })) return;
  const until = spell === 'STEAM_CLOUD' ? clockOf(match) + 2 : undefined;
  if (match.board ?? until) addMarker(match, spell, { player: unit.player, hexes: match.board && hexes }, { until });
  forgetTerrain(match);
}

function detonate(actor: Actor, weapon: Weapon): void {
  const { match, unit } = actor;
  const sigil = pick(actor, 'sigil', 'Which sigil in Control is detonated?', controlled(actor).map(markerOption));
  if (!sigil) {
    giveUp(actor, 'No sigil is in Control.');
    return;
  }
  const blast = {
    player: unit.player,
    label: sigil.label,
    radius: weaponFigure(match, unit, weapon, 'radius'),
    hex: sigil.hexes?.[0],
  };
  const caught = caughtIn(match, blast);
  if (caught.length === 0) {
    giveUp(actor, 'The blast would catch nobody, so the spell is not cast.');
    return;
  }
  const given = wielding(actor, weapon);
  if (!completed(actor, attackRequest(given, caught))) return;
  removeMarker(match, sigil);
  explode(match, blast, () => given, caught);
}

/** A spell that is listed as a weapon blows up one of the side's sigils. */
export function spellOffers(actor: Actor): Offer[] {
  return read(actor.match, actor.unit)
    .weapons.filter(({ spell }) => spell)
    .map((weapon) => ({
      ...{ key: 'shoot', name: weapon.name, label: `Cast ${weapon.name}` },
      value: () => detonate(actor, weapon),
      objections: () => [...usersOf(actor, weapon).objections, ...needsSigil(actor)],
    }));
}

export const geomancyAbilities: PlayedAbilities = {
  drawSigil: {
    label: 'Draw a sigil',
    objections: (actor, action) => [...roomForMarker(actor), ...tooDear(actor, action, 'Draw Sigil')],
    perform: drawSigilOnHex,
  },
  drainEssence: { label: 'Drain Essence', objections: needsSigil, perform: drainSigils },
  mendFortification: {
    label: 'Mend a fortification',
    objections: (actor, action) => [
      ...because(
        'CANNOT_TARGET',
        wornWalls(actor, knownReach(actor, 'Mend Fortification')).length === 0 && 'No worn fortification is in reach.',
      ),
      ...tooDear(actor, action, 'Mend Fortification', { fortification: {} }),
    ],
    perform: mendWall,
  },
  castAreaSpell: {
    label: 'Cast an area spell',
    objections: (actor, action) => [
      ...roomForMarker(actor),
      ...(areaSpellsOf(actor, action).some((spell) => spell.objections?.().length === 0)
        ? []
        : because('OUT_OF_ESSENCE', 'It has too little Essence for any of them.')),
    ],
    perform: castOnArea,
  },
};
