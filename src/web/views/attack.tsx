import type { JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Ruling } from '../../client';
import { useAnswer, useTask } from '../api';
import { useArmies } from '../use-armies';
import { Around, concerns, FieldFault } from '../form/field';
import { HouseRules, withHouseRules } from '../form/house-rules';
import { useOffers } from '../form/offers';
import { Situation } from '../form/situation';
import { UnitForm } from '../form/unit-form';
import { type Fields, fieldsIn, listIn, textIn } from '../json';
import type { ViewProps } from '../link';
import { openingAttack } from '../opening-attack';
import { Behind } from '../parts/behind';
import { Chart, isEstimate } from '../parts/chart';
import { Conventions, conventionsIn } from '../parts/conventions';
import { GameMenu } from '../parts/game-menu';
import { diceIn, givenIn, RulingDice } from '../parts/ruling-dice';
import { Steps } from '../parts/steps';
import { Fault, Grounds } from '../parts/verdict';
import { SAMPLES } from '../samples';
import { useGame } from '../service';
import { pathInWords } from '../words';

/** With none of them pressed, the attacker uses all that go together. */
function Using({
  path,
  attack,
  onChange,
}: {
  path: string;
  attack: Fields;
  onChange: (using: unknown) => void;
}): JSX.Element {
  const isAtFault = concerns(useContext(Around).failure, path);
  const carried = listIn(fieldsIn(attack.attacker).weapons);
  const using = listIn(attack.using).map(textIn);
  const names = new Set([
    ...carried.map((each, index) => textIn(fieldsIn(each).name) || `weapon ${index + 1}`),
    ...using,
  ]);
  const toggle = (name: string): void => {
    const chosen = using.includes(name) ? using.filter((each) => each !== name) : [...using, name];
    onChange(chosen.length > 0 ? chosen : undefined);
  };
  return (
    <div role="group" aria-label="Using">
      {(names.size > 1 || isAtFault) && (
        <p class="chips">
          <span class="muted">{using.length > 0 ? 'Using' : 'Using all, or only'}</span>
          {[...names].map((name) => (
            <button type="button" aria-pressed={using.includes(name)} onClick={() => toggle(name)}>
              {name}
            </button>
          ))}
        </p>
      )}
      <FieldFault when={isAtFault} />
    </div>
  );
}

export function AttackView({ state, update }: ViewProps): JSX.Element {
  const game = useGame(state.game);
  const path = `attack.${game.field}`;
  const attack = fieldsIn(state.attack ?? SAMPLES[game.id].attack);
  const held = listIn(state.houseRules).map(fieldsIn);
  const given = givenIn(state);
  const { attack: sent, houseRules } = withHouseRules(attack, held);
  const conventions = conventionsIn(state.conventions);
  const options = {
    estimateOdds: true,
    ...(houseRules.length + conventions.length > 0 && { houseRules, conventions }),
  };
  const request = { query: 'resolveAttack', args: { attack: { [game.field]: sent }, options, ...diceIn(given) } };

  // A unit that has just been picked is first given a distance and weapons that it can attack with.
  const isOpening = state.opening === true;
  const opening = useTask();
  const { own, ready } = useArmies(game);
  useEffect(() => {
    const targets = [...own, ...ready].flatMap(({ units }) => units.map(({ unit }) => unit));
    opening.run(async (patience) => {
      if (isOpening)
        update({
          attack: await openingAttack(game, attack, state.keepsTarget ? [] : targets, patience),
          opening: undefined,
        });
    });
  }, [isOpening, state.attack]);

  const asked = useAnswer<Ruling>(isOpening ? undefined : request);
  const { failure } = asked;
  const ruling = asked.waiting ? asked.latest : asked.answer;
  const change = (changes: Fields): void => update({ given: [], opening: undefined, ...changes });
  const unitForm = (title: string, field: string): JSX.Element => (
    <UnitForm
      title={title}
      game={game}
      path={`${path}.${field}`}
      value={attack[field]}
      onChange={(unit) => change({ attack: { ...attack, [field]: unit } })}
      onPick={(unit) => change({ attack: { ...attack, [field]: unit }, opening: true, keepsTarget: true })}
    />
  );
  const offersFor = useOffers(game);
  const isInForm = failure?.path !== undefined && /^(attack|options\.houseRules)\./.test(failure.path);
  return (
    <div class="columns">
      <section class="card" aria-label="The attack">
        <Around.Provider value={{ failure, offersFor }}>
          <GameMenu
            chosen={game.id}
            onChange={(chosen) =>
              change({ game: chosen?.id, attack: undefined, houseRules: undefined, conventions: undefined })
            }
          />
          <Situation game={game} path={path} attack={attack} onChange={(changed) => change({ attack: changed })} />
          {unitForm('Attacker', 'attacker')}
          <Using
            path={`${path}.using`}
            attack={attack}
            onChange={(using) => change({ attack: { ...attack, using } })}
          />
          {unitForm('Target', 'target')}
          <HouseRules game={game} rules={held} onChange={(rules) => change({ houseRules: rules })} />
          <Conventions game={game} chosen={state.conventions} onChange={(chosen) => change({ conventions: chosen })} />
        </Around.Provider>
      </section>
      <div>
        <section class="card" aria-label="The ruling" aria-busy={asked.waiting || isOpening}>
          <h2>{ruling?.odds?.some(isEstimate) ? 'Estimated odds' : 'Exact odds'}</h2>
          {isInForm ? (
            <p class="muted">
              No ruling yet: see {pathInWords(failure.path.split('.').slice(2).join('.')) || 'the form'}.
            </p>
          ) : (
            <Fault failure={failure ?? opening.failure} />
          )}
          {ruling?.odds && <Chart odds={ruling.odds} />}
          {ruling && <Grounds verdict={ruling} />}
          <RulingDice asked={asked} given={given} onChange={(entered) => update({ given: entered })} />
          {ruling?.legal && (
            <>
              <h2>Steps</h2>
              <Steps steps={ruling.steps} />
            </>
          )}
        </section>
        <Behind view="attack" state={state} requests={[request]} />
      </div>
    </div>
  );
}
