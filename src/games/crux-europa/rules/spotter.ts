import { holds } from '../../../engine/kit';
import { ability, underEffect } from '../actions/ability';
import { cardBonus } from '../card-values';
import { attackExample, squadOf } from '../examples';
import { CruxEuropaSpotInput } from '../inputs/actions';
import { type Aim, rule } from '../hooks';
import { checkStanding, readSquad } from '../squad';

const isSpottedFor = ({ squad, attacker, weapon }: Aim): boolean =>
  !weapon.planted && (squad.unit.spottedFor === undefined || squad.unit.spottedFor === attacker.unit.id);

/** The effect may be written on the ally that is to gain from it. On a unit that the enemy has spotted it is no gain. */
const isRecipient = ({ attacker }: Aim): boolean => !attacker.unit.spotted;

export const spotter = rule({
  name: 'Spotter',
  aliases: ['Spot', 'Spotted'],
  searchTerms: ['mark target', 'hit bonus', 'chausseur', 'observer'],
  text: 'Spot an enemy, and one attack on it this turn has a better Hit Rating: that of the ally that you name, or else the first that is made. No unit may be spotted twice. The manual does not give the bonus: write it with the keyword, as in Spotter (1), in the effects of the target or of the ally.',
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardBonus,
  example: attackExample({ target: squadOf(3, 2, { effects: ['Spotter (1)'] }) }),
  asTarget: {
    toHit: (aim, { keyword }) => (isSpottedFor(aim) ? keyword.amount : undefined),
    usedUp: (aim) => isSpottedFor(aim) || undefined,
  },
  asAttacker: {
    toHit: (aim, { keyword }) =>
      isRecipient(aim) && !(holds(aim.squad.effects, keyword.rule) && isSpottedFor(aim)) ? keyword.amount : undefined,
    usedUp: (aim) => isRecipient(aim) || undefined,
  },
  asUnit: { expires: () => true },
});

export const spot = ability(
  {
    key: 'spot',
    input: CruxEuropaSpotInput,
    rule: spotter,
    description: 'Spotter: mark an enemy for one attack this turn.',
  },
  ({ target, recipient }, doing) => {
    const enemy = readSquad(target, 'target', doing.referee);
    checkStanding(enemy, doing.referee);
    if (target.spotted || holds(enemy.effects, spotter))
      return doing.refuse('CANNOT_TARGET', 'It has been spotted already.', 'target');
    return {
      target: { ...underEffect(doing, doing.amount(), enemy.unit), spotted: true, spottedFor: recipient },
      summary: `The next attack on the target${recipient === undefined ? '' : ` by ${recipient}`} this turn is at +${doing.amount()}.`,
    };
  },
);
