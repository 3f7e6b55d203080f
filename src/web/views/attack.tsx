import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Ruling } from '../../client';
import { useAnswer } from '../api';
import { fieldsIn, listIn } from '../json';
import type { ViewProps } from '../link';
import { Behind } from '../parts/behind';
import { Chart } from '../parts/chart';
import { TableDice } from '../parts/dice';
import { Form } from '../parts/form';
import { GameMenu, useGame } from '../parts/game-menu';
import { Steps } from '../parts/steps';
import { Fault, Grounds } from '../parts/verdict';
import { SAMPLES } from '../samples';
import { schemaFor, Service } from '../schemas';

const UNROLLED = { dice: undefined, choices: undefined };

const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function AttackView({ state, update }: ViewProps): JSX.Element {
  const { schemas } = useContext(Service);
  const game = useGame(state.game);
  const attack = state.attack ?? SAMPLES[game.id].attack;
  const request = {
    query: 'resolveAttack',
    args: { attack: { [game.field]: attack }, dice: state.dice, choices: state.choices },
  };
  const { answer, error, waiting } = useAnswer<Ruling>(request);
  const { rolled, seed } = fieldsIn(state.dice);
  const rollsAll = seed !== undefined || answer?.result?.progress === 'COMPLETE' || listIn(rolled).length === 0;
  return (
    <div class="columns">
      <section class="card" aria-label="The attack">
        <GameMenu
          chosen={game.id}
          onChange={(chosen) => update({ game: chosen?.id, attack: undefined, ...UNROLLED })}
        />
        <Form
          schema={schemaFor('AttackInput', game.field, schemas)}
          value={attack}
          onChange={(changed) => update({ attack: changed, ...UNROLLED })}
        />
      </section>
      <div>
        <section class="card" aria-label="The ruling" aria-busy={waiting}>
          <h2>Exact odds</h2>
          <Fault error={error} />
          {answer?.odds && <Chart odds={answer.odds} />}
          {answer && <Grounds verdict={answer} />}
          <header>
            <h2>Dice</h2>
            <button
              type="button"
              class="primary"
              disabled={!answer?.legal}
              onClick={() =>
                update(
                  rollsAll ? { ...UNROLLED, dice: { seed: freshSeed() } } : { dice: { rolled, seed: freshSeed() } },
                )
              }
            >
              {rollsAll ? 'Roll' : 'Roll the rest'}
            </button>
            <button
              type="button"
              disabled={state.dice === undefined && state.choices === undefined}
              onClick={() => update(UNROLLED)}
            >
              Clear
            </button>
          </header>
          {answer?.result && (
            <TableDice
              result={answer.result}
              onFaces={(faces) => update({ dice: { rolled: [...listIn(rolled), { faces }] } })}
              onAnswer={(key, given) => update({ choices: [...listIn(state.choices), { key, answer: given }] })}
            />
          )}
          {answer?.legal && (
            <>
              <h2>Steps</h2>
              <Steps steps={answer.steps} />
            </>
          )}
        </section>
        <Behind view="attack" state={state} requests={[request]} />
      </div>
    </div>
  );
}
