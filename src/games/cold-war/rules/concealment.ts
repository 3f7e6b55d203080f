import type { Convention } from '../../../engine/kit';
import { smokeConceals } from '../conventions';
import { action, gunfire, infantry, tanks } from '../examples';
import { rule, type Shot } from '../hooks';
import { onFoot } from '../unit';

function isConcealed(
  { concealed, target, throughSmokeScreen }: Shot,
  choose: (convention: Convention<boolean>) => boolean,
): boolean {
  return (
    concealed === true || (target.dugIn && onFoot(target)) || (throughSmokeScreen === true && choose(smokeConceals))
  );
}

export const concealed = rule({
  name: 'Concealed',
  aliases: ['Concealment'],
  searchTerms: ['cover', 'hull down', 'woods', 'hidden'],
  text: 'A shot at a team that terrain or foxholes partly hide needs 1 more to hit. Bulletproof cover does not conceal by itself.',
  belongsOn: ['SITUATION'],
  related: ['Gone to Ground', 'Bulletproof Cover'],
  example: gunfire([], { concealed: true }),
  always: { toHit: (shot, { choose }) => (isConcealed(shot, choose) ? 1 : undefined) },
});

export const goneToGround = rule({
  name: 'Gone to Ground',
  aliases: ['GTG'],
  searchTerms: ['hiding', 'keep heads down'],
  text: 'A unit that did not move, shoot or assault in its turn has Gone to Ground. If it is concealed as well, a shot at it needs 2 more to hit in all; in the open it gains nothing.',
  belongsOn: ['SITUATION'],
  related: ['Scout'],
  example: gunfire([], { concealed: true, target: infantry({ goneToGround: true }) }),
  always: { toHit: (shot, { choose }) => (shot.target.goneToGround && isConcealed(shot, choose) ? 1 : undefined) },
});

export const scout = rule({
  name: 'Scout',
  searchTerms: ['recon', 'recce'],
  text: 'This unit is Gone to Ground even after moving, so long as it does not shoot or assault.',
  belongsOn: ['UNIT'],
  example: action({ endOfTurn: { unit: tanks({ moved: true, rules: ['Scout'] }) } }),
  asUnit: { hidesWhileMoving: () => true },
});
