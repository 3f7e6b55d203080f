import { clamp, counted, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { takes } from '../../../engine/kit';
import { ability, type AbilityUse } from '../actions/ability';
import { essenceCap } from '../conventions';
import { actionExample, attackExample, geomancer, gunWith, squadOf } from '../examples';
import { rule } from '../hooks';
import { MOST_ESSENCE } from '../inputs/figures';
import {
  AREA_SPELLS,
  CruxEuropaAreaSpellInput,
  CruxEuropaDrainInput,
  CruxEuropaMendInput,
  CruxEuropaSpellInput,
} from '../inputs/spells';
import type { UnitInput } from '../types';
import { essenceSpent } from '../unit';
import { FULL_STRENGTH } from './fortifications';

/** The caster less what a spell costs. */
function afterCasting({ essence }: CruxEuropaSpellInput, { unit, referee }: AbilityUse): UnitInput {
  return essenceSpent(unit, () => needed(essence, 'essence', 'what it costs, from the unit card'), referee);
}

export const drawSigil = rule({
  name: 'Draw Sigil',
  searchTerms: ['geomancer', 'rune', 'magic'],
  text: 'A Geomancer puts a sigil on a hex, whatever its terrain. A sigil hinders no movement. Spells work through sigils, so it pays to spread them about. Its cost is on the unit card.',
  belongsOn: ['UNIT'],
  related: ['Drain Essence', 'Detonate Sigil'],
  example: actionExample({ drawSigil: { unit: geomancer('Draw Sigil'), essence: 1 } }),
});

export const draw = ability(
  { input: CruxEuropaSpellInput, rule: drawSigil, description: 'Draw Sigil: put a sigil on any hex.' },
  (given, use) => ({
    unit: afterCasting(given, use),
    summary: 'A sigil is drawn.',
    details: { marker: { kind: 'SIGIL' } },
  }),
);

export const drainEssence = rule({
  name: 'Drain Essence',
  explains: { prompts: ['sigil'] },
  searchTerms: ['geomancer', 'mana', 'control zone', 'recharge'],
  text: 'In one use, a Geomancer takes Essence from any number of named sigils in his Control zone. That may break the chain by which he controls sigils further off. A sigil that another Geomancer is detonating this turn cannot be drained.',
  belongsOn: ['UNIT'],
  related: ['Detonate Sigil'],
  example: actionExample({
    drainEssence: { unit: geomancer('Drain Essence'), sigils: [{ essence: 1 }, { essence: 1 }] },
  }),
});

export const drain = ability(
  { input: CruxEuropaDrainInput, rule: drainEssence, description: 'Drain Essence: take Essence back from sigils.' },
  ({ sigils }, { unit: { input }, referee, refuse }) => {
    sigils.forEach(({ controlled, beingDetonated }, index) => {
      if (!controlled) refuse('OUT_OF_RANGE', 'The sigil is outside the Control zone.', `sigils.${index}`);
      if (beingDetonated)
        refuse('CANNOT_TARGET', 'Another Geomancer is detonating the sigil this turn.', `sigils.${index}`);
    });
    const before = needed(input.essence, 'unit.essence', 'the Essence that it has now');
    const essence = referee.chooseIfItMatters(essenceCap, (cap) =>
      clamp(before + sum(sigils, (sigil) => sigil.essence), before, Math.max(before, Math.min(cap, MOST_ESSENCE))),
    );
    return {
      unit: { ...input, essence },
      recovered: essence - before,
      summary: `${essence - before} Essence is drained from ${counted(sigils.length, 'sigil')}. Check that more distant sigils are still in Control.`,
    };
  },
);

export const detonateSigil = rule({
  name: 'Detonate Sigil',
  searchTerms: ['geomancer', 'spell', 'explode', 'magic attack'],
  text: 'A spell that blows up a sigil, which cannot then be drained in the same turn. Its figures were on the unit card: list it as a weapon, write its cost in Essence with the keyword, as in Detonate Sigil (2), and attack with it.',
  belongsOn: ['WEAPON', 'UNIT'],
  value: takes.maybe(takes.whole(0, MOST_ESSENCE)),
  profile: { spell: true },
  example: attackExample({ attacker: squadOf(1, 1, { essence: 5, weapons: [gunWith(['Detonate Sigil (2)'])] }) }),
});

export const mendFortification = rule({
  name: 'Mend Fortification',
  explains: { prompts: ['fortification'] },
  searchTerms: ['geomancer', 'spell', 'rebuild'],
  text: "A spell that brings an Engineers' fortification back to full strength, even one that has collapsed. Its cost is on the unit card.",
  belongsOn: ['UNIT'],
  example: actionExample({
    mendFortification: { unit: geomancer('Mend Fortification'), essence: 1, fortification: { strength: 0 } },
  }),
});

export const mend = ability(
  {
    input: CruxEuropaMendInput,
    rule: mendFortification,
    description: 'Mend Fortification: restore one to full strength.',
  },
  (given, use) => ({
    unit: afterCasting(given, use),
    summary: 'The fortification is whole again, at -2.',
    details: {
      fortifications: [{ path: 'fortification', fortification: { ...given.fortification, strength: FULL_STRENGTH } }],
    },
  }),
);

export const areaSpells = rule({
  name: 'Area Spells',
  explains: { topics: ['castAreaSpell'], prompts: ['spell', 'spell-size'] },
  aliases: ['Dig Trench', 'Make a Path', 'Raise Wall', 'Steam Cloud'],
  searchTerms: ['geomancer', 'essence', 'terraform', 'magic'],
  text: 'Four spells (Dig Trench, Make a Path, Raise Wall, Steam Cloud) each cost so much Essence for so many hexes. The Essence that the Geomancer has is the only limit on their size, and he may cover fewer hexes than he has paid for. Their prices and effects were on the unit card.',
  belongsOn: ['UNIT'],
  example: actionExample({
    castAreaSpell: { unit: geomancer('Area Spells'), spell: 'RAISE_WALL', hexes: 3, essence: 1, perHexes: 2 },
  }),
});

export const castAreaSpell = ability(
  { input: CruxEuropaAreaSpellInput, rule: areaSpells, description: 'Cast a spell that is priced by its area.' },
  ({ spell, hexes, essence, perHexes }, { unit, referee }) => {
    const cost = essence * Math.ceil(hexes / perHexes);
    return {
      unit: essenceSpent(unit, () => cost, referee),
      summary: `${AREA_SPELLS[spell].replace('.', '')} covers ${counted(hexes, 'hex', 'hexes')} for ${cost} Essence.`,
      details: { marker: { kind: spell, hexes } },
    };
  },
);
