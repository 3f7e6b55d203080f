import { ability, underEffect } from '../actions/ability';
import { attackExample, vehicleOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaRedlineInput } from '../inputs/actions';
import { UNTIL_NEXT_TURN } from '../unit';
import { cardPenalty } from './card-values';

const HEXES_TO_DODGE = 6;

export const redline = rule({
  name: 'Redline!',
  explains: { prompts: ['hexes-moved'] },
  searchTerms: ['panhard', 'flat out', 'speed', 'evade', 'dodge'],
  text: "All of the vehicle's own Hit rolls this turn take the penalty, even those made before it moved. If it moves 6 hexes or more, attacks on it take the penalty too, on Overwatch and through the enemy's next turn, melee and area attacks included. The manual does not give the penalty: write it with the keyword, as in Redline! (1).",
  belongsOn: ['EFFECT', 'UNIT'],
  value: cardPenalty,
  example: attackExample({ target: vehicleOf(1.5, { effects: ['Redline! (1)'], hexesMoved: 6 }) }),
  // Its own penalty lasts for its own turn, and an attack from Overwatch comes in the enemy's.
  asAttacker: { toHit: ({ outOfTurn }, { keyword }) => (outOfTurn ? undefined : -keyword.amount) },
  asTarget: {
    toHit({ target: { input, path } }, { keyword, warn }) {
      if (input.hexesMoved === undefined)
        warn(
          `Redline! is taken to have moved ${HEXES_TO_DODGE} hexes or more. Give ${path}.hexesMoved to have that checked.`,
        );
      return (input.hexesMoved ?? HEXES_TO_DODGE) >= HEXES_TO_DODGE ? -keyword.amount : undefined;
    },
  },
  effects: [UNTIL_NEXT_TURN],
  asUnit: {
    warning: () =>
      `Redline! guards the vehicle only if it moves ${HEXES_TO_DODGE} hexes or more. The manual gives no speed for it, so its \`move\` is taken to be that speed.`,
  },
});

export const redlineEngine = ability(
  {
    input: CruxEuropaRedlineInput,
    rule: redline,
    description: 'Redline!: declare it before any attack this turn, since it bears on them all.',
  },
  ({ hexesMoved }, use) => {
    if (use.hadActed)
      use.referee.warn(
        `The vehicle has acted already. Any Hit rolls that it made this turn must be read again at -${use.amount()}.`,
      );
    const guard =
      hexesMoved === undefined
        ? `so are attacks on it if it moves ${HEXES_TO_DODGE} hexes or more`
        : hexesMoved >= HEXES_TO_DODGE
          ? 'so are attacks on it'
          : `at under ${HEXES_TO_DODGE} hexes it is no harder to hit`;
    return {
      unit: { ...underEffect(use, use.amount()), hexesMoved },
      summary: `Its own Hit rolls are at -${use.amount()}, and ${guard}.`,
    };
  },
);
