import { counted } from '../../../engine/core/lists';
import { ability } from '../actions/ability';
import { essenceSpent } from '../essence';
import { actionExample, geomancer } from '../examples';
import { AREA_SPELLS, CruxEuropaAreaSpellInput, CruxEuropaMendInput } from '../inputs/spells';
import { rule } from '../hooks';
import { FULL_STRENGTH } from './fortifications';
import { afterCasting } from './sigils';

export const mendFortification = rule({
  name: 'Mend Fortification',
  searchTerms: ['geomancer', 'spell', 'rebuild'],
  text: "A spell that brings an Engineers' fortification back to full strength, even one that has collapsed. Its cost is on the unit card.",
  belongsOn: ['UNIT'],
  example: actionExample({
    mendFortification: { unit: geomancer('Mend Fortification'), essence: 1, fortification: { strength: 0 } },
  }),
});

export const mend = ability(
  {
    key: 'mendFortification',
    input: CruxEuropaMendInput,
    rule: mendFortification,
    description: 'Mend Fortification: restore one to full strength.',
  },
  (given, doing) => ({
    unit: afterCasting(given, doing),
    summary: 'The fortification is whole again, at -2.',
    details: {
      fortifications: [{ path: 'fortification', fortification: { ...given.fortification, strength: FULL_STRENGTH } }],
    },
  }),
);

export const areaSpells = rule({
  name: 'Area Spells',
  aliases: ['Dig Trench', 'Make a Path', 'Raise Wall', 'Steam Cloud'],
  searchTerms: ['geomancer', 'essence', 'terraform', 'magic'],
  text: 'Four spells (Dig Trench, Make a Path, Raise Wall, Steam Cloud) each cost so much Essence for so many hexes. The Essence that the Geomancer has is the only limit on their size, and he may cover fewer hexes than he has paid for. Their prices and effects were on the unit card.',
  belongsOn: ['UNIT'],
  example: actionExample({
    castAreaSpell: { unit: geomancer('Area Spells'), spell: 'RAISE_WALL', hexes: 3, essence: 1, perHexes: 2 },
  }),
});

export const castAreaSpell = ability(
  {
    key: 'castAreaSpell',
    input: CruxEuropaAreaSpellInput,
    rule: areaSpells,
    description: 'Cast a spell that is priced by its area.',
  },
  ({ spell, hexes, essence, perHexes }, { squad, referee }) => {
    const cost = essence * Math.ceil(hexes / perHexes);
    return {
      unit: essenceSpent(squad, () => cost, referee),
      summary: `${AREA_SPELLS[spell].replace('.', '')} covers ${counted(hexes, 'hex', 'hexes')} for ${cost} Essence.`,
      details: { marker: { kind: spell, hexes } },
    };
  },
);
