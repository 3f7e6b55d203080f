import { holds } from '../../../engine/kit';
import { ability, underEffect } from '../actions/ability';
import { actionExample, attackExample, squadOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaAbilityInput, CruxEuropaSpotInput } from '../inputs/actions';
import type { Shot } from '../types';
import { checkOnBoard, checkStanding, readUnit, UNTIL_NEXT_TURN } from '../unit';
import { cardBonus } from './card-values';

export const sniperRifle = rule({
  name: 'Sniper Rifle',
  aliases: ['S. Rifle'],
  searchTerms: ['critical hit', 'marksman', 'chausseur'],
  text: 'Roll one D10. On 7 or under it deals 1 damage; on 3 or under it is a critical hit, and deals 2 instead.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { rating: 7, damage: 1 },
  example: attackExample({
    attacker: squadOf(1, 1.5, { weapons: [{ count: 1, range: 10, rules: ['Sniper Rifle'] }] }),
  }),
  asWeapon: { hitProfiles: ({ plain }) => [{ ...plain, critical: { rating: 3, damage: Math.max(2, plain.damage) } }] },
});

const isSpottedFor = ({ target, attacker, weapon }: Shot): boolean =>
  !weapon.planted && (target.input.spottedFor === undefined || target.input.spottedFor === attacker.input.id);

/** The effect may be written on the ally that is to gain from it. On a unit that the enemy has spotted it is no gain. */
const isRecipient = ({ attacker }: Shot): boolean => !attacker.input.spotted;

export const spotter = rule({
  name: 'Spotter',
  explains: { topics: ['spot'], prompts: ['recipient'] },
  aliases: ['Spot', 'Spotted'],
  searchTerms: ['mark target', 'hit bonus', 'chausseur', 'observer'],
  text: 'Spot an enemy, and one attack on it this turn has a better Hit Rating: that of the ally that you name, or else the first that is made this turn, even one that came before the spotting and must be read again. No unit may be spotted twice. The manual does not give the bonus: write it with the keyword, as in Spotter (1), in the effects of the target or of the ally.',
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardBonus,
  example: attackExample({ target: squadOf(3, 2, { effects: ['Spotter (1)'] }) }),
  asTarget: {
    toHit: (shot, { keyword }) => (isSpottedFor(shot) ? keyword.amount : undefined),
    usedUp: (shot) => isSpottedFor(shot) || undefined,
  },
  asAttacker: {
    toHit: (shot, { keyword }) =>
      isRecipient(shot) && !(holds(shot.target.effects, keyword.rule) && isSpottedFor(shot))
        ? keyword.amount
        : undefined,
    usedUp: (shot) => isRecipient(shot) || undefined,
  },
  asUnit: { expires: () => true },
});

export const spot = ability(
  { input: CruxEuropaSpotInput, rule: spotter, description: 'Spotter: mark an enemy for one attack this turn.' },
  ({ target, recipient }, use) => {
    const enemy = readUnit(target, 'target', use.referee);
    checkStanding(enemy, use.referee);
    checkOnBoard(enemy, use.referee);
    if (target.spotted || holds(enemy.effects, spotter))
      return use.refuse('CANNOT_TARGET', 'It has been spotted already.', 'target');
    return {
      target: { ...underEffect(use, use.amount(), enemy.input), spotted: true, spottedFor: recipient },
      summary: `The next attack on the target${recipient === undefined ? '' : ` by ${recipient}`} this turn is at +${use.amount()}.`,
    };
  },
);

const REACH = 4;

export const vanish = rule({
  name: 'Vanish!',
  searchTerms: ['disappear', 'teleport', 'reappear', 'chausseur'],
  text: 'Once in a mission, usually as its turn ends, the unit leaves the board and a marker takes its place. When its next turn begins it comes back anywhere within 4 hexes of the marker, and has a whole turn from there.',
  belongsOn: ['EFFECT', 'UNIT'],
  example: actionExample({ vanish: { unit: squadOf(1, 1.5, { rules: ['Vanish!'] }) } }),
  effects: [UNTIL_NEXT_TURN],
  always: { reappears: ({ input }) => (input.moveOwed === 'VANISH' ? REACH : undefined) },
  asUnit: {
    offBoard: () => 'It has vanished, and is off the board until its next turn.',
    reappears: () => REACH,
    upkeep: ({ moment }, { keyword }) =>
      moment === 'START'
        ? {
            summary: `The unit comes back within ${REACH} hexes of its marker.`,
            moves: [
              { path: 'unit', kind: 'VANISH', forced: true, direction: 'ANY', hexes: REACH, reason: keyword.rule.name },
            ],
          }
        : undefined,
  },
});

export const slipAway = ability(
  {
    input: CruxEuropaAbilityInput,
    rule: vanish,
    once: true,
    description: 'Vanish!: leave the board until the next turn.',
  },
  (_, use) => ({
    unit: underEffect(use),
    summary: 'The unit leaves the board, and a marker takes its place.',
    details: { marker: { kind: 'VANISH', radius: REACH } },
  }),
);
