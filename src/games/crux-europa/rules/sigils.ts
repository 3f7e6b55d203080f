import { clamp, counted, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { takes } from '../../../engine/kit';
import { ability, type Doing } from '../actions/ability';
import { essenceCap } from '../conventions';
import { essenceSpent } from '../essence';
import { actionExample, attackExample, geomancer, gunWith, squadOf } from '../examples';
import { MOST_ESSENCE } from '../inputs/figures';
import { CruxEuropaDrainInput, CruxEuropaSpellInput } from '../inputs/spells';
import { rule } from '../hooks';
import type { Unit } from '../squad';

/** The caster less what a spell costs. */
export function afterCasting({ essence }: CruxEuropaSpellInput, { squad, referee }: Doing): Unit {
  return essenceSpent(squad, () => needed(essence, 'essence', 'what it costs, from the unit card'), referee);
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
  {
    key: 'drawSigil',
    input: CruxEuropaSpellInput,
    rule: drawSigil,
    description: 'Draw Sigil: put a sigil on any hex.',
  },
  (given, doing) => ({
    unit: afterCasting(given, doing),
    summary: 'A sigil is drawn.',
    details: { marker: { kind: 'SIGIL' } },
  }),
);

export const drainEssence = rule({
  name: 'Drain Essence',
  searchTerms: ['geomancer', 'mana', 'control zone', 'recharge'],
  text: 'In one use, a Geomancer takes Essence from any number of named sigils in his Control zone. That may break the chain by which he controls sigils further off. A sigil that another Geomancer is detonating this turn cannot be drained.',
  belongsOn: ['UNIT'],
  related: ['Detonate Sigil'],
  example: actionExample({
    drainEssence: { unit: geomancer('Drain Essence'), sigils: [{ essence: 1 }, { essence: 1 }] },
  }),
});

export const drain = ability(
  {
    key: 'drainEssence',
    input: CruxEuropaDrainInput,
    rule: drainEssence,
    description: 'Drain Essence: take Essence back from sigils.',
  },
  ({ sigils }, { squad: { unit }, referee, refuse }) => {
    sigils.forEach(({ controlled, beingDetonated }, index) => {
      if (!controlled) refuse('OUT_OF_RANGE', 'The sigil is outside the Control zone.', `sigils.${index}`);
      if (beingDetonated)
        refuse('CANNOT_TARGET', 'Another Geomancer is detonating the sigil this turn.', `sigils.${index}`);
    });
    const before = needed(unit.essence, 'unit.essence', 'the Essence that it has now');
    const essence = referee.chooseIfItMatters(essenceCap, (cap) =>
      clamp(before + sum(sigils, (sigil) => sigil.essence), before, Math.max(before, Math.min(cap, MOST_ESSENCE))),
    );
    return {
      unit: { ...unit, essence },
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
